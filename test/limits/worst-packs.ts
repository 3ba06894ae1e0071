import { NO_PACK, OCCASIONS, PACK_LIMITS, type Pack, type Step } from "@/lib/rules/pack/pack";
import type { Random } from "../support/random";

const repeat = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));

/** As many triggers and steps as a pack may have. */
function fullPack(step: (index: number) => Step): Pick<Pack, "triggers"> {
  const steps = repeat(PACK_LIMITS.steps, step);
  return { triggers: repeat(PACK_LIMITS.triggers, (index) => ({ name: `Curse ${index}`, when: "dawn", do: steps })) };
}

/** Each of its formulas must be tried at hundreds of points to show that it never divides by zero. */
export const SLOW_TO_CHECK = fullPack(() => ({ lose: "1/(str-str+dex-dex+1)" }));
/** It rolls 60,000 dice for a character's night, and tells almost none of them. */
export const SILENT_DICE = fullPack(() => ({ exhaustion: "max(0,40d2-100)" }));
export const LOUD_DICE = fullPack((index) => (index % 2 ? { gain: "40d2" } : { lose: "40d2" }));

/** Three bytes a letter, and as long as may be. */
export const longText = (length: number, index = 0) => String(index).padEnd(length, "魂");

/** Each comes to little, so that nobody is Possessed or killed, which would end the work early. */
const FORMULAS = [
  1,
  "min(1, 40d100)",
  "min(1, (characterLevel * 2)d2)",
  `min(1, ${repeat(40, () => "d2").join("+")})`,
  `min(1, ${repeat(47, () => "con").join("+")})`,
  "1/(str-str+dex-dex+1)",
];

function worstStep(random: Random, formula: string | number, index: number) {
  return random.pick([
    { [index % 2 ? "gain" : "lose"]: formula },
    { exhaustion: `0*${formula}` },
    { tag: longText(PACK_LIMITS.rowLength, index) },
    { table: "Omens" },
    { [index % 2 ? "heal" : "damage"]: formula, whom: "party" },
    { save: { ability: "con", dc: 30, failed: [{ [index % 2 ? "untag" : "tag"]: "Dread" }] }, whom: "others" },
    { save: { ability: "con", dc: 30, failed: [{ gain: formula }] } },
  ]);
}

/** A legal pack of one costly kind of step, or of a mix. */
export function worstPack(random: Random, when = random.pick(["dawn", "longRest", random.pick(OCCASIONS)])) {
  const formula = random.pick(FORMULAS);
  const pair = [0, 1].map((index) => worstStep(random, formula, index));
  const steps = repeat(random.pick([2, 15]), (index) => pair[index % 2]);
  const nameLength = random.pick([2, 80]);
  const tables = [{ name: "Omens", rows: repeat(20, (index) => longText(PACK_LIMITS.rowLength, index)) }];
  const triggers = repeat(PACK_LIMITS.triggers, (index) => ({
    name: longText(nameLength, index),
    when,
    ...(when === "fallsBelow" && { below: 100 }),
    do: steps,
  }));
  const pack = { ...NO_PACK, tables, triggers };
  while (JSON.stringify(pack).length > PACK_LIMITS.characters - 100) triggers.pop();
  return pack;
}
