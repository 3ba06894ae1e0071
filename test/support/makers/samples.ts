import type { NewCharacter } from "@/lib/campaign/schema/character";
import type { CommandOf } from "@/lib/campaign/schema/commands";
import type { FoeInput } from "@/lib/campaign/schema/library";
import type { Settings } from "@/lib/campaign/schema/settings";
import { MAGICS } from "@/lib/rules/corruption/kinds";
import { ABILITIES, HIT_DICE } from "@/lib/rules/fifth-edition";
import type { AssaultSave } from "@/lib/rules/incarnum/assault";
import type { Random } from "../random";

import { sometimes } from "./scene";

const NAMES = ["Wren", "Cael", "Zoë", "李雷", "שרה", "👩‍🚀 Vex", "<b>Brak</b>", "=1+1"];
export const LINES = ["The walls breathe", 'She said "run", twice', "one\ntwo", "@everyone", "Ça brûle"];
export const SPELLS = [
  "Fireball",
  "shield",
  "Bless",
  "Bless",
  "Guiding Bolt",
  "Spirit Guardians",
  "Holy-Fire",
  "Silver Tide",
  "Unmaking",
];
export const AMOUNTS = [0, 1, 4, 12, 40, "1d6", "2d6+1", "d8 + d4", "1d4-3"];

export function foes(random: Random): FoeInput[] {
  return Array.from({ length: random.int(1, 3) }, () => ({
    ...sometimes(random, { name: random.pick(["Ghoul", "The Envoy"]) }, 0.5),
    type: random.pick(["undead", "Fiend (demon)", "Large aberration", "beast"]),
    cr: random.pick([0, "1/4", "½", 1, 5, "9", 21]),
  }));
}

export function assaultSave(random: Random): AssaultSave {
  return { ability: random.pick(ABILITIES), dc: random.int(8, 20), onSuccess: random.pick(["half", "none"] as const) };
}

export function saveOptions(random: Random): NonNullable<CommandOf<"cast">["save"]> {
  return {
    ...sometimes(random, { advantage: true }),
    ...sometimes(random, { disadvantage: true }),
    ...sometimes(random, { bless: true }),
    ...sometimes(random, { bane: true }),
    ...sometimes(random, { flat: random.int(-3, 5) }),
    ...sometimes(random, { bonusDice: [random.pick(HIT_DICE)] }),
  };
}

export function randomCharacter(random: Random): NewCharacter {
  const score = (): number => random.int(6, 20);
  return {
    name: random.pick(NAMES),
    abilities: { con: score(), int: score(), wis: score(), cha: score() },
    hitDice: { d8: random.int(1, 6), ...sometimes(random, { d10: random.int(1, 3) }) },
    magic: random.pick(MAGICS),
    ...sometimes(random, { maxHp: random.int(5, 40) }, 0.6),
    ...sometimes(random, { incarnum: random.int(1, 24) }, 0.4),
  };
}

export function randomSettings(random: Random): Partial<Settings> {
  const systems: Settings["systems"][] = [["incarnum"], ["corruption"], ["incarnum", "corruption"]];
  return {
    edition: random.pick(["2014", "2024"] as const),
    longRest: random.pick(["score", "modifier"] as const),
    pushDice: random.pick(["sum", "multiply"] as const),
    shortRestAddsCon: random.chance(0.7),
    mightSpendsDie: random.chance(0.3),
    typedDice: random.chance(0.8),
    concentration: random.chance(0.6),
    slots: random.chance(0.4),
    bandsOnly: random.chance(0.3),
    systems: random.chance(0.7) ? ["incarnum", "corruption"] : random.pick(systems),
  };
}
