import "server-only";
import { LRUCache } from "lru-cache";
import { sqlFunction } from "@/lib/server/database";
import { refusesWrites } from "@/lib/server/database-faults";
import type { Campaign } from "@/lib/server/store/store";

/** More than two of an idle screen's polls, so that one lost poll does not show a player as offline. */
const ONLINE_SECONDS = 200;

const markPresent = sqlFunction<{ p_campaign: string; p_seat: string; p_seconds: number }, string[]>("mark_present");

/** Stands in for the table while the database takes no writes. */
const seenHere = new LRUCache<string, true>({ max: 10_000, ttl: ONLINE_SECONDS * 1000 });

/** Notes that a seat is here, and gives all those that are. */
export async function seatsPresent({ id, state }: Campaign, seatId: string): Promise<string[]> {
  seenHere.set(seatId, true);
  try {
    return await markPresent({ p_campaign: id, p_seat: seatId, p_seconds: ONLINE_SECONDS });
  } catch (error) {
    if (!refusesWrites(error)) throw error;
    return [...state.seats.keys()].filter((each) => seenHere.has(each));
  }
}
