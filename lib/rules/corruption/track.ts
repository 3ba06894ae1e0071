import type { Outcome } from "@/lib/rules/outcome";
import type { CorruptionEvent, Magic } from "./events";

export interface Mutation {
  /** The Void die as it stood when Integrity met it. */
  atVoid: number;
  /** Empty until someone writes it. */
  text: string;
}

/** All that the Corruption rules know of a character. Corruption itself is how far Integrity is below its top. */
export interface Track {
  /** The size of both dice. */
  maxIntegrity: number;
  integrity: number;
  void: number;
  mutations: Mutation[];
  magic: Magic;
  mayAnchor: boolean;
  /** Tries beyond the first, from a rest of several nights. */
  spareAnchors: number;
}

export type TrackOutcome = Outcome<Track, CorruptionEvent>;

export function hasJoinedTheVoid(track: Pick<Track, "void" | "maxIntegrity">): boolean {
  return track.void >= track.maxIntegrity;
}

/** The dice meet only for the instant of a Mutation, and both show their top face at the end. */
export function isReachable(track: Pick<Track, "integrity" | "void" | "maxIntegrity">): boolean {
  return hasJoinedTheVoid(track) ? track.integrity === track.maxIntegrity : track.integrity > track.void;
}

/** The Void's gift, one step before the end: a level 1 spell needs no Measure, so it cannot Fumble. */
export function castsWithoutMeasure(track: Pick<Track, "void" | "maxIntegrity">, level: number): boolean {
  return track.void === track.maxIntegrity - 1 && level === 1;
}

/**
 * Moves a track to another size of die. Void and Corruption are kept as far as they fit with Integrity above Void, and
 * a character who has joined the Void stays there.
 */
export function onDieOf(track: Track, size: number): Pick<Track, "integrity" | "void" | "maxIntegrity"> {
  if (hasJoinedTheVoid(track)) return { maxIntegrity: size, integrity: size, void: size };
  const voidDie = Math.min(track.void, size - 1);
  const integrity = Math.max(voidDie + 1, size - (track.maxIntegrity - track.integrity));
  return { maxIntegrity: size, integrity, void: voidDie };
}
