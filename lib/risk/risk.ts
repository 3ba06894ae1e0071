import type { Command } from "@/lib/campaign/schema/commands";
import { withoutUndefined } from "@/lib/campaign/schema/parse";
import type { Seat } from "@/lib/campaign/schema/seats";
import type { View } from "@/lib/campaign/schema/view";
import { scratchSending } from "@/lib/campaign/scratch";
import type { State } from "@/lib/campaign/state";
import { Turn } from "@/lib/campaign/turn";
import { middlingDice, recordingDice, typedDice } from "@/lib/dice/dice";
import { isRefusal } from "@/lib/refusal";
import { countRisks, type Risk } from "./count";
import { knownState } from "./known-state";
import { type Loss, lossesIn } from "./losses";
import { playOnScreen } from "./play-on-screen";
import { STAKES } from "./stakes";

/** All that a command can cost. */
export interface Stakes {
  risks: Risk[];
  losses: Loss[];
}

export const NO_STAKES: Stakes = { risks: [], losses: [] };

/** What `play` can make of a command in this state. It throws the refusal, if the command would be refused. */
export function stakesIn<Sent extends Command>(
  { state, actor }: { state: State; actor: Seat },
  command: Sent,
  play: (turn: Turn, command: Sent) => void,
): Stakes {
  const faces = "faces" in command ? command.faces : undefined;
  const typed = faces?.length ? recordingDice(typedDice(faces), {}) : null;
  // One whole run first: it finds a refusal, and gives each typed die to its roll in the real order.
  const turn = new Turn(state, scratchSending(state, actor), { random: middlingDice, typed });
  play(turn, command);
  const frees = command.type === "release" ? command.characterId : undefined;
  return {
    risks: countRisks({ state, actor, typed, frees, play: (trial) => play(trial, command) }),
    losses: lossesIn(state, turn, command),
  };
}

/** What a command can cost, as far as this view shows. One that would be refused costs nothing. */
export function stakesOf(view: View, command: Command): Stakes {
  if (STAKES[command.type] !== "played") return NO_STAKES;
  try {
    return stakesIn(knownState(view), withoutUndefined(command), playOnScreen);
  } catch (error) {
    if (isRefusal(error)) return NO_STAKES;
    throw error;
  }
}
