import type { Contender, Table, Timing } from "../contenders/contender";
import { STORES } from "../contenders/incarnum";
import { interleave, repeat } from "../interleave";
import { judge, type Measure, printTable } from "../report";
import { median, percentile } from "../statistics";

/** boardgame.io slows as its log grows, so "new" is the first 100 actions of several tables. */
const NEW = { tables: 4, actions: 100 };
const AGED = { after: 2000, actions: 200 };

async function timeTables(contenders: Contender[], before: number, actions: number): Promise<Timing[][]> {
  const tables: Table[] = await Promise.all(contenders.map((contender) => contender.openTable()));
  await Promise.all(tables.map((table) => repeat(before, table.act)));
  const timings = await interleave(tables, actions, (table) => table.act());
  for (const table of tables) table.close();
  return timings;
}

/** Prints the timings, and gives our medians over boardgame.io's. */
function compare(title: string, contenders: Contender[], timings: Timing[][]): [string, number][] {
  const stored = timings.map((run) => run.map((timing) => timing.stored));
  printTable(
    [title, "Stored and delivered, p50 ms", "p95", "Shown, p50 ms"],
    timings.map((run, index) => {
      const times = stored[index] ?? [];
      return [contenders[index]?.name ?? "", median(times), percentile(times, 95), median(run.map((t) => t.shown))];
    }),
  );
  return STORES.map((store, index) => [store, median(stored[index] ?? []) / median(stored[STORES.length] ?? [])]);
}

export const newCampaign: Measure = async (stage) => {
  const contenders = await stage.all();
  const timings = contenders.map((): Timing[] => []);
  await repeat(NEW.tables, async () => {
    for (const [index, run] of (await timeTables(contenders, 0, NEW.actions)).entries()) timings[index]?.push(...run);
  });
  const ratios = compare("New campaign", contenders, timings);
  return [judge("p50, new campaign, against boardgame.io stored and delivered", 0.8, "less", ratios)];
};

export const agedCampaign: Measure = async (stage) => {
  const contenders = await stage.all();
  const ratios = compare("After 2,000 actions", contenders, await timeTables(contenders, AGED.after, AGED.actions));
  return [judge("The same after 2,000 actions", 0.25, "less", ratios)];
};
