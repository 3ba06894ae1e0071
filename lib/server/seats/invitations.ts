import "server-only";
import type { State } from "@/lib/campaign/state";
import { Refusal } from "@/lib/refusal";
import { type Campaign, load } from "@/lib/server/commit/store";
import { call } from "@/lib/server/database";
import { spend } from "@/lib/server/http/rate-limits";
import { normaliseCode } from "@/lib/server/secrets";

export type Invitation = { kind: "join" | "board" | "recovery" } | { kind: "personal"; characterId: string };

function wrongLink(): Refusal {
  return new Refusal("wrong_link", "This link or code is wrong, or it has been replaced. Ask for a new one.", 404);
}

export function invitationOf({ links }: State, typed: string): Invitation {
  const code = normaliseCode(typed);
  for (const kind of ["join", "board", "recovery"] as const) if (links[kind] === code) return { kind };
  if (links.tv?.code === code) {
    if (Date.parse(links.tv.expiresAt) > Date.now()) return { kind: "board" };
    throw new Refusal("code_expired", "That TV code has expired. Ask for a new one.", 404);
  }
  const personal = links.personal.find((link) => link.code === code);
  if (!personal) throw wrongLink();
  return { kind: "personal", characterId: personal.characterId };
}

/** Only wrong codes count against an address, but past the limit even a right one must wait, or guessing would work. */
export async function openInvitation(
  code: string,
  address: string,
): Promise<{ campaign: Campaign; invitation: Invitation }> {
  const campaignId = await call("find_code", { p_code: normaliseCode(code).slice(0, 100) });
  // After the look-up, or a burst of guesses would all pass the check before any of them was counted.
  await spend("guess", address, campaignId ? 0 : 1);
  if (!campaignId) throw wrongLink();
  const campaign = await load(campaignId);
  return { campaign, invitation: invitationOf(campaign.state, code) };
}
