import { bandOf } from "@/lib/rules/incarnum/bands";
import { WHISPER_LABEL } from "@/lib/rules/incarnum/saving-throw";
import type { Event, Sight } from "../schema/entry";
import type { EventView } from "../schema/view";

/**
 * From most public to most private. A reader is described by the last of these that they may see, so an "all" reader
 * sees only bands.
 */
export const SIGHTS = ["all", "exact", "owner", "dm"] as const satisfies Sight[];

export function isPublic({ sight }: Pick<Event, "sight">): boolean {
  return sight === "all" || sight === "exact";
}

export function isInSight(reader: Sight, event: Event): boolean {
  // Only those who were above a new maximum lose any, so the line itself gives away a number.
  if (reader === "all" && event.type === "incarnum" && event.cause === "maximum") return false;
  return SIGHTS.indexOf(event.sight) <= SIGHTS.indexOf(reader);
}

/** A Whisper, a private loss and a secret trigger look alike from outside: the number moves, and that is all. */
function withoutCause(event: EventView): EventView {
  const { trigger: _, ...bare } = event;
  if (bare.type !== "incarnum") return bare;
  const { rolled, halved, times, changes, ...moved } = bare;
  return { ...moved, cause: moved.to > moved.from ? "adjustment" : "narrative", amount: moved.to - moved.from };
}

/** What a tag made of a DC would give the DC away. */
function withoutDc({ changes: _, ...save }: EventView & { type: "save" }): EventView {
  return { ...save, dc: null };
}

/** An event that is in this reader's sight, as they are told it. */
export function eventView(reader: Sight, stored: Event): EventView {
  const { sight, masked, secret, behind, toldAt, hiddenFrom, ...event } = stored;
  if (reader === "dm") return event;
  const isOwn = !event.who || reader === "owner";
  const told = event.type === "save" && masked ? withoutDc(event) : event;
  const seen = secret || (masked && !isOwn) ? withoutCause(told) : told;
  if (isOwn) return seen;

  const bandsOnly = reader === "all";
  if (seen.type === "arrived" && bandsOnly) return { ...seen, incarnum: null };
  if (seen.type === "save") {
    const extras = seen.extras.map((extra) => (extra.label === WHISPER_LABEL ? { ...extra, label: "bonus" } : extra));
    return { ...seen, extras };
  }
  if (seen.type !== "incarnum" || !bandsOnly) return seen;
  const { who, cause, from, to, max, trigger, of } = seen;
  return {
    type: "band",
    who,
    cause,
    from: bandOf(from, max),
    to: bandOf(to, max),
    ...(trigger && { trigger }),
    ...(of && { of }),
  };
}
