import { withoutStruckPlays } from "@/lib/campaign/history/strikes";
import type { EntryView, View } from "@/lib/campaign/schema/view";
import { applyPatch, type PatchStep } from "@/lib/protocol/patch";
import { sightOf } from "@/lib/protocol/sight";
import type { Change, LogPage } from "@/lib/protocol/wire";

/** A screen keeps the log of this many versions. The Chronicle reads the rest on demand. */
export const LOG_WINDOW = 300;

/** One screen's copy of the campaign. It applies what the server sends, and works out no rules. */
export interface Replica {
  version: number;
  view: View;
  entries: EntryView[];
  /** The log has no holes up to this version. */
  logTo: number;
}

/** A copy whose log is still to be read. */
export function replicaOf(version: number, view: View): Replica {
  return { version, view, entries: [], logTo: Math.max(0, version - LOG_WINDOW) };
}

export function withView(replica: Replica, version: number, view: View): Replica {
  if (version <= replica.version) return replica;
  const logTo = sightOf(view) === sightOf(replica.view) ? replica.logTo : 0;
  // What is older is never read again, so keeping it would leave a hole after a long sleep.
  const floor = Math.max(0, version - LOG_WINDOW);
  const entries = replica.entries.filter((entry) => entry.version > floor);
  return { ...replica, version, view, entries, logTo: Math.max(floor, logTo) };
}

/** The plays that an entry takes back: the one that it undoes or amends, and those that it plays again. */
function struckOutBy({ events, replaces = [] }: EntryView): number[] {
  return [...events.flatMap((event) => (event.type === "undone" ? event.version : [])), ...replaces];
}

/** Takes all that there is to see in the versions after `after`, up to the page's end. */
export function withLog(
  replica: Replica,
  after: number,
  { entries, until }: Pick<LogPage, "entries" | "until">,
): Replica {
  const kept = replica.entries.filter(({ version }) => version <= after || version > until);
  const all = [...kept, ...entries].sort((a, b) => a.version - b.version);
  // Latest first, so that each entry meets only what came after it. An undo can bring back a play that was struck.
  const struckBy = new Map<number, number>();
  const standing = all.toReversed().map((entry) => {
    const now = withoutStruckPlays(entry, (play) => struckBy.get(play));
    for (const play of struckOutBy(entry)) struckBy.set(play, entry.version);
    return now;
  });
  return {
    ...replica,
    entries: standing.reverse().filter(({ events }) => events.length > 0),
    logTo: after <= replica.logTo ? Math.max(replica.logTo, until) : replica.logTo,
  };
}

/** A late copy must not replace what a newer read of the log has said about that version. */
export function withEntry(replica: Replica, version: number, entry: EntryView | undefined): Replica {
  if (version <= replica.logTo) return replica;
  // The usual case needs no merge: the next entry in order, which strikes out no other.
  const isNext = version === replica.logTo + 1 && version > (replica.entries.at(-1)?.version ?? 0);
  if (isNext && entry?.events.length && struckOutBy(entry).length === 0) {
    return { ...replica, entries: [...replica.entries, entry], logTo: version };
  }
  return withLog(replica, version - 1, { entries: entry ? [entry] : [], until: version });
}

/** A patch fits only the version just before it. Anything else leaves the replica behind, and it must catch up. */
export function withChange(replica: Replica, { version, patch, entry }: Change): Replica {
  if (!patch || version !== replica.version + 1) return replica;
  const view = patched(replica.view, patch);
  return view ? withEntry(withView(replica, version, view), version, entry) : replica;
}

/** Null where it does not fit, as when a restored backup has given this version another history. */
function patched(view: View, patch: PatchStep[]): View | null {
  try {
    return applyPatch(view, patch);
  } catch {
    return null;
  }
}
