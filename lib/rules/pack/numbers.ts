import type { Ability, FoeType, HitDie } from "@/lib/rules/fifth-edition";
import type { Formula } from "./formula";

export const HOUSE_DICE = ["d2", "d3", "d4", "d6", "d8", "d10", "d12", "d20", "d100"] as const;
export type HouseDie = HitDie | (typeof HOUSE_DICE)[number];

/** Every number that a table may change. */
export interface Numbers {
  maxIncarnum: Formula;
  strainFromLevel: number;
  strainSave: boolean;
  strainAbility: Ability;
  strainDc: Formula;
  strainLoss: Formula;
  strainOnSuccess: "half" | "none";
  holyWords: string[];
  holyRadiant: boolean;
  vileTypes: FoeType[];
  vileAbility: Ability;
  vileDc: Formula;
  vileLoss: Formula;
  whisperDice: HouseDie[];
  tasteCost: Formula;
  longRestGain: Formula;
  pushDie: HouseDie;
  lethalExhaustion: number;
  maxIntegrity: number;
  corruptsFromLevel: number | null;
  anchorHit: number;
  anchorRuleOf7: number;
}

/** The numbers as the author wrote them. No rule has its own copy. */
export const AUTHORS: Numbers & { maxIncarnum: number } = {
  maxIncarnum: 100,
  strainFromLevel: 1,
  strainSave: true,
  strainAbility: "con",
  strainDc: "10 + level",
  strainLoss: "3d6",
  strainOnSuccess: "half",
  holyWords: ["holy", "divine", "faithful"],
  holyRadiant: true,
  vileTypes: ["aberration", "fiend", "undead"],
  vileAbility: "wis",
  vileDc: "10 + cr / 2",
  vileLoss: "max(1, cr)",
  whisperDice: ["d4", "d6", "d8", "d10"],
  tasteCost: "incarnum / 2",
  longRestGain: "best",
  pushDie: "d10",
  lethalExhaustion: 5,
  maxIntegrity: 6,
  corruptsFromLevel: null,
  anchorHit: 1,
  anchorRuleOf7: 2,
};

/** How far any table may go. Stored values are checked against these, so they may widen but never narrow. */
export const RANGES = {
  maxIncarnum: { min: 1, max: 1000 },
  lethalExhaustion: { min: 2, max: 10 },
  maxIntegrity: { min: 4, max: 20 },
} as const;

export const CORRUPTION_NUMBERS = ["maxIntegrity", "corruptsFromLevel", "anchorHit", "anchorRuleOf7"];
