import { execFileSync } from "node:child_process";
import { listenBare } from "../contenders/bare-listener";
import { Campaign } from "../contenders/campaign";
import { startIncarnum, tokensOf } from "../contenders/incarnum";
import { SCREENS } from "../contenders/script";
import { repeat, several } from "../interleave";
import { type Measure, printTable } from "../report";
import { median } from "../statistics";

const [TABLES, SOCKETS, COMMANDS, SAMPLES] = [20, 500, 20_000, 40];
const LIMIT_MB = 450;
/** The most that the last quarter's median may exceed the second's. The first quarter is warm-up. */
const FLAT_PERCENT = 5;

function residentMb(pid: number): number {
  return (Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) * 1024) / 1e6;
}

/** On a server of its own, so that other measures leave nothing in it. */
export const memory: Measure = async () => {
  const { server, stop } = await startIncarnum("embedded");
  const campaigns = await several(TABLES, () => Campaign.create(server.url));
  const stops: (() => void)[] = [];
  for (const campaign of campaigns) {
    const spectators = Array<string>(SOCKETS / TABLES - SCREENS).fill(campaign.created.boardCode);
    for (const token of [...tokensOf(campaign), ...spectators]) stops.push(await listenBare(campaign, token, () => {}));
  }
  const samples = await several(SAMPLES, async () => {
    await Promise.all(campaigns.map((campaign) => repeat(COMMANDS / SAMPLES / TABLES, () => campaign.playNext())));
    return residentMb(server.pid);
  });
  for (const close of stops) close();
  await stop();

  const quarter = (index: number): number => median(samples.slice((index * SAMPLES) / 4, ((index + 1) * SAMPLES) / 4));
  const [highest, growth] = [Math.max(...samples), (quarter(3) / quarter(1) - 1) * 100];
  printTable(
    ["Embedded, resident MB", "First quarter", "Second", "Third", "Last", "Highest sample"],
    [[`${stops.length} sockets`, ...[0, 1, 2, 3].map(quarter), highest]],
  );
  return [
    {
      measure: "Embedded memory with 500 sockets, after 20,000 commands",
      target: `${LIMIT_MB} MB or less, and flat`,
      measured: `${highest.toFixed(0)} MB at most, ${growth > 0 ? "+" : ""}${growth.toFixed(1)}% over the last half`,
      met: highest <= LIMIT_MB && growth <= FLAT_PERCENT,
    },
  ];
};
