import { Refusal, refuseIf } from "@/lib/refusal";
import type { Numbers } from "@/lib/rules/pack/numbers";
import type { AnchorOutcome } from "./events";
import type { Track, TrackOutcome } from "./track";

/** The Measure is taken at the table: the text does not say what dice it uses. */
export function integrityRegained(outcome: AnchorOutcome, numbers: Numbers): number {
  return { ruleOf7: numbers.anchorRuleOf7, hit: numbers.anchorHit, miss: 0 }[outcome];
}

export function whyNoAnchoring(track: Track): Refusal | null {
  if (track.integrity === track.maxIntegrity) {
    return new Refusal("integrity_full", `Act of Anchoring: Integrity is already ${track.maxIntegrity}.`);
  }
  if (track.mayAnchor) return null;
  return new Refusal("anchor_needs_rest", "Act of Anchoring: one attempt is allowed after each Overnight Rest.");
}

/** A miss spends the attempt too. Anchoring never lowers Void or heals a Mutation. */
export function anchor(
  track: Track,
  outcome: AnchorOutcome,
  numbers: Numbers,
  made: { work?: string; ability?: string },
): TrackOutcome {
  refuseIf(whyNoAnchoring(track));
  const integrity = Math.min(track.maxIntegrity, track.integrity + integrityRegained(outcome, numbers));
  return {
    state: {
      ...track,
      integrity,
      mayAnchor: track.spareAnchors > 0,
      spareAnchors: Math.max(0, track.spareAnchors - 1),
    },
    events: [{ type: "anchored", outcome, from: track.integrity, to: integrity, ...made }],
  };
}

/** What a house rule gives back. Like Anchoring, it never lowers Void or heals a Mutation. */
export function removeCorruption(track: Track, marks: number): TrackOutcome {
  const to = Math.min(track.maxIntegrity, track.integrity + marks);
  if (to === track.integrity) return { state: track, events: [] };
  return { state: { ...track, integrity: to }, events: [{ type: "unmarked", from: track.integrity, to }] };
}
