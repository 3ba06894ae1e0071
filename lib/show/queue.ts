import { briefly, type Moment } from "./moment";
import { lengthOf } from "./timing";

export interface Queued {
  key: string;
  /** Of the entry that it comes from. */
  version: number;
  moment: Moment;
  /** Shown briefly, to work off a pile. */
  hurried: boolean;
  /** Shown without motion: it is hurried, or it is a banner behind another, whose short time is better spent being read. */
  still: boolean;
}

/** The first is on the screen. */
export type Queue = readonly Queued[];

/**
 * With more entries than this waiting, the queue is a pile and is hurried. A party that rolls at once stays below it.
 */
const MOST_WAITING = 5;
const KEPT_OF_A_PILE = { banners: 2, others: 3 };
const HURRIED_MS = { banner: 500, other: 1000 };
const STILL_BANNER_MS = 700;
const BRIEF_MS = 2500;
const HOLD_WHEN_AWAITED = 0.4;

function entriesWaiting([first, ...rest]: Queue): number {
  return new Set(rest.map(({ version }) => version).filter((version) => version !== first?.version)).size;
}

/** Shortens a pile. Banners are dropped first and words next, so that a Possession outlasts any number of casts. */
function thinned(waiting: Queue): Queue {
  const ofKind = (...kinds: Moment["kind"][]): Queued[] => waiting.filter(({ moment }) => kinds.includes(moment.kind));
  const banners = ofKind("banner", "ordeal");
  const lesser = ofKind("words", "dawn");
  const grave = waiting.filter((each) => !banners.includes(each) && !lesser.includes(each));
  const kept = [...banners.slice(-KEPT_OF_A_PILE.banners), ...[...lesser, ...grave].slice(-KEPT_OF_A_PILE.others)];
  return waiting.filter((each) => kept.includes(each));
}

function hurry(queued: Queued): Queued {
  return { ...queued, moment: briefly(queued.moment), hurried: true, still: true };
}

/** Adds an entry's moments. Once a pile has formed, whatever joins it is hurried too. */
export function enqueue(queue: Queue, version: number, moments: Moment[]): Queue {
  const added = moments.map((moment, index) => ({
    key: `${version} ${moment.kind} ${index}`,
    version,
    moment,
    hurried: false,
    still: moment.kind === "banner" && queue.at(-1)?.moment.kind === "banner",
  }));
  const [first, ...waiting] = [...queue, ...added];
  if (!first || added.length === 0) return queue;
  const piled = entriesWaiting([first, ...waiting]) > MOST_WAITING || waiting.some(({ hurried }) => hurried);
  return piled ? [first, ...thinned(waiting)].map(hurry) : [first, ...waiting];
}

/** How long the first moment stays on the screen, from its start, given what waits behind it. */
export function timeOnScreen(queue: Queue, brief: boolean): number {
  const [first] = queue;
  if (!first) return 0;
  if (first.hurried) return first.moment.kind === "banner" ? HURRIED_MS.banner : HURRIED_MS.other;
  const { moves, holds } = lengthOf(first.moment);
  const held = holds * (entriesWaiting(queue) > 0 ? HOLD_WHEN_AWAITED : 1);
  const full = first.still ? Math.max(held, STILL_BANNER_MS) : moves + held;
  return brief && first.moment.kind !== "words" ? Math.min(full, BRIEF_MS) : full;
}
