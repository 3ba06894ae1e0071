import type { Command } from "@/lib/campaign/schema/commands";
import { withoutUndefined } from "@/lib/campaign/schema/parse";
import type { View } from "@/lib/campaign/schema/view";
import { scratchSending } from "@/lib/campaign/scratch";
import { Turn } from "@/lib/campaign/turn";
import { middlingDice, recordingDice, typedDice } from "@/lib/dice/dice";
import { isRefusal, orRefusal } from "@/lib/refusal";
import { countRisks, type Playable, type Risk, type Situation } from "./count";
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

type Play<Sent> = (turn: Turn, command: Sent) => void;

/** One whole run comes first: it throws any refusal, and gives each typed die to its roll in the real order. */
export function rehearse<Sent extends Command>(
  { state, actor }: Situation,
  command: Sent,
  play: Play<Sent>,
): [Playable, Turn] {
  const faces = "faces" in command ? command.faces : undefined;
  const typed = faces?.length ? recordingDice(typedDice(faces), {}) : null;
  const turn = new Turn(state, scratchSending(state, actor), { random: middlingDice, typed });
  play(turn, command);
  const frees = command.type === "release" ? command.characterId : undefined;
  return [{ typed, frees, play: (trial) => play(trial, command) }, turn];
}

/** What `play` can make of a command, after any that are sent ahead of it. It throws if the command is refused. */
export function stakesIn<Sent extends Command>(
  situation: Situation,
  command: Sent,
  play: Play<Sent>,
  ahead: Playable[] = [],
): Stakes {
  const [playable, played] = rehearse(situation, command, play);
  return {
    risks: countRisks({ ...situation, commands: [...ahead, playable] }),
    losses: lossesIn(situation.state, played, command),
  };
}

function unlessRefused<Result>(work: () => Result): Result | null {
  const result = orRefusal(work);
  return isRefusal(result) ? null : result;
}

/**
 * What a command can cost, as far as this view shows. One that would be refused costs nothing.
 * `waiting` are the screen's unanswered taps, which the view does not show yet.
 */
export function stakesOf(view: View, command: Command, waiting: readonly Command[] = []): Stakes {
  if (STAKES[command.type] !== "played") return NO_STAKES;
  const situation = knownState(view);
  const ahead = waiting
    .filter(({ type }) => STAKES[type] === "played")
    .flatMap((each) => unlessRefused(() => rehearse(situation, each, playOnScreen)[0]) ?? []);
  return unlessRefused(() => stakesIn(situation, withoutUndefined(command), playOnScreen, ahead)) ?? NO_STAKES;
}
