import "server-only";
import { parseTapKey } from "@/lib/protocol/tap-keys";
import { Refusal } from "@/lib/refusal";
import { sqlFunction } from "@/lib/server/database";
import { ledgerKey } from "./sender";

/** For each seat. A screen is one load of a page, and a copy of its tap is seconds or minutes late. */
const SCREENS_KEPT = 100;

type StoredRefusal = Pick<Refusal, "code" | "message" | "status" | "details">;

interface TapArguments {
  p_screen: string;
  p_number: number;
}

const closeInDatabase = sqlFunction<
  TapArguments & { p_campaign: string; p_key: string; p_refusal: StoredRefusal; p_screens_kept: number },
  StoredRefusal | null
>("close_tap");

/** A key with no number counts as the only tap of a screen of its own. */
export function tapArguments(seatId: string, key: string): TapArguments {
  const { screen, number } = parseTapKey(key) ?? { screen: key, number: 0 };
  return { p_screen: `${seatId} ${screen}`, p_number: number };
}

export function tapClosed(): Refusal {
  return new Refusal("tap_closed", "An earlier copy of this was refused or discarded, so nothing was changed.");
}

/** From now on no copy of this tap applies. Gives the first refusal that it met, or null if it has applied already. */
export async function closeTap(
  campaignId: string,
  seatId: string,
  key: string,
  { code, message, status, details }: Refusal,
): Promise<Refusal | null> {
  const first = await closeInDatabase({
    p_campaign: campaignId,
    p_key: ledgerKey(seatId, key),
    ...tapArguments(seatId, key),
    p_refusal: { code, message, status, details },
    p_screens_kept: SCREENS_KEPT,
  });
  return first && new Refusal(first.code, first.message, first.status, first.details);
}
