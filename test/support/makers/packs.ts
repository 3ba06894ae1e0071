import { ABILITIES } from "@/lib/rules/fifth-edition";
import { OCCASIONS } from "@/lib/rules/pack/pack";
import type { Random } from "../random";
import { sometimes } from "./scene";

const AMOUNTS = [
  0,
  1,
  3,
  30,
  "d2",
  "1d3 + exhaustion",
  "incarnum / 4",
  "(proficiency - 1)d2",
  "max(0, 2 * d2 - 3)",
  "void",
];

function steps(random: Random, depth: number, most: number) {
  return Array.from({ length: random.int(depth === 0 ? 1 : 0, most) }, () => {
    const kind = random.pick([
      "lose",
      "lose",
      "lose",
      "gain",
      "exhaustion",
      "mark",
      "tag",
      "table",
      ...(depth < 1 ? ["save"] : []),
    ]);
    if (kind === "save") {
      const branches = { failed: steps(random, depth + 1, most), succeeded: steps(random, depth + 1, 1) };
      return { save: { ability: random.pick(ABILITIES), dc: random.pick([12, "8 + exhaustion"]), ...branches } };
    }
    if (kind === "tag" || kind === "table")
      return { [kind]: kind === "tag" ? random.pick(["Shaken", "Cold"]) : "Madness" };
    return { [kind]: random.pick(kind === "lose" || kind === "gain" ? AMOUNTS : [1, 1, "d2 - 1"]) };
  });
}

export function randomTrigger(random: Random, name: string, when = random.pick(OCCASIONS), mostSteps = 3) {
  return {
    name,
    when,
    ...(when === "fallsBelow" && { below: random.pick([5, 25, 50]) }),
    ...(when === "tapped" && sometimes(random, { uses: random.int(1, 2) }, 0.5)),
    ...sometimes(random, { for: "bearers" }),
    ...sometimes(random, { secret: true, mayPossess: random.chance(0.3) }),
    do: steps(random, 0, mostSteps),
  };
}

export const MADNESS = { name: "Madness", rows: ["Counts every door", "Hears her name"] };

/** A pack that any campaign accepts. Its triggers share a few names, so bearers carry over from one to the next. */
export function randomPack(random: Random) {
  const choices = {
    maxIncarnum: [40, 150, "50 + 5 * characterLevel", "con * 4"],
    strainFromLevel: [0, 3],
    strainAbility: ABILITIES,
    strainDc: ["8 + 2 * level", 15],
    strainLoss: ["(level)d4", "2d8 + level", "level * 2", "2 * d6"],
    strainOnSuccess: ["none"],
    holyWords: [[], ["tide"]],
    holyRadiant: [false],
    vileTypes: [["beast", "undead"]],
    vileAbility: ["cha"],
    vileDc: ["12 + cr / 3"],
    vileLoss: ["(cr / 3)d6 + 1"],
    whisperDice: [["d6", "d12"]],
    tasteCost: ["3d6", 20],
    longRestGain: ["best + 2d6", "incarnum / 2 + 1"],
    pushDie: ["d6"],
    lethalExhaustion: [3, 7],
    maxIntegrity: [4, 8],
    corruptsFromLevel: [6],
    anchorHit: [2],
    anchorRuleOf7: [4],
  };
  const numbers = Object.entries(choices).flatMap(([key, values]) =>
    random.chance(0.25) ? [[key, random.pick(values)]] : [],
  );
  const triggers = random.some(["Ring", "Dread", "Omen", "Oath", "Thirst"]).map((name) => randomTrigger(random, name));
  return {
    numbers: Object.fromEntries(numbers),
    tables: [MADNESS],
    triggers: [...triggers, randomTrigger(random, "Button", "tapped")],
    ...sometimes(random, { settings: { edition: random.pick(["2014", "2024"]) } }),
  };
}
