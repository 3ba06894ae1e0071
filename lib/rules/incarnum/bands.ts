import { AUTHORS } from "@/lib/rules/pack/numbers";

export const BANDS = ["bright", "dimming", "guttering", "ember", "extinguished"] as const;
export type Band = (typeof BANDS)[number];

/** Bands are quarters of the maximum, and only names: low Incarnum carries no penalty. */
export function bandOf(incarnum: number, max: number = AUTHORS.maxIncarnum): Band {
  return BANDS[4 - Math.min(4, Math.ceil((4 * incarnum) / max))] ?? "extinguished";
}
