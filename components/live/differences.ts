import { dequal } from "dequal";
import type { Preview } from "@/lib/campaign/schema/preview";
import type { OwnCharacter, PromptView } from "@/lib/campaign/schema/view";
import { sum } from "@/lib/dice/dice";
import { countHitDice } from "@/lib/rules/fifth-edition";
import { counted, FOE_NAMES, quoted, STATUS_NAMES, signed } from "@/lib/words/terms";

export type Changed = Preview["characters"][number];

const orNone = (words: string[]): string => words.join(", ") || "none";

/** The save toggles that are on. */
export function togglesOn({ toggles: { advantage, disadvantage, bless, bane, flat } }: OwnCharacter): string[] {
  return [advantage && "Adv", disadvantage && "Dis", bless && "Bless", bane && "Bane", flat && signed(flat)].filter(
    (word) => typeof word === "string",
  );
}

const VALUES: [label: string, value: (who: OwnCharacter) => string | number][] = [
  ["Incarnum", ({ incarnum }) => incarnum],
  ["maximum", ({ maxIncarnum }) => maxIncarnum],
  ["HP", ({ hp }) => hp ?? "on paper"],
  ["temporary HP", ({ tempHp }) => tempHp],
  ["Hit Dice", ({ hitDice }) => countHitDice(hitDice, "left")],
  ["Exhaustion", ({ exhaustion }) => exhaustion],
  ["Integrity", ({ integrity }) => integrity],
  ["Void", (who) => who.void],
  ["name", ({ name }) => name],
  ["level", ({ classes }) => sum(classes.map(({ level }) => level))],
  ["Taste", ({ tasteUsed }) => (tasteUsed ? "used" : "ready")],
  ["Whisper bonus", ({ whisperBonus }) => whisperBonus ?? "none"],
  ["foes met:", ({ foesMet }) => orNone(foesMet.map((type) => FOE_NAMES[type]))],
  ["concentration:", ({ concentration }) => concentration ?? "none"],
  ["on saves:", (who) => orNone(togglesOn(who))],
  ["slots used", ({ slotsUsed }) => sum(Object.values(slotsUsed))],
  ["Acts of Anchoring", ({ mayAnchor, spareAnchors }) => (mayAnchor ? 1 + spareAnchors : 0)],
  ["is", ({ retired, hidden, away }) => (retired ? "retired" : hidden ? "hidden" : away ? "away" : "present")],
];

const LISTS: [comes: string, goes: string, items: (who: OwnCharacter) => string[]][] = [
  ["gains", "loses", ({ tags }) => tags.map(({ text }) => text)],
  ["bears", "no longer bears", ({ bears }) => bears],
];

/** "Incarnum 0 to 25", for each thing on the card that would differ. */
export function differences({ before, after }: Changed): string[] {
  if (!before || !after) return [];
  const found = VALUES.flatMap(([label, value]) =>
    value(before) === value(after) ? [] : [`${label} ${value(before)} to ${value(after)}`],
  );
  for (const [comes, goes, items] of LISTS) {
    const only = (verb: string, has: OwnCharacter, lacks: OwnCharacter): string[] =>
      items(has).flatMap((item) => (items(lacks).includes(item) ? [] : `${verb} ${quoted(item)}`));
    found.push(...only(comes, after, before), ...only(goes, before, after));
  }
  const sheet = ({ abilities, saves, maxHp, favourites, portrait, systems }: OwnCharacter): unknown[] => [
    abilities,
    saves,
    maxHp,
    favourites,
    portrait,
    systems,
  ];
  return dequal(sheet(before), sheet(after)) ? found : [...found, "the sheet changes"];
}

/** A Possession, a death, the Void or a Mutation that would come or go. */
export function turnsOfFate({ before, after }: Changed): { text: string; grave: boolean }[] {
  if (!before) return [{ text: "Comes back to the party", grave: false }];
  if (!after) return [{ text: "Leaves the party", grave: true }];
  const mutations = after.mutations.length - before.mutations.length;
  const changed = before.status !== after.status;
  return [
    changed && before.status !== "active" && { text: `No longer ${STATUS_NAMES[before.status]}`, grave: false },
    changed && after.status !== "active" && { text: `Becomes ${STATUS_NAMES[after.status]}`, grave: true },
    mutations > 0 && { text: `Gains ${counted(mutations, "Mutation")}`, grave: true },
    mutations < 0 && { text: `Loses ${counted(-mutations, "Mutation")}`, grave: false },
  ].filter((turn) => turn !== false);
}

export function promptName(prompt: PromptView): string {
  if (prompt.kind === "save") return `${prompt.ability.toUpperCase()} save`;
  if (prompt.kind === "split") return `rolled Hit Die (${prompt.total}, and the die stays spent)`;
  return { whisper: "Whisper", taste: "offer of a Taste", urge: "urge", request: "request" }[prompt.kind];
}

/** Whether a change of rules or settings would lower anyone, end anyone, cost a waiting roll or tell a secret. */
export function doesHarm({ characters, closed, published }: Preview): boolean {
  const harms = ({ before, after }: Changed): boolean =>
    !before ||
    !after ||
    after.status !== before.status ||
    after.incarnum < before.incarnum ||
    after.integrity < before.integrity ||
    after.void !== before.void ||
    after.concentration !== before.concentration ||
    after.bears.length < before.bears.length;
  return closed.length + published.length > 0 || characters.some(harms);
}
