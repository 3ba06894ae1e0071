import type { FactOf } from "@/lib/campaign/schema/entry";
import type { SeatFact } from "@/lib/campaign/schema/seats";
import { isolated } from "./terms";

const SEAT_NEWS: Record<FactOf<"seat">["did"], string> = {
  joined: "took a seat",
  recovered: "came in by the recovery link",
  issued: "was given an API token",
  claimed: "asks to play this character",
  withdrew: "withdrew a claim",
  approved: "now plays this character",
  denied: "was refused this character",
  removed: "was removed",
};

export function describeSeatEvent(event: SeatFact): string {
  switch (event.type) {
    case "seat":
      return `${isolated(event.name)} ${SEAT_NEWS[event.did]}`;
    case "joins":
      return event.open ? "Joins opened" : "Joins closed";
    case "link":
      return `New ${event.link === "tv" ? "TV code" : `${event.link} link`}`;
  }
}
