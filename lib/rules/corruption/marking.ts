import type { CorruptionEvent, MarkCause } from "./events";
import { hasJoinedTheVoid, type Track, type TrackOutcome } from "./track";

/** One mark at a time: subtracting several at once could step past the Void die and skip a Mutation. */
export function markCorruption(track: Track, marks: number, cause: MarkCause): TrackOutcome {
  const state = { ...track };
  const scars: CorruptionEvent[] = [];
  let made = 0;
  for (; made < marks && !hasJoinedTheVoid(state); made++) {
    state.integrity -= 1;
    if (state.integrity > state.void) continue;
    scars.push({ type: "mutation", atVoid: state.void });
    state.mutations = [...state.mutations, { atVoid: state.void, text: "" }];
    state.integrity = state.maxIntegrity;
    state.void += 1;
  }
  if (hasJoinedTheVoid(state)) scars.push({ type: "joinedTheVoid", magic: state.magic });

  const from = { integrity: track.integrity, void: track.void };
  const to = { integrity: state.integrity, void: state.void };
  return { state, events: [{ type: "marked", cause, marks: made, dropped: marks - made, from, to }, ...scars] };
}
