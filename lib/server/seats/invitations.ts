import "server-only";
import { type Invitation, invitationOf, wrongLink } from "@/lib/campaign/seats/joining";
import { sqlFunction } from "@/lib/server/database";
import { spend } from "@/lib/server/rate-limits";
import { normaliseCode } from "@/lib/server/secrets";
import { type Campaign, load } from "@/lib/server/store/store";

const findCode = sqlFunction<{ p_code: string }, string | null>("find_code");

/**
 * Only wrong codes count towards an address's limit. Past the limit a right code is refused too, or a guesser could
 * still tell when they had found one.
 */
export async function openInvitation(
  code: string,
  address: string,
): Promise<{ campaign: Campaign; invitation: Invitation }> {
  const campaignId = await findCode({ p_code: normaliseCode(code).slice(0, 100) });
  // After the look-up, or a burst of guesses would all pass the check before any of them was counted.
  await spend("guess", address, campaignId ? 0 : 1);
  if (!campaignId) throw wrongLink();
  const campaign = await load(campaignId);
  return { campaign, invitation: invitationOf(campaign.state, normaliseCode(code), Date.now()) };
}
