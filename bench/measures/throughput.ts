import { timed } from "../clock";
import type { Table } from "../contenders/contender";
import { STORES } from "../contenders/incarnum";
import { CYCLE } from "../contenders/script";
import { interleave, repeat, several } from "../interleave";
import { judge, type Measure, printTable } from "../report";
import { median } from "../statistics";

const TABLES = 20;
/** Few enough that boardgame.io's logs stay short. */
const ROUNDS = 5;

/** Each table sends its next action as soon as the last is stored and delivered. */
async function actionsPerSecond(tables: Table[]): Promise<number> {
  const ms = await timed(() => Promise.all(tables.map((table) => repeat(CYCLE, table.act))));
  return (tables.length * CYCLE * 1000) / ms;
}

export const throughput: Measure = async (stage) => {
  const contenders = await stage.all();
  const tablesOfEach = await Promise.all(contenders.map((contender) => several(TABLES, contender.openTable)));
  const rates = await interleave(tablesOfEach, ROUNDS, actionsPerSecond);
  for (const table of tablesOfEach.flat()) table.close();

  printTable(
    [`${TABLES} tables`, "Actions a second, median round", "Slowest", "Fastest"],
    rates.map((run, index) => [contenders[index]?.name ?? "", median(run), Math.min(...run), Math.max(...run)]),
  );
  const peer = median(rates[STORES.length] ?? []);
  const ratios = STORES.map((store, index): [string, number] => [store, median(rates[index] ?? []) / peer]);
  return [judge("Actions a second at 20 tables, against boardgame.io", 1.2, "more", ratios)];
};
