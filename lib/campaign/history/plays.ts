import type { Entry, Event, Play } from "../schema/entry";
import type { State } from "../state";
import type { Turn } from "../turn";
import { beforeImages } from "./before-images";

/** A play, and the entry that holds its current events: its own entry, or the latest one that replayed it. */
export interface PlayInEntry {
  play: Play;
  holder: Entry;
}

/** An entry without the fields that every turn fills in the same way. */
export type EntryBody = Omit<Entry, "format" | "version" | "at" | "actor" | "events">;

export type StoredTurn = Pick<Play, "command" | "rolls" | "before" | "implied">;

/** What the ledger keeps of a turn. `undoneTo` is the state that undoing it returns to, if it can be undone. */
export function storeTurn(turn: Turn, command: Play["command"], undoneTo: State | null): StoredTurn {
  return {
    command: { ...command, ...turn.resolved },
    rolls: turn.rolls,
    before: undoneTo && beforeImages(undoneTo, turn.state),
    ...(turn.implied.length > 0 && { implied: turn.implied }),
  };
}

/** Plays are undone and played again in this order. */
export function replayOrderOf(play: Play): number {
  return play.replayOrder ?? play.version;
}

export function byReplayOrder(a: { play: Play }, b: { play: Play }): number {
  return replayOrderOf(a.play) - replayOrderOf(b.play);
}

/** The version whose rules it is played under. */
export function originalVersionOf(play: Play): number {
  return play.originalVersion ?? play.version;
}

/** The plays in an entry that changed the game. */
export function playsIn(holder: Entry): PlayInEntry[] {
  const { format, events, undoes, withReplay, replaces, strikes, replayed = [], ...own } = holder;
  return [...(own.before ? [own] : []), ...replayed].map((play) => ({ play, holder }));
}

/** A replay's entry may hold thousands of plays, and each is asked for its events. */
const eventsByPlay = new WeakMap<Entry, Map<number, Event[]>>();

/** A play's own facts, without the notices of what it took back. */
export function eventsOf({ play, holder }: PlayInEntry): Event[] {
  let byPlay = eventsByPlay.get(holder);
  if (!byPlay) {
    byPlay = new Map(playsIn(holder).map((each) => [each.play.version, []]));
    for (const event of holder.events) if (event.type !== "undone") byPlay.get(event.of ?? holder.version)?.push(event);
    eventsByPlay.set(holder, byPlay);
  }
  return byPlay.get(play.version) ?? [];
}

/** The plays in a run of entries that nothing in the run has taken back, in order. */
export function playsInForce(entries: readonly Entry[]): PlayInEntry[] {
  const undone = new Set(entries.flatMap(({ undoes, replaces = [] }) => [undoes, ...replaces]));
  const struck = new Set(
    entries.flatMap(({ strikes = [] }) =>
      strikes.flatMap(({ entry, plays }) => plays.map((play) => `${entry} ${play}`)),
    ),
  );
  return (
    entries
      // An amendment whose own play alone was struck still holds the plays that it replayed.
      .filter(({ version }) => !undone.has(version) || struck.has(`${version} ${version}`))
      .flatMap(playsIn)
      .filter(({ play, holder }) => !struck.has(`${holder.version} ${play.version}`))
      .sort(byReplayOrder)
  );
}

/** The versions of all the plays that an entry takes back, but for the one that it undoes or amends. */
export function versionsReplacedBy({ undoes, replaces = [], strikes = [] }: Entry): number[] {
  return [...replaces, ...strikes.flatMap(({ plays }) => plays)].filter((version) => version !== undoes);
}

/** The command as it was sent: without its typed faces, which are on record, or what was filled in for it. */
export function asSent({ command, implied = [] }: Play): Play["command"] {
  const sent = (fields: unknown): [string, unknown][] =>
    Object.entries(fields ?? {}).filter(([field]) => !implied.includes(field));
  const { faces: _, typed, save, ...rest } = Object.fromEntries(sent(command));
  const chosen = sent(save);
  return chosen.length > 0 ? { ...rest, save: Object.fromEntries(chosen) } : rest;
}
