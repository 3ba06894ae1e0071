import { setTimeout as sleep } from "node:timers/promises";
import type { Incarnum } from "../contenders/incarnum";
import { interleave } from "../interleave";
import { type Measure, printTable } from "../report";
import { median } from "../statistics";

const ACTIONS = 400;

const HEADINGS = {
  codeStarts: "Our code starts",
  commitSent: "Commit sent",
  firstSocket: "First socket",
  lastSocket: "Last socket",
  replyEnds: "Reply ends",
};

/** Milliseconds from a request's arrival. */
export type Marks = Record<keyof typeof HEADINGS, number>;

/** Of the server's latest actions. A mark that the probe has missed fails the run. */
async function medianMarks({ server }: Incarnum): Promise<number[]> {
  const printed = (): string | undefined => /^Marks: (.*)\n/m.exec(server.output())?.[1];
  process.kill(server.pid, "SIGUSR2");
  while (!printed()) await sleep(20);
  const actions: Record<string, number>[] = JSON.parse(printed() as string).slice(-ACTIONS);
  return Object.keys(HEADINGS).map((name) => {
    const times = actions.flatMap((marks) => marks[name] ?? []);
    if (times.length < ACTIONS) throw new Error(`The probe saw ${name} in ${times.length} of ${ACTIONS} actions.`);
    return median(times);
  });
}

export const timeline: Measure = async (stage) => {
  const servers = await stage.probed();
  const tables = await Promise.all(servers.map((server) => server.openTable()));
  await interleave(tables, ACTIONS, (table) => table.act());
  printTable(
    ["From the request's arrival, p50 ms", ...Object.values(HEADINGS)],
    await Promise.all(servers.map(async (server) => [server.name, ...(await medianMarks(server))])),
  );
  for (const table of tables) table.close();
  return [];
};
