import { Refusal } from "@/lib/refusal";
import type { Cause, IncarnumEvent } from "./events";
import { MAX_INCARNUM, type Soul, type SoulOutcome } from "./soul";

export const BANDS = ["bright", "dimming", "guttering", "ember", "extinguished"] as const;
export type Band = (typeof BANDS)[number];

/** Bands are only names: low Incarnum carries no penalty. */
export function bandOf(incarnum: number): Band {
  if (incarnum > 75) return "bright";
  if (incarnum > 50) return "dimming";
  if (incarnum > 25) return "guttering";
  return incarnum > 0 ? "ember" : "extinguished";
}

type Working = Pick<IncarnumEvent, "rolled" | "halved">;

/** Reaching 0 Possesses, and only a Release ends that. */
export function loseIncarnum(soul: Soul, loss: number, cause: Cause, working: Working = {}): SoulOutcome {
  const to = Math.max(0, soul.incarnum - loss);
  const outcome: SoulOutcome = {
    state: { ...soul, incarnum: to, possessed: to === 0 },
    events: [{ type: "incarnum", cause, from: soul.incarnum, to, amount: 0 - loss, ...working }],
  };
  if (to === 0 && !soul.possessed) outcome.events.push({ type: "possessed" });
  return outcome;
}

export function regainIncarnum(soul: Soul, gain: number, cause: Cause, working: Working = {}): SoulOutcome {
  const to = Math.min(MAX_INCARNUM, soul.incarnum + gain);
  return {
    state: { ...soul, incarnum: to },
    events: [{ type: "incarnum", cause, from: soul.incarnum, to, amount: gain, ...working }],
  };
}

export function release(soul: Soul, incarnum: number): SoulOutcome {
  if (!soul.possessed) throw new Refusal("not_possessed", "Release: only a Possessed character can be released.");
  const { state, events } = regainIncarnum({ ...soul, possessed: false }, incarnum, "release");
  return { state, events: [{ type: "released" }, ...events] };
}
