import { AUTHORS } from "@/lib/rules/pack/numbers";

export const BANDS = ["bright", "dimming", "guttering", "ember", "extinguished"] as const;
export type Band = (typeof BANDS)[number];

/** Bands are quarters of the maximum, and only names: low Incarnum carries no penalty. */
export function bandOf(incarnum: number, max: number = AUTHORS.maxIncarnum): Band {
  return BANDS[4 - Math.min(4, Math.ceil((4 * incarnum) / max))] ?? "extinguished";
}

/** The least Incarnum that someone in this band can have. */
export function leastIn(band: Band, max: number): number {
  const quarter = 4 - BANDS.indexOf(band);
  return quarter === 0 ? 0 : Math.floor(((quarter - 1) * max) / 4) + 1;
}
