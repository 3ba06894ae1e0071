import type { EntryView, EventView } from "@/lib/campaign/schema/view";

/** The version at which an entry belongs in the story: its own, or that of what it amends. */
export function storyPlace({ version, standsAt }: Pick<EntryView, "version" | "standsAt">): number {
  return standsAt ?? version;
}

/** An entry's own part, then each entry that it retells, under that entry's first version. */
export function tellingsIn({ replayed = [], replaces: _, ...entry }: EntryView): EntryView[] {
  const retold = new Map(replayed.map((play): [number, EntryView] => [play.version, { ...play, events: [] }]));
  const own: EntryView = { ...entry, events: [] };
  for (const { of, ...event } of entry.events) (of ? retold.get(of) : own)?.events.push(event);
  return [own, ...retold.values()];
}

/** What one entry adds to the corrected story. A reader of pages sorts all of these by `storyPlace`. */
export function inForceIn(entry: EntryView): EntryView[] {
  if (entry.undoneBy) return [];
  return (entry.replayed ? tellingsIn(entry) : [entry])
    .map((telling) => ({ ...telling, events: telling.events.filter(({ type }) => type !== "undone") }))
    .filter(({ events }) => events.length > 0);
}

/** The campaign as it would have been told with no mistake: only what is in force, each thing in its place. */
export function storyOf(entries: readonly EntryView[]): EntryView[] {
  return entries.flatMap(inForceIn).sort((a, b) => storyPlace(a) - storyPlace(b));
}

/** In a log, a notice that something was taken back carries what this reader had been told of it. */
export type LoggedEvent = EventView & { tookBack?: EventView[] };

const isAbout = (notice: EventView, { type, who }: EventView): boolean =>
  type !== "undone" && who?.id === notice.who?.id;

function withWhatItTookBack(entry: EntryView, rows: ReadonlyMap<number, EntryView>): EntryView {
  const events = entry.events.map((event): LoggedEvent => {
    if (event.type !== "undone" || event.since === "replayed") return event;
    // An amendment shows its new events, so the old ones are needed only for someone whom it no longer affects.
    if (event.amended && entry.events.some((own) => !own.of && isAbout(event, own))) return event;
    const told = rows.get(event.version)?.events ?? [];
    return { ...event, tookBack: told.filter((each) => isAbout(event, each)) };
  });
  return { ...entry, events };
}

/**
 * For a log on screen. Entries keep their order and mistakes stay struck through, but one that was played again
 * shows its latest telling and is live. That telling appears even if the first has scrolled out of `entries`.
 */
export function logOf(entries: readonly EntryView[]): (EntryView & { replayedBy?: number })[] {
  const rows = new Map<number, EntryView & { replayedBy?: number }>();
  for (const each of entries) {
    const entry = each.undoes ? withWhatItTookBack(each, rows) : each;
    if (!entry.replayed) {
      rows.set(entry.version, entry);
      continue;
    }
    const [own = entry, ...retold] = tellingsIn(entry);
    const { undoneBy, ...standing } = own;
    // A later replay takes over an undo's retellings, and the undo itself still holds.
    rows.set(own.version, own.type === "undo" ? standing : own);
    for (const telling of retold)
      rows.set(telling.version, { ...telling, replayedBy: entry.version, ...(undoneBy && { undoneBy }) });
  }
  return [...rows.values()].sort((a, b) => a.version - b.version);
}
