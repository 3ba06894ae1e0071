import { hasTrait } from "@/lib/campaign/event-traits";
import type { Subject } from "@/lib/campaign/schema/entry";
import type { EntryView, EventView } from "@/lib/campaign/schema/view";
import type { AnchorOutcome } from "@/lib/rules/corruption/events";
import type { Band } from "@/lib/rules/incarnum/bands";
import type { Cause } from "@/lib/rules/incarnum/events";
import { inForceIn, storyPlace } from "@/lib/words/story";

/** A chart needs no more points than a screen has pixels. */
const MAX_POINTS = 1200;

export type Point = [version: number, incarnum: number];

/** A log, oldest first, a page at a time. */
export type Pages = AsyncIterable<EntryView[]> | Iterable<EntryView[]>;

export interface AnchoringWork {
  version: number;
  outcome: AnchorOutcome;
  text: string;
  ability: string;
}

/** One character's story, from the entries that this reader may see and that are still in force. */
export interface Story {
  id: string;
  name: string;
  points: Point[];
  /** In place of points, where only bands are shown. */
  bands: { first: Band; last: Band } | null;
  losses: Partial<Record<Cause, number>>;
  marks: number;
  works: AnchoringWork[];
  turningPoints: EventView[];
}

export interface Night {
  number: number;
  at: string;
  from: number;
  to: number | null;
}

export interface Chronicle {
  stories: Story[];
  nights: Night[];
  days: { version: number; day: number }[];
}

/** Which part of the story to tell, as places in it. `each` is shown every entry that is told. */
export interface Reading {
  from?: number;
  to?: number;
  each?(entry: EntryView): void;
}

/** One character's events, as little of each as the story needs, until they can be put in order. */
interface Thread {
  who: Subject;
  /** Where it begins: a place, and a fraction for which event there. */
  first: number;
  /** The latest place that it has reached. */
  last: number;
  moves: [place: number, from: number | null, to: number][];
  others: [place: number, event: EventView][];
  losses: Story["losses"];
  marks: number;
}

function follow(thread: Thread, event: EventView, place: number): void {
  if (event.type === "arrived" && event.incarnum !== null) thread.moves.push([place, null, event.incarnum]);
  if (event.type === "marked") thread.marks += event.marks;
  if (event.type === "band" || event.type === "anchored" || hasTrait(event.type, "turningPoint"))
    thread.others.push([place, event]);
  if (event.type !== "incarnum") return;
  thread.moves.push([place, event.from, event.to]);
  if (event.to < event.from) thread.losses[event.cause] = (thread.losses[event.cause] ?? 0) + event.from - event.to;
}

const byPlace = ([a]: [number, ...unknown[]], [b]: [number, ...unknown[]]): number => a - b;

function storyFrom({ who, moves, others, losses, marks }: Thread): Story {
  const points = moves.sort(byPlace).map(([place, , to]): Point => [place, to]);
  const [start, before] = moves[0] ?? [];
  if (start && typeof before === "number") points.unshift([start - 1, before]);
  const events = others.sort(byPlace).map(([, event]) => event);
  const bands = events.filter((event) => event.type === "band");
  const [first, last] = [bands[0], bands.at(-1)];
  return {
    ...who,
    points: thinned(points),
    bands: first && last ? { first: first.from, last: last.to } : null,
    losses,
    marks,
    works: others.flatMap(([version, event]) =>
      event.type === "anchored"
        ? { version, outcome: event.outcome, text: event.work ?? "", ability: event.ability ?? "" }
        : [],
    ),
    turningPoints: events.filter(({ type }) => hasTrait(type, "turningPoint")),
  };
}

function calendarFrom(marks: [place: number, event: EventView, at: string][]): Omit<Chronicle, "stories"> {
  const nights: Night[] = [];
  const days: Chronicle["days"] = [];
  for (const [version, event, at] of marks.sort(byPlace)) {
    const last = nights.at(-1);
    if (event.type === "day") days.push({ version, day: event.day });
    if (event.type === "night" && event.open) nights.push({ number: event.number, at, from: version, to: null });
    if (event.type === "night" && !event.open && last) last.to = version;
  }
  return { nights, days };
}

/** Keeps the ends, and each stretch's highest and lowest point, so that no Possession is smoothed away. */
function thinned(points: Point[]): Point[] {
  const stretch = Math.ceil((2 * points.length) / MAX_POINTS);
  if (stretch <= 2) return points;
  const kept = new Set([points[0], points.at(-1)]);
  for (let start = 0; start < points.length; start += stretch) {
    const byValue = points.slice(start, start + stretch).sort((a, b) => a[1] - b[1]);
    kept.add(byValue[0]).add(byValue.at(-1));
  }
  return points.filter((point) => kept.has(point));
}

/**
 * The corrected story: a mistake is left out, and what was amended or played again is told where it first happened.
 * So the pages must run to the end of the log, even to tell an early part. A year of it is too much to hold at once.
 */
export async function chronicleOf(pages: Pages, { from = 0, to = Infinity, each }: Reading = {}): Promise<Chronicle> {
  const threads = new Map<string, Thread>();
  const calendar: Parameters<typeof calendarFrom>[0] = [];

  function tell(entry: EntryView, inOrder: boolean): void {
    const place = storyPlace(entry);
    if (place < from || place > to) return;
    each?.(entry);
    for (const [index, event] of entry.events.entries()) {
      const { who } = event;
      if (event.type === "day" || event.type === "night") calendar.push([place, event, entry.at]);
      if (!who) continue;
      const first = place + index / entry.events.length;
      const thread = threads.get(who.id) ?? { who, first, last: 0, moves: [], others: [], losses: {}, marks: 0 };
      threads.set(who.id, thread);
      thread.first = Math.min(thread.first, first);
      if (place >= thread.last) Object.assign(thread, { who, last: place });
      follow(thread, event, inOrder ? place : thread.last);
    }
  }

  for await (const page of pages) {
    // An amendment with no replay starts from the numbers of its own time, so a chart must take it after them.
    for (const entry of page) {
      for (const telling of inForceIn(entry)) tell(telling, entry.withReplay ?? entry.replayed !== undefined);
    }
  }
  const stories = [...threads.values()].sort((a, b) => a.first - b.first).map(storyFrom);
  return { stories, ...calendarFrom(calendar) };
}

export function lossesByCause({ losses }: Story): [Cause, number][] {
  return (Object.entries(losses) as [Cause, number][]).sort((a, b) => b[1] - a[1]);
}
