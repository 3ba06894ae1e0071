import { Refusal, refuseIf } from "@/lib/refusal";
import { MAX_INTEGRITY, type Track, type TrackOutcome } from "./track";

export const ANCHOR_OUTCOMES = ["ruleOf7", "hit", "miss"] as const;
export type AnchorOutcome = (typeof ANCHOR_OUTCOMES)[number];

/** The Measure is taken at the table: the text does not say what dice it uses. */
export const INTEGRITY_REGAINED: Record<AnchorOutcome, number> = { ruleOf7: 2, hit: 1, miss: 0 };

export function whyNoAnchoring(track: Track): Refusal | null {
  if (track.integrity === MAX_INTEGRITY) {
    return new Refusal("integrity_full", "Act of Anchoring: Integrity is already 6.");
  }
  if (track.mayAnchor) return null;
  return new Refusal("anchor_needs_rest", "Act of Anchoring: one attempt is allowed after each Overnight Rest.");
}

/** A miss spends the attempt too. Anchoring never lowers Void or heals a Mutation. */
export function anchor(track: Track, outcome: AnchorOutcome, made: { work?: string; ability?: string }): TrackOutcome {
  refuseIf(whyNoAnchoring(track));
  const integrity = Math.min(MAX_INTEGRITY, track.integrity + INTEGRITY_REGAINED[outcome]);
  return {
    state: { ...track, integrity, mayAnchor: false },
    events: [{ type: "anchored", outcome, from: track.integrity, to: integrity, ...made }],
  };
}
