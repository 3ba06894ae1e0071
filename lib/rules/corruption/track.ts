import type { Outcome } from "@/lib/rules/outcome";
import type { CorruptionEvent } from "./events";

export const MAX_INTEGRITY = 6;
export const FINAL_VOID = 6;
export const MAGICS = ["arcane", "divine", "primal"] as const;
export type Magic = (typeof MAGICS)[number];

export interface Mutation {
  /** The Void die as it stood when Integrity met it. */
  atVoid: number;
  /** Empty until someone writes it. */
  text: string;
}

/** All that the Corruption rules know of a character. Corruption itself is only 6 minus Integrity. */
export interface Track {
  integrity: number;
  void: number;
  mutations: Mutation[];
  magic: Magic;
  mayAnchor: boolean;
}

export type TrackOutcome = Outcome<Track, CorruptionEvent>;

export function hasJoinedTheVoid(track: Pick<Track, "void">): boolean {
  return track.void >= FINAL_VOID;
}

/** The dice meet only for the instant of a Mutation, and both show 6 at the end. */
export function isReachable(track: Pick<Track, "integrity" | "void">): boolean {
  return hasJoinedTheVoid(track) ? track.integrity === MAX_INTEGRITY : track.integrity > track.void;
}

/** The Void 5 gift: a level 1 spell needs no Measure, so it cannot Fumble. */
export function castsWithoutMeasure(track: Pick<Track, "void">, level: number): boolean {
  return track.void === 5 && level === 1;
}
