import type { Settings } from "@/lib/campaign/schema/settings";
import type { EventView } from "@/lib/campaign/schema/view";
import type { Cause } from "@/lib/rules/incarnum/events";
import { BAND_NAMES, CAUSES, counted, isolated } from "./terms";
import { describeEvent } from "./wording";

/** The rest of the line tells of these, if anything does. */
const UNNAMED: Cause[] = ["strain", "narrative", "adjustment", "trigger"];

const because = (cause: Cause, text: string): string => (UNNAMED.includes(cause) ? text : `${CAUSES[cause]}: ${text}`);

function moved(by: number): string {
  return by === 0 ? "No change" : `${by < 0 ? "Lost" : "Regained"} ${Math.abs(by)}`;
}

/** One event for a reader across the room: what came of it, with none of the log's working. */
export function headlineOf(event: EventView, settings: Pick<Settings, "systems">): string {
  switch (event.type) {
    case "cast":
      if (!event.spell) return describeEvent(event, settings);
      return `Cast ${isolated(event.spell)}${event.holy ? ", a Holy spell" : ""}`;
    case "save":
      return event.succeeded ? "Saved" : "Failed the save";
    case "incarnum":
      return because(event.cause, moved(event.to - event.from));
    case "band":
      return because(event.cause, `${event.from === event.to ? "Still" : "Now"} ${BAND_NAMES[event.to]}`);
    case "hitDie":
      return `Rolled ${event.total} on a Hit Die`;
    case "marked":
      return `${event.cause === "fumble" ? "Fumbled, and took" : "Took"} ${counted(event.marks, "mark")} of Corruption`;
    case "mutation":
      return "Suffered a Mutation";
    default:
      return describeEvent(event, settings);
  }
}
