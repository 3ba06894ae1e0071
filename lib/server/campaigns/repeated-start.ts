import "server-only";
import { createHmac } from "node:crypto";
import { isRefusal } from "@/lib/refusal";
import { type Visit, visit } from "@/lib/server/access";
import type { Knock } from "@/lib/server/seats/devices";
import { joinSecret } from "@/lib/server/seats/seating";

export interface FirstSeat {
  campaignId: string;
  token: string;
}

/** A page starts a campaign under a secret key. The id and the DM's token follow from it, so a repeat finds both. */
export function firstSeatOf(starter: Knock): FirstSeat | null {
  const secret = joinSecret(starter);
  if (!secret) return null;
  const derived = (purpose: string): Buffer => createHmac("sha256", secret).update(purpose).digest();
  return {
    // The digits 4 and 8 mark a random UUID.
    campaignId: derived("campaign")
      .toString("hex")
      .replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5"),
    token: `inc_${derived("token").toString("base64url")}`,
  };
}

/** The campaign that an earlier try under this key made, though its answer never arrived. */
export async function startedBefore(starter: Knock): Promise<(FirstSeat & Visit) | null> {
  const seat = firstSeatOf(starter);
  try {
    return seat && { ...seat, ...(await visit(seat)) };
  } catch (error) {
    if (isRefusal(error) && error.status === 404) return null;
    throw error;
  }
}
