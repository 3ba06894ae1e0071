import "server-only";
import { type Decision, decideEntrance } from "@/lib/campaign/decide";
import type { DiscordFact } from "@/lib/campaign/schema/discord";
import type { Links } from "@/lib/campaign/schema/seats";
import { blankSeat } from "@/lib/campaign/seats/joining";
import type { State } from "@/lib/campaign/state";
import type { Sending } from "@/lib/campaign/turn";
import { Refusal } from "@/lib/refusal";
import { commit } from "@/lib/server/commit/commit";

const DISCORD = blankSeat({ id: "discord", order: 0, tokenHash: "", topic: "" }, "dm", "Discord");

export function notConnected(): Refusal {
  return new Refusal("no_webhook", "This campaign has no Discord webhook. Connect one under Bridges.");
}

/** An entry that only the DM sees. It says what was done, and never holds the webhook. */
export function decideDiscord(
  state: State,
  sending: Sending,
  fact: Omit<DiscordFact, "type">,
  links?: Pick<Links, "discord" | "discordStopped">,
): Decision {
  return decideEntrance(state, "discord", sending, (turn) => {
    if (links) turn.set("links", links);
    turn.tell({ type: "discord", ...fact });
  });
}

/** Forgets a webhook that Discord says is gone. Calling it again could get this server's address banned. */
export async function stopPosting(campaignId: string, key: string): Promise<void> {
  await commit(campaignId, {}, ({ state }, sending) => {
    if (state.links.discord?.key !== key) throw notConnected();
    return decideDiscord(
      state,
      { ...sending, actor: DISCORD },
      { did: "stopped" },
      { discord: null, discordStopped: true },
    );
  });
}
