import { readFileSync, writeFileSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { parseArgs } from "node:util";
import pg from "pg";
import { timed } from "./clock";
import { crowd } from "./measures/crowd";
import { forecast } from "./measures/forecast";
import { idle } from "./measures/idle";
import { agedCampaign, newCampaign } from "./measures/latency";
import { library } from "./measures/library";
import { longLedger } from "./measures/long-ledger";
import { memory } from "./measures/memory";
import { neighbours } from "./measures/neighbours";
import { tapToPaint } from "./measures/paint";
import { slowedPhone } from "./measures/phone";
import { scriptSize } from "./measures/script-size";
import { throughput } from "./measures/throughput";
import { timeline } from "./measures/timeline";
import { traffic } from "./measures/traffic";
import { triggers } from "./measures/triggers";
import { withFigures } from "./page";
import { type Measure, printed, printTable, type Verdict } from "./report";
import { Stage } from "./stage";

const PAGE = "docs/performance.md";

const { values, positionals } = parseArgs({
  options: { write: { type: "boolean" }, against: { type: "string" } },
  allowPositionals: true,
});

const MEASURES: Record<string, Measure> = {
  new: newCampaign,
  aged: agedCampaign,
  throughput,
  timeline,
  triggers,
  ledger: longLedger,
  library,
  neighbours,
  forecast,
  paint: tapToPaint,
  phone: slowedPhone(values.against),
  crowd,
  memory,
  script: scriptSize,
  idle,
  traffic,
};

/** Refuses a server that would acknowledge a commit before it is on disk. */
async function describePostgres(): Promise<string> {
  const client = new pg.Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  const show = async (name: string): Promise<string> => (await client.query(`show ${name}`)).rows[0][name];
  const [version, ...durability] = [
    await show("server_version"),
    await show("fsync"),
    await show("synchronous_commit"),
  ];
  await client.end();
  if (durability.includes("off")) throw new Error("Postgres must have fsync and synchronous_commit on.");
  return `Postgres ${version.split(" ")[0]}`;
}

const names = positionals.length > 0 ? positionals : Object.keys(MEASURES);
// The page holds this build's figures and no other's.
if (!names.every((name) => Object.hasOwn(MEASURES, name)) || (values.write && values.against)) {
  console.error(`Usage: npm run bench -- [--write | --against CHECKOUT] [${Object.keys(MEASURES).join("] [")}]`);
  process.exit(1);
}

const machine = `${cpus().length} x ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`;
console.log(`${machine}, Node ${process.versions.node}, ${await describePostgres()}\n`);
const stage = new Stage();
const verdicts: Verdict[] = [];
try {
  for (const name of names) {
    const ms = await timed(async () => verdicts.push(...(await (MEASURES[name] as Measure)(stage))));
    console.log(`"${name}" took ${(ms / 1000).toFixed(0)} s.\n`);
  }
} finally {
  await stage.close();
}
printTable(
  ["Measure", "Target", "Measured", "Result"],
  verdicts.map(({ measure, target, measured, met }) => [measure, target, measured, met ? "met" : "missed"]),
);
if (values.write) writeFileSync(PAGE, withFigures(readFileSync(PAGE, "utf8"), printed));
// The Realtime client leaves a timer behind it.
process.stdout.write("", () => process.exit());
