/** The settings that choose between readings of a rule. */
export interface Rulings {
  edition: "2014" | "2024";
  longRest: "score" | "modifier";
  shortRestAddsCon: boolean;
  mightSpendsDie: boolean;
  pushDice: "sum" | "multiply";
}

export const RULINGS = ["edition", "longRest", "shortRestAddsCon", "mightSpendsDie", "pushDice"] as const;
