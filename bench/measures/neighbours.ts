import { setTimeout as sleep } from "node:timers/promises";
import { BODY_LIMITS } from "@/lib/protocol/limits";
import type { Created } from "@/lib/protocol/wire";
import { now } from "../clock";
import type { Table } from "../contenders/contender";
import type { Incarnum } from "../contenders/incarnum";
import { exportsOfAnyLength } from "../contenders/long-export";
import { worstRequests } from "../contenders/worst-requests";
import { drain, send } from "../http";
import { type Cell, judge, type Measure, printTable } from "../report";
import { percentile } from "../statistics";

const ENTRIES = 50_000;
const QUIET_MS = 4000;
const BETWEEN_TAPS_MS = 20;

/** Prepares the heavy work of one table, each kind under its row's name. */
type Load = (origin: string) => Promise<Record<string, () => Promise<unknown>>>;

/** The time of each action that a table plays while the work lasts. */
async function playDuring(table: Table, work: () => Promise<unknown>): Promise<number[]> {
  let working = true;
  const times: number[] = [];
  async function play(): Promise<void> {
    while (working) {
      times.push((await table.act()).stored);
      await sleep(BETWEEN_TAPS_MS);
    }
  }
  const end = (): void => {
    working = false;
  };
  await Promise.all([play(), work().finally(end)]);
  return times;
}

/** Every body is made beforehand, so that this process does not hold up the table that it is timing. */
async function largeCampaignWork(origin: string): ReturnType<Load> {
  const { ledger, ...head } = (await exportsOfAnyLength(origin))(ENTRIES);
  const whole = Buffer.from(JSON.stringify({ ...head, ledger }));
  const each = Math.floor((0.9 * BODY_LIMITS.importPart * ENTRIES) / whole.length);
  const parts = Array.from({ length: Math.ceil(ENTRIES / each) }, (_, at) =>
    Buffer.from(JSON.stringify({ ledger: ledger.slice(at * each, (at + 1) * each) })),
  );
  const post = (path: string, body: string | Buffer): Promise<string> => send(`${origin}/api/v1/${path}`, {}, body);
  let created: Created;
  const read = (path: string): Promise<void> =>
    drain(`${origin}/api/v1/campaigns/${created.campaignId}/${path}`, { authorization: `Bearer ${created.token}` });
  return {
    async "imported whole"() {
      created = JSON.parse(await post("campaigns/import", whole));
    },
    async "imported in parts"() {
      const { importId } = JSON.parse(await post("imports", "{}"));
      for (const part of parts) await post(`imports/${importId}/ledger`, part);
      await post(`imports/${importId}/finish`, JSON.stringify(head));
    },
    exported: () => read("export"),
    recapped: () => read("recap"),
    "reported on": () => read("playtest?named=1"),
  };
}

/** Adds a row for each kind of work, and gives the worst p95 against the quiet one. */
async function worstRatio({ name, server, openTable }: Incarnum, load: Load, rows: Cell[][]): Promise<number> {
  const work = { quiet: () => sleep(QUIET_MS), ...(await load(server.url)) };
  const table = await openTable();
  const slow: number[] = [];
  for (const [chore, run] of Object.entries(work)) {
    const started = now();
    const times = await playDuring(table, run);
    rows.push([`${name}: ${chore}`, (now() - started) / 1000, percentile(times, 95), Math.max(...times)]);
    slow.push(percentile(times, 95));
  }
  table.close();
  const [quiet = 0, ...busy] = slow;
  return Math.max(...busy) / quiet;
}

/** What one table's work costs the table beside it. */
function beside(load: Load, heading: string, meanwhile: string): Measure {
  return async (stage) => {
    const rows: Cell[][] = [];
    const ratios: [string, number][] = [];
    for (const server of await stage.withSmallHeap()) {
      ratios.push([`${server.store} at worst`, await worstRatio(server, load, rows)]);
    }
    printTable([heading, "Took, s", "Another table, p95 ms", "Its slowest"], rows);
    return [judge(`Another table's p95 while ${meanwhile}`, 5, "less", ratios)];
  };
}

const large = beside(
  largeCampaignWork,
  "A campaign of 50,000 entries",
  "50,000 entries are imported, exported, recapped or reported on",
);
const worst = beside(worstRequests, "The worst requests", "the worst requests are sent");

export const neighbours: Measure = async (stage) => [...(await large(stage)), ...(await worst(stage))];
