import type { EntryView, EventView } from "@/lib/campaign/schema/view";
import type { AnchorOutcome } from "@/lib/rules/corruption/anchoring";
import type { Cause } from "@/lib/rules/incarnum/events";
import type { Band } from "@/lib/rules/incarnum/pool";

/** A chart needs no more points than a screen has pixels. */
const MAX_POINTS = 1200;

export type Point = [version: number, incarnum: number];

/** A log, oldest first, a page at a time. */
export type Pages = AsyncIterable<EntryView[]> | Iterable<EntryView[]>;

export interface Work {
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
  works: Work[];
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

const TURNING_POINTS: EventView["type"][] = ["possessed", "released", "died", "revived", "mutation", "joinedTheVoid"];

function tell(story: Story, event: EventView, version: number): void {
  if (TURNING_POINTS.includes(event.type)) story.turningPoints.push(event);
  if (event.type === "arrived" && event.incarnum !== null) story.points.push([version, event.incarnum]);
  if (event.type === "marked") story.marks += event.marks;
  if (event.type === "band") story.bands = { first: story.bands?.first ?? event.from, last: event.to };
  if (event.type === "anchored") {
    story.works.push({ version, outcome: event.outcome, text: event.work ?? "", ability: event.ability ?? "" });
  }
  if (event.type !== "incarnum") return;
  if (story.points.length === 0) story.points.push([version - 1, event.from]);
  story.points.push([version, event.to]);
  if (event.to < event.from) story.losses[event.cause] = (story.losses[event.cause] ?? 0) + event.from - event.to;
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

/** Takes the log a page at a time, since a year of it is too much to hold. */
export async function chronicleOf(pages: Pages): Promise<Chronicle> {
  const stories = new Map<string, Story>();
  const nights: Night[] = [];
  const days: Chronicle["days"] = [];
  for await (const page of pages) {
    for (const { version, at, events, undoneBy } of page) {
      for (const event of undoneBy ? [] : events) {
        const last = nights.at(-1);
        if (event.type === "day") days.push({ version, day: event.day });
        if (event.type === "night" && event.open) nights.push({ number: event.number, at, from: version, to: null });
        if (event.type === "night" && !event.open && last) last.to = version;
        if (!event.who || event.type === "undone") continue;
        const blank = { points: [], bands: null, losses: {}, marks: 0, works: [], turningPoints: [] };
        const story = { ...(stories.get(event.who.id) ?? blank), ...event.who };
        stories.set(story.id, story);
        tell(story, event, version);
      }
    }
  }
  return { stories: [...stories.values()].map((story) => ({ ...story, points: thinned(story.points) })), nights, days };
}

export function lossesByCause({ losses }: Story): [Cause, number][] {
  return (Object.entries(losses) as [Cause, number][]).sort((a, b) => b[1] - a[1]);
}
