import { sum } from "@/lib/dice/dice";
import type { Entry, Event } from "../schema/entry";
import type { State } from "../state";

// Format 2 only adds. These values are what format 1 meant, and must not follow any later default.

const CHARACTER = {
  concentrationAnswers: [],
  portrait: null,
  maxIncarnum: 100,
  concentration: null,
  concentratingOn: [],
  slotsUsed: {},
  restDone: false,
  maxIntegrity: 6,
  spareAnchors: 0,
  tags: [],
  bears: [],
  triggerUses: [],
};

const ADDED: Partial<Record<keyof State, object>> = {
  characters: CHARACTER,
  settings: { concentration: false, slots: false },
  library: { scenes: [], openScene: null },
  stage: { staging: "full" },
};

export function recordFromFormat1(kind: keyof State, data: object): object {
  if (kind !== "veils") return { ...ADDED[kind], ...data };
  const { since, shown } = data as { since?: unknown; shown?: object | null };
  return { withheld: since, ...data, shown: shown && { ...CHARACTER, ...shown } };
}

/** A push that multiplied did not say by what. Its levels were consecutive, so the gain gives the first. */
function withMultipliers(event: Event): Event {
  if (
    event.type !== "incarnum" ||
    event.cause !== "push" ||
    !event.rolled?.total ||
    event.rolled.total === event.amount
  )
    return event;
  const { rolls, total } = event.rolled;
  const first = Math.round((event.amount - sum(rolls.map((roll, index) => roll.total * index))) / total);
  return { ...event, times: rolls.map((_, index) => first + index) };
}

export function entryFromFormat1<Stored extends Pick<Entry, "events">>(entry: Stored): Stored {
  return { ...entry, events: entry.events.map(withMultipliers) };
}
