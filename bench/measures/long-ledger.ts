import { timed } from "../clock";
import { Campaign } from "../contenders/campaign";
import { exportsOfAnyLength } from "../contenders/long-export";
import { send } from "../http";
import { interleave } from "../interleave";
import { type Cell, judge, type Measure, printTable } from "../report";
import { median } from "../statistics";

/** The new campaign has enough entries to fill a page's log, so that both pages show as much. */
const LENGTHS: number[] = [100, 50_000];
const ROUNDS = 100;
const STEPS = ["command", "page load", "undo"] as const;

async function campaignsOfEachLength(origin: string): Promise<Campaign[]> {
  const exportOf = await exportsOfAnyLength(origin);
  const campaigns: Campaign[] = [];
  for (const length of LENGTHS) {
    const campaign = await Campaign.import(origin, exportOf(length));
    const { view } = await campaign.snapshot(campaign.dm.token);
    campaign.players.push(...view.characters.map(({ id }) => ({ ...campaign.dm, characterId: id })));
    campaigns.push(campaign);
  }
  return campaigns;
}

async function timeSteps(campaign: Campaign): Promise<number[]> {
  const { campaignId, token } = campaign.created;
  const characterId = campaign.players[0]?.characterId as string;
  return [
    await timed(() => campaign.tap(campaign.dm, { type: "cast", characterId, level: 3, spell: "Fireball" })),
    await timed(() => send(`${campaign.origin}/dm/${campaignId}`, { cookie: `incarnum_dm_${campaignId}=${token}` })),
    await timed(() => campaign.tap(campaign.dm, { type: "undo", version: campaign.version })),
  ];
}

export const longLedger: Measure = async (stage) => {
  const rows: Cell[][] = [];
  const ratios: [string, number][] = [];
  for (const { name, store, server } of await stage.ours()) {
    const runs = await interleave(await campaignsOfEachLength(server.url), ROUNDS, timeSteps);
    const stepRatios = STEPS.map((step, column) => {
      const [short = 0, long = 0] = runs.map((run) => median(run.map((times) => times[column] as number)));
      rows.push([`${name}: ${step}`, short, long]);
      return long / short;
    });
    ratios.push([`${store} at worst`, Math.max(...stepRatios)]);
  }
  printTable(["Until the reply", "100 entries, p50 ms", "50,000 entries"], rows);
  return [judge("A command, a page load and an undo at 50,000 entries, against a new campaign", 1.2, "less", ratios)];
};
