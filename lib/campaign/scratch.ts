import type { Links, Seat } from "./schema/seats";
import type { Settings } from "./schema/settings";
import { newState, type State } from "./state";
import type { Sending } from "./turn";

// A campaign that is kept nowhere, in which the odds and the forecast try commands out.

export const SCRATCH_DM: Seat = {
  id: "dm",
  order: 0,
  role: "dm",
  name: "DM",
  bot: false,
  tokenHash: "",
  topic: "",
  characterIds: [],
  claim: null,
};
const NO_LINKS: Links = { join: "", board: "", boardTopic: "", recovery: "", tv: null, personal: [], joinsOpen: true };

export function scratchState(settings: Settings): State {
  return { ...newState("Scratch", settings, NO_LINKS, SCRATCH_DM), settings };
}

let minted = 0;

/** A command that comes after all that has happened in this state. */
export function scratchSending({ prompts, characters }: State, actor: Seat = SCRATCH_DM): Sending {
  const latest = Math.max(0, ...[...prompts.values(), ...characters.values()].map(({ order }) => order));
  return {
    actor,
    version: Math.floor(latest) + 1,
    at: "2000-01-01T00:00:00Z",
    mint: (kind) => `${kind}-new-${++minted}`,
  };
}
