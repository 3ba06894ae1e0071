import type { FactOf } from "@/lib/campaign/schema/entry";
import type { EntryView, EventView } from "@/lib/campaign/schema/view";
import { RULINGS } from "@/lib/rules/pack/rulings";
import { inForceIn, storyPlace } from "@/lib/words/story";

// Plays can be sorted only once the whole log has been read, so each is first cut down to the facts that are counted.

type Of<Type extends EventView["type"]> = Extract<EventView, { type: Type }>;

export type Counted = { who?: string } & (
  | { type: "cast"; level: number; holy: boolean; waived: boolean }
  | { type: "strainSave"; made: boolean; chance: number }
  | { type: "moved"; cause: Of<"incarnum">["cause"]; trigger?: string; by: number }
  | { type: "hitDie"; total: number }
  | { type: "marked"; marks: number }
  | { type: "fired" | "tagUsed"; name: string }
  | { type: "barred"; why: "possessed" | "dead" | "void" | "away" | "retired"; on: boolean }
  | { type: "arrived" | "mutation" | "rested" }
  | FactOf<"day" | "foes" | "rules" | "settings">
);

export interface CountedPlay {
  place: number;
  version: number;
  /** It is a tap on a house rule's button, which no forecast makes. */
  isTap: boolean;
  facts: Counted[];
}

/** The settings that change what the rules do. */
const RULE_SETTINGS: readonly string[] = [...RULINGS, "systems"];

/** The chance that the d20 was enough, given everything else that was added to it. */
function chanceOf({ dc, total, kept, mode }: Of<"save">): number {
  const single = Math.max(0, Math.min(20, 21 - ((dc ?? 0) - (total - kept)))) / 20;
  return mode === "normal" ? single : mode === "advantage" ? 1 - (1 - single) ** 2 : single ** 2;
}

function tagsUsedIn(event: EventView): string[] {
  if (event.type === "cast") return event.tags ?? [];
  if (event.type === "tag") return event.did === "added" ? [event.text] : [];
  return event.type === "incarnum" || event.type === "save" ? (event.changes?.map(({ tag }) => tag) ?? []) : [];
}

function factIn(event: EventView, isCast: boolean): Counted | false {
  switch (event.type) {
    case "cast":
      return { type: "cast", level: event.level, holy: event.holy !== null, waived: event.waived };
    case "save":
      return isCast && !event.trigger && { type: "strainSave", made: event.succeeded, chance: chanceOf(event) };
    case "incarnum":
      return { type: "moved", cause: event.cause, trigger: event.trigger, by: event.to - event.from };
    case "hitDie":
      return { type: "hitDie", total: event.total };
    case "marked":
      return { type: "marked", marks: event.marks };
    case "triggered":
      return { type: "fired", name: event.name };
    case "possessed":
    case "released":
      return { type: "barred", why: "possessed", on: event.type === "possessed" };
    case "died":
    case "revived":
      return { type: "barred", why: "dead", on: event.type === "died" };
    case "joinedTheVoid":
      return { type: "barred", why: "void", on: true };
    case "placed":
      if (event.as === "away" || event.as === "present")
        return { type: "barred", why: "away", on: event.as === "away" };
      if (event.as === "hidden" || event.as === "shown") return event.as === "shown" && { type: "arrived" };
      return { type: "barred", why: "retired", on: event.as === "retired" };
    case "arrived":
    case "mutation":
      return { type: event.type };
    case "shortRest":
      return event.open && { type: "rested" };
    case "settings": {
      const changes = event.changes.filter(({ field }) => RULE_SETTINGS.includes(field));
      return changes.length > 0 && { type: "settings", changes };
    }
    case "day":
    case "foes":
    case "rules":
      return event as FactOf<typeof event.type>;
    default:
      return false;
  }
}

/** What one entry adds to the count. */
export function countedIn(entry: EntryView): CountedPlay[] {
  return inForceIn(entry).flatMap((told) => {
    const isCast = told.events.some(({ type }) => type === "cast");
    const facts: Counted[] = [];
    for (const event of told.events) {
      const fact = factIn(event, isCast);
      if (fact) facts.push({ ...fact, who: event.who?.id });
    }
    for (const name of new Set(told.events.flatMap(tagsUsedIn))) facts.push({ type: "tagUsed", name });
    const play = { place: storyPlace(told), version: told.version, isTap: told.type === "useTrigger", facts };
    return facts.length > 0 ? play : [];
  });
}
