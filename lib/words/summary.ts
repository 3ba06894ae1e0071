import { hasTrait } from "@/lib/campaign/event-traits";
import type { Subject } from "@/lib/campaign/schema/entry";
import type { EntryView, EventView } from "@/lib/campaign/schema/view";
import { sum } from "@/lib/dice/dice";
import { AUTHORS } from "@/lib/rules/pack/numbers";
import { describeEvent } from "./event-wording";
import { type LoggedEvent, tellingsIn } from "./story";
import { BAND_NAMES, CAUSES, isolated, type Systems, spellName } from "./terms";
import { firstOf, gravestIn, type Verdict, verdictOf } from "./verdict";

/** What one entry says about one character, or about the table. Every screen and bridge tells it from this. */
export interface Summary {
  who: Subject | null;
  verdict: Verdict | null;
  /** The spell, reason or rule, and then each trigger that it set off. */
  cause: string;
  /** The change in Incarnum, where this reader may know it. */
  change: number | null;
  /** The outcome and then its cause: "Saved, lost 7 (Fireball)". Null where nothing was won or lost. */
  headline: string | null;
  /** What the headline leaves unsaid. */
  notes: string[];
  /** Every event with its arithmetic. */
  working: string[];
  grave: boolean;
}

function isFiller(event: EventView): boolean {
  if (event.type === "undone") return event.since === "replayed";
  if (event.type === "band") return event.cause === "longRest" && event.from === event.to;
  return (
    event.type === "incarnum" &&
    event.cause === "longRest" &&
    event.from === (event.max ?? AUTHORS.maxIncarnum) &&
    event.to === event.from
  );
}

function causeOf(events: readonly EventView[], settings: Systems): string {
  const own = events.filter(({ trigger }) => !trigger);
  const [cast, save] = [firstOf(own, "cast"), firstOf(own, "save")];
  const moved = firstOf(own, "incarnum") ?? firstOf(own, "band");
  const cause =
    (cast && spellName(cast, settings)) ??
    firstOf(own, "reason")?.text ??
    (moved && CAUSES[moved.cause]) ??
    (save && `${save.ability.toUpperCase()} save`) ??
    (firstOf(own, "hitDie") && "Hit Die");
  const causes = new Set([cause, ...events.map(({ trigger }) => trigger)]);
  return [...causes].flatMap((each) => (each ? isolated(each) : [])).join(", ");
}

function headlineOf(
  events: readonly EventView[],
  verdict: Verdict | null,
  change: number,
  cause: string,
): string | null {
  const band = events.findLast((event) => event.type === "band");
  const moved = band
    ? `${band.from === band.to ? "still" : "now"} ${BAND_NAMES[band.to]}`
    : change !== 0 && `${change < 0 ? "lost" : "regained"} ${Math.abs(change)}`;
  if (verdict?.implied && firstOf(events, "cast")) return [`Cast ${cause}`, moved].filter(Boolean).join(", ");
  const outcome = [!verdict?.implied && verdict?.title, moved].filter(Boolean).join(", ");
  return outcome ? `${outcome.charAt(0).toUpperCase()}${outcome.slice(1)}${cause && ` (${cause})`}` : null;
}

const IN_EVERY_HEADLINE: EventView["type"][] = [
  "cast",
  "save",
  "incarnum",
  "band",
  "hitDie",
  "reason",
  "triggered",
  "tableRolled",
];

function isInHeadline(event: EventView, gravest: EventView["type"] | undefined): boolean {
  if (event.type === "concentration") return event.did === "began";
  // These two have more to tell than their titles do.
  if (event.type === "joinedTheVoid" || (event.type === "released" && (event.by || event.how))) return false;
  return event.type === gravest || IN_EVERY_HEADLINE.includes(event.type);
}

/** A number alone says nothing on a phone, so what was taken back is named too. */
function inWords(event: LoggedEvent, settings: Systems): string {
  const [first] = event.tookBack ?? [];
  const what = first && (causeOf(event.tookBack ?? [], settings) || describeEvent(first, settings));
  return describeEvent(event, settings) + (what ? ` (${what})` : "");
}

/** Of events that are all about one character, or all about the table. */
export function summarize(events: readonly EventView[], settings: Systems): Summary {
  const moves = events.filter((event) => event.type === "incarnum");
  const change = sum(moves.map(({ from, to }) => to - from));
  const [verdict, cause, gravest] = [verdictOf(events, change), causeOf(events, settings), gravestIn(events)];
  const headline = headlineOf(events, verdict, change, cause);
  const told = (event: EventView): string => inWords(event, settings);
  return {
    who: events[0]?.who ?? null,
    verdict,
    cause,
    change: moves.length > 0 ? change : null,
    headline,
    notes: events.filter((event) => !headline || !isInHeadline(event, gravest)).map(told),
    working: events.map(told),
    grave: events.some(({ type }) => hasTrait(type, "grave")),
  };
}

/** The entries that a replay retells are left out: `logOf` and `storyOf` give those in their own places. */
export function summariesOf(entry: EntryView, settings: Systems): Summary[] {
  const own = entry.undoes || entry.replayed ? (tellingsIn(entry)[0]?.events ?? []) : entry.events;
  const news = own.filter((event) => !isFiller(event));
  const byCharacter = new Map<string | undefined, EventView[]>();
  for (const event of news.length > 0 ? news : own) {
    const events = byCharacter.get(event.who?.id) ?? [];
    events.push(event);
    byCharacter.set(event.who?.id, events);
  }
  return [...byCharacter.values()].map((events) => summarize(events, settings));
}

/** For a reader across the room: what came of it, with none of the arithmetic. */
export function briefLine({ headline, notes }: Summary): string {
  return [headline ?? [], notes].flat().join(". ");
}

/** Enough for whoever asks about an entry, and the DM, to know which one is meant. */
export function briefFor(characterId: string, { events }: EntryView, settings: Systems): string {
  return briefLine(
    summarize(
      events.filter(({ who }) => who?.id === characterId),
      settings,
    ),
  );
}

/** The word that a line of working opens with, unless the number beside it says as much. */
export function leadOf({ verdict }: Summary): string | null {
  return verdict && !verdict.implied ? verdict.title : null;
}

/** Merges the summaries for which `line` gives the same text, and lists their names together. */
export function grouped(
  summaries: readonly Summary[],
  line: (summary: Summary) => string,
): (Summary & { names: string; ids: string[] })[] {
  const groups = new Map<string, Summary & { names: string; ids: string[] }>();
  for (const summary of summaries) {
    const { who } = summary;
    const { names, ids = [] } = groups.get(line(summary)) ?? {};
    groups.set(line(summary), {
      ...summary,
      names: [names, who?.name].filter(Boolean).join(", "),
      ids: who ? [...ids, who.id] : ids,
    });
  }
  return [...groups.values()];
}
