import type { Event } from "../schema/entry";
import type { EntryView } from "../schema/view";

/** Plays that a later entry took out of a replay. */
export interface Strike {
  by: number;
  plays: number[];
}

/** What a later correction said of one of an entry's plays. */
export interface LaterNotices {
  play: number;
  by: number;
  notices: Event[];
}

/** What the ledger knows of an entry from those after it. */
export interface TakenBack {
  undoneBy?: number | null;
  strikes?: Strike[];
  /** Oldest first. */
  notices?: LaterNotices[];
}

/**
 * An entry as it reads once some of its plays have been taken back. Those that it replayed leave it, and it reads as
 * undone only when none is left. So a sum over the entries with no `undoneBy` counts each event once.
 */
export function withoutStruckPlays(entry: EntryView, struckBy: (play: number) => number | undefined): EntryView {
  const { replayed = [], ...bare } = entry;
  const own = struckBy(entry.version);
  const left = replayed.filter(({ version }) => !struckBy(version));
  if (entry.undoneBy || (!own && left.length === replayed.length)) return entry;

  // If some of an amendment's replayed plays outlive its own play, the entry cannot be shown as undone as a whole. So
  // its own events are removed instead.
  const ownLeaves = own && replayed.some(({ version }) => (struckBy(version) ?? Infinity) > own);
  const { amendable: _, undoable, ...emptied } = bare;
  return {
    ...(ownLeaves ? { ...emptied, ...(undoable !== undefined && { undoable: false }) } : bare),
    events: entry.events.filter(({ of, type }) => (of ? !struckBy(of) : type === "undone" || !ownLeaves)),
    ...(left.length > 0 ? { replayed: left } : own && { undoneBy: own }),
  };
}
