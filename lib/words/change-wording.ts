import type { FactOf } from "@/lib/campaign/schema/entry";
import { CORRUPTION_NUMBERS } from "@/lib/rules/pack/numbers";
import { formulaInWords } from "./formula-words";
import { isolated, NUMBER_NAMES, quoted } from "./terms";

type EditedField = FactOf<"edited">["changes"][number];

const FIELD_NAMES: Record<string, string> = {
  maxHp: "maximum HP",
  hp: "HP",
  exhaustion: "Exhaustion",
  integrity: "Integrity",
  void: "Void",
  tempHp: "temporary HP",
  tasteUsed: "A Taste of Darkness used",
  mayAnchor: "may Anchor",
  spareAnchors: "further Acts of Anchoring",
};

const VALUE_NAMES = new Map(Object.entries({ true: "on", false: "off", "": "none" }));

const valueName = (text: string): string => VALUE_NAMES.get(text) ?? isolated(text);

function fieldName(field: string): string {
  const [group, ability, part] = field.split(".");
  if (group === "extraSlots") return `extra ${ability === "pact" ? "pact" : `level ${ability}`} slots`;
  if (group === "hitDice" && part) return `${ability} Hit Dice${part === "left" ? " left" : ""}`;
  if (ability && (group === "abilities" || group === "saves"))
    return `${ability.toUpperCase()}${group === "saves" ? " save" : ""}`;
  return FIELD_NAMES[field] ?? field.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replaceAll(".", " ");
}

/** "CON 8 to 16, maximum HP 38 to 50" */
export function sheetChanges(list: readonly EditedField[]): string {
  return list
    .map(({ field, from, to }) =>
      field === "favourites" ? field : `${fieldName(field)} ${valueName(from)} to ${valueName(to)}`,
    )
    .join(", ");
}

const either =
  (yes: string, no: string, when = "true") =>
  (to: string): string =>
    to === when ? yes : no;

/** Each setting as a sentence about what now holds. */
const SETTING_NEWS: Record<string, (to: string) => string> = {
  name: (to) => `The campaign is now called ${quoted(to)}`,
  systems: (to) =>
    `The table now plays ${to.replace("incarnum", "Incarnum").replace("corruption", "Corruption").replace(", ", " and ")}`,
  edition: (to) => `The ${to} rules now apply`,
  longRest: (to) => `A long rest now goes by the best ${to}`,
  shortRestAddsCon: either("A short rest's Hit Dice now add CON", "A short rest's Hit Dice no longer add CON"),
  mightSpendsDie: either("Might of the Soul now spends its Hit Die", "Might of the Soul no longer spends its Hit Die"),
  pushDice: either(
    "Pushing Past now rolls a die for each level",
    "Pushing Past now multiplies one die by the level",
    "sum",
  ),
  typedDice: either("You may roll your own dice", "The app now rolls every die"),
  bandsOnly: either("Others now see a word for your flame, and not your number", "Everyone's number now shows"),
  concentration: either("Concentration is now tracked", "Concentration is no longer tracked"),
  slots: either("Spell slots are now tracked", "Spell slots are no longer tracked"),
  fumbleNote: (to) => (to ? `A Fumble is now ${quoted(to)}` : "The note on Fumbles is gone"),
  frozen: either("The board is frozen", "The board is live again"),
  holdReveals: either("Reveals are held", "Reveals are no longer held"),
  showJoin: either("The board shows the join code", "The board hides the join code"),
  showRules: either("The board shows the rules in brief", "The board shows the party"),
  staging: (to) =>
    ({ off: "The board stages nothing", brief: "The board stages banners only" })[to] ??
    "The board stages every moment",
};

export function settingChanges(list: readonly EditedField[]): string {
  const news = list.map(
    (change) =>
      (Object.hasOwn(SETTING_NEWS, change.field) && SETTING_NEWS[change.field]?.(change.to)) || sheetChanges([change]),
  );
  return news.join(". ") || "Nothing changed";
}

const FORMULAS = ["maxIncarnum", "strainDc", "strainLoss", "vileDc", "vileLoss", "tasteCost", "longRestGain"];

function numberChange({ field, from, to }: EditedField): string {
  const name = Object.entries(NUMBER_NAMES).find(([key]) => key === field)?.[1] ?? field;
  const value = (text: string): string =>
    field.endsWith("Ability") ? text.toUpperCase() : FORMULAS.includes(field) ? formulaInWords(text) : valueName(text);
  return `${name}: ${value(to)} (was ${value(from)})`;
}

export function ruleChanges({ name, numbers, others }: FactOf<"rules">, fifth: boolean): string {
  const inPlay = numbers.filter(({ field }) => fifth || CORRUPTION_NUMBERS.includes(field));
  const news = [
    ...inPlay.map(numberChange),
    ...others.map(({ kind, name, did }) =>
      kind === "feature"
        ? `${name} is switched ${did === "removed" ? "off" : "on"}`
        : `The ${kind} ${quoted(name)} is ${did}`,
    ),
  ];
  return [`House rules${name ? `, ${quoted(name)}` : ""}`, ...news].join(". ");
}
