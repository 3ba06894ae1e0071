import type { FactOf, Subject } from "@/lib/campaign/schema/entry";
import type { SeatFact } from "@/lib/campaign/schema/seats";
import { REGATHER_MINUTES } from "@/lib/campaign/seats/seat-access";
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
  signedOut: "was signed out on the old device",
  kept: "was not moved, and stays on the old device",
  offeredPairing: "asked for a Foundry pairing code",
  paired: "paired with Foundry",
  unpaired: "was unpaired from Foundry",
};

/** For a seat that goes by the very character's name, which would otherwise be said twice. */
const CLAIM_NEWS: Partial<typeof SEAT_NEWS> = {
  claimed: "A new device asks for this character",
  approved: "Moved to the new device",
  denied: "The new device was refused",
};

const DISCORD_NEWS: Record<FactOf<"discord">["did"], string> = {
  connected: "Discord connected",
  changed: "Changed what goes to Discord",
  disconnected: "Discord disconnected",
  stopped: "Discord no longer has the webhook, so posting has stopped",
  recap: "Recap sent to Discord",
};

export function describeSeatEvent(event: SeatFact & { who?: Subject }): string {
  switch (event.type) {
    case "seat":
      return (
        (event.name === event.who?.name && CLAIM_NEWS[event.did]) || `${isolated(event.name)} ${SEAT_NEWS[event.did]}`
      );
    case "joins":
      if (event.claimsUntil) return `The join link takes claims for ${REGATHER_MINUTES} minutes`;
      return event.open ? "Joins opened" : "Joins closed";
    case "discord":
      return DISCORD_NEWS[event.did];
    case "link":
      return `New ${event.link === "tv" ? "TV code" : `${event.link} link`}`;
  }
}
