import { ABILITIES } from "@/lib/rules/fifth-edition";
import { CHANGEABLE, FEATURES, OCCASIONS } from "@/lib/rules/pack/pack";
import { MOMENTS } from "@/lib/rules/pack/tag";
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

/** What format 2 of a pack adds to `randomTrigger`'s steps. They name only the tags that every random pack lists. */
const NEW_AMOUNTS = [
  "amount",
  "amount / 2 + 1",
  "count('Stress') + 1",
  "if(count('Moon'), 1, d3)",
  "pick(exhaustion, 2, 5)",
];
const TESTS = [
  "count('Stress') >= 1",
  "count('Moon')",
  "count('Defile') = 0",
  "incarnum < maxIncarnum / 2",
  "amount > 2",
];
const KINDS = ["lose", "lose", "lose", "lose", "gain", "exhaustion", "mark", "tag", "tag", "table"];
const NEW_KINDS = ["untag", "unmark", "damage", "heal", "release"];

function step(random: Random, depth: number, most: number) {
  const kind = random.pick([...KINDS, ...NEW_KINDS, ...(depth < 1 ? ["save", "save"] : [])]);
  if (kind === "save") {
    const branches = { failed: steps(random, depth + 1, most), succeeded: steps(random, depth + 1, 1) };
    const dc = random.pick([12, "8 + exhaustion", "10 + 5 * count('Stress')"]);
    return { save: { ability: random.pick(ABILITIES), dc, ...branches } };
  }
  if (kind === "table") return { table: "Madness" };
  if (kind === "tag" || kind === "untag")
    return {
      [kind]: random.pick(["Shaken", "Stress", "Stress"]),
      ...sometimes(random, { count: random.pick([2, "d2"]) }),
    };
  const isLarge = ["lose", "gain", "damage", "heal", "release"].includes(kind);
  return { [kind]: random.pick(isLarge ? [...AMOUNTS, ...NEW_AMOUNTS] : [1, 1, "d2 - 1"]) };
}

function steps(random: Random, depth: number, most: number, whoms: string[] = []) {
  return Array.from({ length: random.int(depth === 0 ? 1 : 0, most) }, () => ({
    ...step(random, depth, most),
    ...(whoms.length > 0 && sometimes(random, { whom: random.pick(whoms) }, whoms.includes("ally") ? 0.5 : 0.15)),
  }));
}

export function randomTrigger(random: Random, name: string, when = random.pick(OCCASIONS), mostSteps = 3) {
  return {
    name,
    when,
    ...(when === "fallsBelow" && { below: random.pick([5, 25, 50]) }),
    ...(when === "tapped" && sometimes(random, { uses: random.int(1, 2) }, 0.5)),
    ...sometimes(random, { for: "bearers" }),
    ...sometimes(random, { secret: true, mayPossess: random.chance(0.3) }),
    ...sometimes(random, { if: random.pick(TESTS) }, 0.2),
    ...sometimes(random, { while: "possessed" }, 0.1),
    do: steps(random, 0, mostSteps, ["others", "party", ...(when === "tapped" ? ["ally", "ally"] : [])]),
  };
}

function randomTags(random: Random) {
  const change = () => random.pick(["value - 2", "value + 1", "value / 2", "value + count('Stress')", 0]);
  const changes = () => Object.fromEntries(random.some(CHANGEABLE).map((key) => [key, change()]));
  const until = () => sometimes(random, { until: random.pick(MOMENTS) }, 0.6);
  return [
    { name: "Moon", changes: changes(), ...until() },
    { name: "Amulet", changes: changes() },
    { name: "Defile", chosen: true, changes: { strainLoss: change() } },
    { name: "Stress", ...until() },
  ];
}

const MADNESS = { name: "Madness", rows: ["Counts every door", "Hears her name"] };

/** A pack that any campaign accepts. Its triggers share a few names, so bearers carry over from one to the next. */
export function randomPack(random: Random) {
  const choices = {
    maxIncarnum: [40, 150, "50 + 5 * characterLevel", "con * 4"],
    strainFromLevel: [0, 3],
    strainSave: [false],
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
    off: FEATURES.filter(() => random.chance(0.06)),
    tags: randomTags(random),
    tables: [{ ...MADNESS, ...sometimes(random, { dice: "d2 + 1", until: random.pick(["told", ...MOMENTS]) }, 0.5) }],
    triggers: [...triggers, randomTrigger(random, "Button", "tapped")],
    ...sometimes(random, { settings: { edition: random.pick(["2014", "2024"]) } }),
  };
}
