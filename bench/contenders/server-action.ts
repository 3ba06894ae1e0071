import { seatPath } from "@/lib/protocol/screens";
import { actionId } from "@/test/support/server";
import { send } from "../http";
import { Campaign } from "./campaign";
import type { Contender } from "./contender";
import { seatTable, startIncarnum } from "./incarnum";

/** The same commands by the way that a tap takes, which is through all of Next. */
export async function startByAction(): Promise<Contender> {
  const { server, stop } = await startIncarnum("Postgres");
  const headers = { "next-action": actionId("sendCommand"), accept: "text/x-component", origin: server.url };

  async function playNext(campaign: Campaign): Promise<void> {
    const { campaignId } = campaign.created;
    const { seat, token, command } = campaign.nextMove();
    const reply = await send(
      server.url + seatPath(seat, campaignId),
      { ...headers, cookie: `incarnum_${seat}_${campaignId}=${token}` },
      JSON.stringify([campaignId, seat, command, crypto.randomUUID()]),
    );
    if (!reply.includes('"ok":true')) throw new Error(`The action was refused: ${reply.slice(0, 300)}`);
    campaign.version++;
  }

  return {
    name: "Incarnum, Postgres, by server action",
    async openTable() {
      const campaign = await Campaign.create(server.url);
      return seatTable(campaign, () => playNext(campaign));
    },
    stop,
  };
}
