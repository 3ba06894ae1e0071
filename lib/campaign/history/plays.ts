import type { Entry, Event, Play } from "../schema/entry";
import type { State } from "../state";
import type { Turn } from "../turn";
import { beforeImages, footprintOf } from "./before-images";

/** A play, and the entry that tells it now: its own, or the latest replay of it. */
export interface PlayInEntry {
  play: Play;
  holder: Entry;
}

export type Changes = Pick<Play, "command" | "rolls" | "before" | "footprint" | "implied">;

/** What the ledger keeps of a turn. `undoneTo` is the state that undoing it returns to, if it can be undone. */
export function changesOf(turn: Turn, command: Play["command"], undoneTo: State | null): Changes {
  const before = undoneTo && beforeImages(undoneTo, turn.state);
  return {
    command: { ...command, ...turn.resolved },
    rolls: turn.rolls,
    before,
    footprint: footprintOf(before ?? []),
    ...(turn.implied.length > 0 && { implied: turn.implied }),
  };
}

/** Plays are undone and played again in this order. */
export function replayOrderOf(play: Play): number {
  return play.replayOrder ?? play.version;
}

/** The version whose rules it is played under. */
export function originalVersionOf(play: Play): number {
  return play.originalVersion ?? play.version;
}

/** The plays in an entry that changed the game. */
export function playsIn(holder: Entry): PlayInEntry[] {
  const { format, events, undoes, withReplay, replaces, replayed = [], ...own } = holder;
  return [...(own.before ? [own] : []), ...replayed].map((play) => ({ play, holder }));
}

/** A play's own facts, without the notices of what it took back. */
export function eventsOf({ play, holder }: PlayInEntry): Event[] {
  return holder.events.filter(({ type, of = holder.version }) => of === play.version && type !== "undone");
}

/** Of a run of entries that reaches the end of the ledger, the plays that nothing in it has taken back, in order. */
export function playsInForce(entries: readonly Entry[]): PlayInEntry[] {
  const undone = new Set(entries.flatMap(({ undoes, replaces = [] }) => [undoes, ...replaces]));
  return entries
    .filter(({ version }) => !undone.has(version))
    .flatMap(playsIn)
    .sort((a, b) => replayOrderOf(a.play) - replayOrderOf(b.play));
}

/** The command as it was sent: without its typed faces, which are on record, or what the toggles added. */
export function asSent({ command, implied = [] }: Play): Play["command"] {
  const { faces: _, save, ...rest } = command;
  const chosen = Object.entries(save ?? {}).filter(([choice]) => !implied.includes(choice));
  return chosen.length > 0 ? { ...rest, save: Object.fromEntries(chosen) } : rest;
}
