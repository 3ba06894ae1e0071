import type { CharacterView, EventView } from "@/lib/campaign/schema/view";
import { ANCHOR_NAMES, CAUSES, counted, type Systems, signed, spellName, tagLabel } from "@/lib/words/terms";
import { changesInWords } from "@/lib/words/working";
import type { RollResult } from "./moment";
import { thrownIn } from "./thrown";

function titleOf(event: EventView, settings: Systems): string | null {
  switch (event.type) {
    case "cast":
      return spellName(event, settings);
    case "triggered":
      return event.name;
    case "tableRolled":
      return event.table;
    case "incarnum":
    case "band":
      if (event.cause === "maximum") return null;
      if (event.cause === "adjustment") return "A turn of fortune";
      return event.cause === "narrative" ? "The dark takes its due" : CAUSES[event.cause];
    case "hitDie":
      return "A Hit Die";
    case "marked":
      return event.cause === "fumble" ? "A Fumble" : "Corruption";
    case "anchored":
      return "An Act of Anchoring";
    default:
      return null;
  }
}

function noteOf(event: EventView): string | null {
  switch (event.type) {
    case "cast":
      return event.holy ? "Holy: no Strain" : event.waived ? "No Strain" : null;
    case "marked":
      return `${counted(event.marks, "mark")} of Corruption`;
    case "anchored":
      return event.to > event.from ? `Integrity ${event.from} to ${event.to}` : ANCHOR_NAMES[event.outcome];
    case "tag":
      return event.did === "added" || event.did === "told" ? tagLabel(event) : null;
    case "unmarked":
      return `Integrity ${event.from} to ${event.to}`;
    case "hp":
      return event.trigger && event.to !== event.from ? `${signed(event.to - event.from)} HP` : null;
    case "save":
    case "incarnum":
      return event.changes ? changesInWords(event.changes) : null;
    case "concentration":
      return event.did === "failed" ? `${event.spell} is broken` : null;
    case "exhaustion":
      return event.pushed ? `Exhaustion ${event.to}` : null;
    default:
      return null;
  }
}

function toneOf(events: EventView[], save: RollResult["save"], change: number): RollResult["tone"] {
  if (save) return save.succeeded ? "good" : "bad";
  if (change !== 0) return change < 0 ? "bad" : "good";
  if (events.some(({ type }) => type === "marked")) return "void";
  return events.some((event) => event.type === "anchored" || (event.type === "cast" && event.holy)) ? "holy" : null;
}

/** Sums up one character's events in one entry, or gives null if none is worth showing on the board. */
export function resultOf(who: CharacterView, events: EventView[], settings: Systems): RollResult | null {
  // A save that a trigger calls for after a Holy cast, say, is not the cast's own.
  const save =
    events.filter((event) => event.type === "save").find(({ trigger }) => trigger === events[0]?.trigger) ?? null;
  const title =
    // A step from someone else's trigger goes by that trigger's name.
    events[0]?.trigger ??
    events.map((event) => titleOf(event, settings)).find(Boolean) ??
    (save && `${save.ability.toUpperCase()} save`);
  if (!title) return null;
  const moves = events.filter((event) => event.type === "incarnum");
  const [first, last] = [moves[0], moves.at(-1)];
  return {
    who,
    title,
    save,
    d20s: thrownIn(save ? [save] : []),
    dice: thrownIn(events.filter(({ type }) => type !== "save")),
    incarnum: first && last ? { from: first.from, to: last.to, halved: first.halved ?? false } : null,
    band: events.findLast((event) => event.type === "band")?.to ?? null,
    // Nobody knows a trigger's DC by heart, and it may move from one try to the next.
    notes: [...(save?.trigger && save.dc ? [`DC ${save.dc}`] : []), ...events.flatMap((event) => noteOf(event) ?? [])],
    tone: toneOf(events, save, first && last ? last.to - first.from : 0),
  };
}
