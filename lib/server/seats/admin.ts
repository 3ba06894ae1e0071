import "server-only";
import { decideEntrance } from "@/lib/campaign/decide";
import { seatHandlers } from "@/lib/campaign/handlers/seats";
import { Refusal } from "@/lib/refusal";
import { project } from "@/lib/server/config";
import { commitAndPost } from "@/lib/server/discord/courier";
import { digest, mintToken } from "@/lib/server/secrets";
import { newSeat } from "./seating";

/** Whoever holds the database's secret key can read everything anyway. */
export function requireHostKey(token: string | undefined): void {
  if (token && digest(token) === digest(project().secretKey)) return;
  throw new Refusal("no_seat", "This needs the server's secret key.", 401);
}

/** For a DM who has lost every device and the recovery link too. Gives the new code. */
export async function replaceRecovery(campaignId: string): Promise<string> {
  const actor = newSeat("dm", "The server's owner", mintToken(), 0);
  const { state } = await commitAndPost(campaignId, {}, (campaign, sending) =>
    decideEntrance(campaign.state, "replaceLink", { ...sending, actor }, (turn) =>
      seatHandlers.replaceLink(turn, { type: "replaceLink", link: "recovery" }),
    ),
  );
  return state.links.recovery;
}
