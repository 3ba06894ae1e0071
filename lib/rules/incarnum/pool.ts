import { Refusal } from "@/lib/refusal";
import { AUTHORS } from "@/lib/rules/pack/numbers";
import type { Cause, IncarnumEvent } from "./events";
import type { Soul, SoulOutcome } from "./soul";

/** An event names the maximum only where it is not the author's. */
export function houseMax({ maxIncarnum }: Pick<Soul, "maxIncarnum">): { max?: number } {
  return maxIncarnum === AUTHORS.maxIncarnum ? {} : { max: maxIncarnum };
}

type Working = Pick<IncarnumEvent, "rolled" | "halved" | "times" | "changes">;

/** Reaching 0 Possesses, and only a Release ends that. */
export function loseIncarnum(soul: Soul, loss: number, cause: Cause, working: Working = {}): SoulOutcome {
  const to = Math.max(0, soul.incarnum - loss);
  const outcome: SoulOutcome = {
    state: { ...soul, incarnum: to, possessed: to === 0 },
    events: [{ type: "incarnum", cause, from: soul.incarnum, to, amount: 0 - loss, ...working, ...houseMax(soul) }],
  };
  if (to === 0 && !soul.possessed) outcome.events.push({ type: "possessed" });
  return outcome;
}

export function regainIncarnum(soul: Soul, gain: number, cause: Cause, working: Working = {}): SoulOutcome {
  const to = Math.min(soul.maxIncarnum, soul.incarnum + gain);
  return {
    state: { ...soul, incarnum: to },
    events: [{ type: "incarnum", cause, from: soul.incarnum, to, amount: gain, ...working, ...houseMax(soul) }],
  };
}

export function release(
  soul: Soul,
  incarnum: number,
  account: { by?: string; how?: string } = {},
  working: Working = {},
): SoulOutcome {
  if (!soul.possessed) throw new Refusal("not_possessed", "Release: only a Possessed character can be released.");
  const { state, events } = regainIncarnum({ ...soul, possessed: false }, incarnum, "release", working);
  return { state, events: [{ type: "released", ...account }, ...events] };
}
