import "server-only";
import { LRUCache } from "lru-cache";
import { Refusal } from "@/lib/refusal";
import { rateLimitsOn } from "./config";
import { sqlFunction } from "./database";
import { refusesWrites } from "./database-faults";

/** Counted in Postgres, since instances share no memory. Loose enough for a whole table behind one address. */
export const RATE_LIMITS = {
  create: { allowance: 60, seconds: 3600, says: "Too many campaigns were started from here. Try again in an hour." },
  guess: { allowance: 60, seconds: 600, says: "Too many wrong codes were tried from here. Try again in ten minutes." },
  join: { allowance: 300, seconds: 600, says: "Too many seats were taken from here. Try again in ten minutes." },
  command: { allowance: 1200, seconds: 60, says: "This seat is sending too many commands. Wait a minute." },
  file: { allowance: 600, seconds: 600, says: "Too many files were sent or asked for. Try again in ten minutes." },
} as const;

type Limit = keyof typeof RATE_LIMITS;

const addToBucket = sqlFunction<{ p_bucket: string; p_cost: number; p_allowance: number; p_seconds: number }, boolean>(
  "spend",
);

export function bucketOf(limit: Limit, who: string): string | null {
  return rateLimitsOn() ? `${limit}:${who.slice(0, 100)}` : null;
}

export function limited(limit: Limit): Refusal {
  return new Refusal("rate_limited", RATE_LIMITS[limit].says, 429, { retryAfter: RATE_LIMITS[limit].seconds });
}

const countedHere = new LRUCache<string, number>({ max: 10_000, noUpdateTTL: true });

/** While the database takes no writes, reading must go on, and guessing must still be stopped. */
function addInMemory(bucket: string, cost: number, seconds: number): number {
  const used = (countedHere.get(bucket) ?? 0) + cost;
  countedHere.set(bucket, used, { ttl: seconds * 1000 });
  return used;
}

/** A cost of 0 asks whether there is room for one more. */
export async function spend(limit: Limit, who: string, cost = 1): Promise<void> {
  const bucket = bucketOf(limit, who);
  if (!bucket) return;
  const { allowance, seconds } = RATE_LIMITS[limit];
  const p_allowance = cost === 0 ? allowance - 1 : allowance;
  const within = await addToBucket({ p_bucket: bucket, p_cost: cost, p_allowance, p_seconds: seconds }).catch(
    (error: unknown) => {
      if (!refusesWrites(error)) throw error;
      return addInMemory(bucket, cost, seconds) <= p_allowance;
    },
  );
  if (!within) throw limited(limit);
}
