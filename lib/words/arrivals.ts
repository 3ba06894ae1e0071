import type { EntryView } from "@/lib/campaign/schema/view";

/** A new player takes a seat and then adds a character, which are two entries. For the DM's log, the second says both. */
export function withoutSeatingOfArrivals<Row extends EntryView>(log: readonly Row[]): Row[] {
  const seatings = new Map<string, Row>();
  const repeated = new Set<Row | undefined>();
  for (const entry of log) {
    const { actor, events } = entry;
    if (actor?.role !== "player") continue;
    if (events.some(({ type }) => type === "arrived")) repeated.add(seatings.get(actor.name));
    else if (events.length === 1 && events[0]?.type === "seat" && events[0].did === "joined")
      seatings.set(events[0].name, entry);
  }
  return log.filter((entry) => !repeated.has(entry));
}
