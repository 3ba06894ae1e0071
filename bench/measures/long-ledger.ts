import type { Entry } from "@/lib/campaign/schema/entry";
import type { Created } from "@/lib/protocol/wire";
import { timed } from "../clock";
import { Campaign } from "../contenders/campaign";
import { STORES } from "../contenders/incarnum";
import { CYCLE } from "../contenders/script";
import { api, send } from "../http";
import { interleave, repeat } from "../interleave";
import { type Cell, judge, type Measure, printTable } from "../report";
import { median } from "../statistics";

/** The new campaign has enough entries to fill a page's log, so that both pages show as much. */
const LENGTHS: number[] = [100, 50_000];
const ROUNDS = 100;
const STEPS = ["command", "page load", "undo"] as const;

/** Plays a campaign, and imports it once for each length, with its entries repeated to fill that. */
async function campaignsOfEachLength(origin: string): Promise<Campaign[]> {
  const played = await Campaign.create(origin);
  await repeat(4 * CYCLE, () => played.playNext());
  const file = await played.get<{ ledger: Entry[] }>("/export");
  const plays = file.ledger.slice(-4 * CYCLE);

  const campaigns: Campaign[] = [];
  for (const version of LENGTHS) {
    const ledger = Array.from({ length: version }, (_, at) => ({ ...plays[at % plays.length], version: at + 1 }));
    const created = await api<Created>(origin, "campaigns/import", undefined, { ...file, version, ledger });
    const campaign = new Campaign(origin, created);
    campaign.players.push(...played.players.map(({ characterId }) => ({ token: created.token, characterId })));
    campaigns.push(campaign);
  }
  return campaigns;
}

async function timeSteps(campaign: Campaign): Promise<number[]> {
  const { campaignId, token } = campaign.created;
  const characterId = campaign.players[0]?.characterId as string;
  return [
    await timed(() => campaign.command(token, { type: "cast", characterId, level: 3, spell: "Fireball" })),
    await timed(() => send(`${campaign.origin}/dm/${campaignId}`, { cookie: `incarnum_dm_${campaignId}=${token}` })),
    await timed(() => campaign.command(token, { type: "undo", version: campaign.version })),
  ];
}

export const longLedger: Measure = async (stage) => {
  const rows: Cell[][] = [];
  const ratios: [string, number][] = [];
  for (const [index, { name, server }] of (await stage.ours()).entries()) {
    const runs = await interleave(await campaignsOfEachLength(server.url), ROUNDS, timeSteps);
    const stepRatios = STEPS.map((step, column) => {
      const [short = 0, long = 0] = runs.map((run) => median(run.map((times) => times[column] as number)));
      rows.push([`${name}: ${step}`, short, long]);
      return long / short;
    });
    ratios.push([`${STORES[index]} at worst`, Math.max(...stepRatios)]);
  }
  printTable(["Until the reply", "100 entries, p50 ms", "50,000 entries"], rows);
  return [judge("A command, a page load and an undo at 50,000 entries, against a new campaign", 1.2, "less", ratios)];
};
