import type { EntryView, EventView, View } from "@/lib/campaign/schema/view";
import { allOf } from "@/lib/words/lists";
import { storyPlace } from "@/lib/words/story";
import { FATES, foeLabel } from "@/lib/words/terms";

/** One turn of the story. */
export interface Beat {
  version: number;
  kind: string;
  /** What it tells: one event for each character that it names. */
  events: EventView[];
  /** How much it matters, where a Possession is 90. */
  weight: number;
  /** `safe` is applied to all that a user typed. */
  tell(safe: (text: string) => string): string;
}

type Told = Omit<Beat, "version">;

const BEATS = 5;
/** Each further beat of one kind counts for this much of the last, so that five casts do not crowd out the foe. */
const REPEAT = 0.7;
/** A cast that takes less of what was left is an ordinary one. */
const COSTLY_CAST = 0.5;
const MOST_ROWS = 4;
const QUOTED_LETTERS = 160;

function quoted(text: string, safe: (text: string) => string): string {
  const letters = [...text.replace(/\s+/g, " ").trim()];
  return `“${safe(letters.slice(0, QUOTED_LETTERS).join("").trim())}${letters.length > QUOTED_LETTERS ? "…" : ""}”`;
}

/** Each roll on a table whose row this reader may know. The row is the event that follows the roll. */
function rowsRolled(events: EventView[]): { name: string; table: string; row: string }[] {
  return events.flatMap((roll, index) => {
    const row = events[index + 1];
    if (roll.type !== "tableRolled" || row?.type !== "tag" || !roll.who || row.who?.id !== roll.who.id) return [];
    return { name: roll.who.name, table: roll.table, row: row.text };
  });
}

/** The beat in one entry's events of one type, or null if they make none. */
function beatOf(event: EventView, events: EventView[], view: View): Told | null {
  const alike = events.filter(({ type }) => type === event.type);
  const names: Beat["tell"] = (safe) => allOf([...new Set(alike.flatMap(({ who }) => (who ? safe(who.name) : [])))]);
  const was = alike.length > 1 ? "were" : "was";
  const cast = events.find((each) => each.type === "cast");
  const spell: Beat["tell"] = (safe) => (cast?.spell ? safe(cast.spell) : `a level ${cast?.level} spell`);
  const loss = events.find((each) => each.type === "incarnum");
  const reason = events.find((each) => each.type === "reason");
  const beat = (weight: number, tell: Beat["tell"]): Told => {
    const oneEach = new Map(alike.map((each) => [each.who?.id, each]));
    return { kind: event.type, events: [...oneEach.values()], weight, tell };
  };

  switch (event.type) {
    case "joinedTheVoid":
      return beat(100, (safe) => `${names(safe)} joined the Void, ${FATES[event.magic]}.`);
    case "possessed":
      return beat(90, (safe) => {
        if (cast)
          return `${names(safe)} cast ${spell(safe)}${loss ? ` with ${loss.from} left` : ""}, and was Possessed.`;
        return `${names(safe)} ${was} Possessed${reason ? `: ${quoted(reason.text, safe)}` : "."}`;
      });
    case "died":
      return beat(90, (safe) => `${names(safe)} died.`);
    case "mutation": {
      const scars = view.characters.find(({ id }) => id === event.who?.id)?.mutations;
      const scar = scars?.find(({ atVoid }) => atVoid === event.atVoid)?.text;
      return beat(75, (safe) => `${names(safe)} suffered a Mutation${scar ? `: ${quoted(scar, safe)}` : "."}`);
    }
    case "released":
      return beat(70, (safe) => {
        const how = event.how ? `: ${quoted(event.how, safe)}` : ".";
        return `${names(safe)} was released from Possession${event.by ? ` by ${safe(event.by)}` : ""}${how}`;
      });
    case "narrated":
      // "Previously…" is last night's story, and no part of this one.
      return event.as ? null : beat(55, (safe) => quoted(event.text, safe));
    case "foes": {
      const [foe] = event.foes.toSorted((a, b) => b.cr - a.cr);
      if (!foe || !event.revealed) return null;
      const others = event.foes.length > 1 ? ", and it was not alone" : "";
      return beat(
        60 + foe.cr / 2,
        (safe) => `Out of the dark came ${foeLabel({ ...foe, name: safe(foe.name) })}${others}.`,
      );
    }
    case "reason":
      return beat(50, (safe) => quoted(event.text, safe));
    case "tableRolled": {
      const rows = rowsRolled(events).slice(0, MOST_ROWS);
      if (rows.length === 0) return null;
      return beat(66, (safe) =>
        rows.map(({ name, table, row }) => `${safe(name)} rolled on ${safe(table)}: ${quoted(row, safe)}`).join(" "),
      );
    }
    case "anchored":
      return event.work
        ? beat(40, (safe) => `${names(safe)} made a thing without magic: ${quoted(event.work ?? "", safe)}`)
        : null;
    case "incarnum": {
      const { cause, from, to } = event;
      if (cause === "taste") return beat(55, (safe) => `${names(safe)} tasted darkness, and would not fall.`);
      if (cause === "push") return beat(35, (safe) => `${names(safe)} pushed past exhaustion, from ${from} to ${to}.`);
      if (!cast || to >= from || from - to < from * COSTLY_CAST) return null;
      // A cast weighs more the larger the share of the remaining Incarnum that it took.
      const weight = 5 + (60 * (from - to)) / from;
      return beat(
        weight,
        (safe) => `${names(safe)} cast ${spell(safe)}, and it took ${from - to} of the ${from} left.`,
      );
    }
    default:
      return null;
  }
}

/** An entry makes one beat at most: its weightiest. */
export function beatIn(entry: EntryView, view: View): Beat | null {
  const { events } = entry;
  const told = events.flatMap((event) => beatOf(event, events, view) ?? []);
  const [best] = told.sort((a, b) => b.weight - a.weight);
  return best ? { ...best, version: storyPlace(entry) } : null;
}

/** The few that tell the story, in the order that they happened. */
export function bestBeats(beats: Beat[]): Beat[] {
  const counts = new Map<string, number>();
  const scored = beats
    .toSorted((a, b) => b.weight - a.weight || b.version - a.version)
    .map((beat) => {
      const earlier = counts.get(beat.kind) ?? 0;
      counts.set(beat.kind, earlier + 1);
      return { beat, score: beat.weight * REPEAT ** earlier };
    });
  const best = scored.sort((a, b) => b.score - a.score).slice(0, BEATS);
  return best.map(({ beat }) => beat).sort((a, b) => a.version - b.version);
}
