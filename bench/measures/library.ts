import { LIMITS } from "@/lib/campaign/limits";
import type { Command } from "@/lib/campaign/schema/commands";
import { Campaign } from "../contenders/campaign";
import { send } from "../http";
import { type Cell, judge, type Measure, printTable } from "../report";

const EDITS = 1000;

/** The first 200 fill the library, and the rest change one encounter each. */
function edit(step: number): Command {
  const foes = Array.from({ length: LIMITS.foes }, (_, at) => ({ name: `Foe ${step}.${at}`, type: "undead", cr: 3 }));
  return { type: "saveEncounter", encounter: { name: `Encounter ${step % LIMITS.encounters}`, foes } };
}

/** The ledger must grow with what changed, and not with the list that held it. */
export const library: Measure = async (stage) => {
  const rows: Cell[][] = [];
  const ratios: [string, number][] = [];
  for (const { name, store, server } of await stage.withSmallHeap()) {
    const campaign = await Campaign.create(server.url);
    let sent = 0;
    for (let step = 0; step < EDITS; step++) {
      sent += JSON.stringify(edit(step)).length;
      await campaign.tap(campaign.dm, edit(step));
    }
    const { campaignId, token } = campaign.created;
    const file = await send(`${server.url}/api/v1/campaigns/${campaignId}/export`, {
      authorization: `Bearer ${token}`,
    });
    rows.push([name, sent / 1e6, file.length / 1e6]);
    ratios.push([store, file.length / sent]);
  }
  printTable(["1,000 edits of a full library", "MB sent", "MB exported"], rows);
  return [judge("The export after 1,000 edits of a full library, against the bytes sent", 5, "less", ratios)];
};
