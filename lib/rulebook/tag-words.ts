import type { Settings } from "@/lib/campaign/schema/settings";
import type { Formula } from "@/lib/rules/pack/formula";
import { CHANGEABLE, type Changeable, type RollTable, type TagRule } from "@/lib/rules/pack/pack";
import type { Moment } from "@/lib/rules/pack/tag";
import { formulaInWords } from "@/lib/words/formula-words";
import { allOf } from "@/lib/words/lists";
import { isolated } from "@/lib/words/terms";
import { restName } from "./trigger-words";

type Systems = Pick<Settings, "systems">;

export const CHANGEABLE_NAMES: Record<Changeable, string> = {
  strainDc: "Strain’s DC",
  strainLoss: "Strain’s loss",
  vileDc: "a Vile Foe’s DC",
  vileLoss: "a Vile Foe’s loss",
  assaultLoss: "an Assault’s loss",
  longRestGain: "a long rest’s Incarnum",
};

/** Each follows "until". */
export function momentNames(settings: Systems): Record<Moment, string> {
  return { shortRest: "any rest", longRest: `the next ${restName(settings)}`, dawn: "dawn" };
}

/** The changes that need no formula. */
export const PLAIN_CHANGES = {
  lower: (by: number): Formula => `value - ${by}`,
  higher: (by: number): Formula => `value + ${by}`,
  halved: (): Formula => "value / 2",
  doubled: (): Formula => "value * 2",
  nothing: (): Formula => 0,
};
export type PlainChange = { how: keyof typeof PLAIN_CHANGES; by?: number };

export function plainChangeIn(formula: Formula): PlainChange | null {
  const text = String(formula).replace(/\s/g, "");
  const [, sign, by] = /^value([+-])(\d+)$/.exec(text) ?? [];
  if (sign) return { how: sign === "-" ? "lower" : "higher", by: Number(by) };
  const how = (["halved", "doubled", "nothing"] as const).find(
    (each) => String(PLAIN_CHANGES[each]()).replace(/\s/g, "") === text,
  );
  return how ? { how } : null;
}

function changeInWords(formula: Formula): string {
  const plain = plainChangeIn(formula);
  return plain ? [plain.by, plain.how].filter((word) => word !== undefined).join(" ") : formulaInWords(formula);
}

/** "While it is on, Strain's DC is 2 lower. It lasts until dawn." */
export function tagInWords({ changes = {}, on, until, chosen }: TagRule, settings: Systems): string {
  const effects = CHANGEABLE.flatMap((key) => {
    const formula = changes[key];
    return formula === undefined ? [] : `${CHANGEABLE_NAMES[key]} is ${changeInWords(formula)}`;
  });
  if (chosen) return `You may choose it for a cast${effects.length > 0 ? `, and then ${allOf(effects)}` : ""}.`;
  const where = on ? { table: "the table", character: "you" }[on] : "you or the table";
  const effect = effects.length > 0 ? `While it is on ${where}, ${allOf(effects)}.` : `A tag on ${where}.`;
  return until ? `${effect} It lasts until ${momentNames(settings)[until]}.` : effect;
}

/** "Omens, a table to roll 2d4 on. A row is told, and not kept." */
export function tableInWords({ name, dice, until }: RollTable, settings: Systems): string {
  const fate = until === "told" ? "is told, and not kept" : until && `stays until ${momentNames(settings)[until]}`;
  return `${isolated(name)}, a table to roll ${dice ? `${dice} ` : ""}on.${fate ? ` A row ${fate}.` : ""}`;
}
