import pg from "pg";
import { Arrivals } from "../arrivals";
import { listenBare } from "../contenders/bare-listener";
import { Campaign } from "../contenders/campaign";
import { type Incarnum, tokensOf } from "../contenders/incarnum";
import { CYCLE, SCREENS } from "../contenders/script";
import { repeat } from "../interleave";
import { type Measure, printTable } from "../report";

const COMMANDS: number = 40 * CYCLE;

async function ledgerBytes(databaseUrl: string | undefined): Promise<number> {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  const { rows } = await client.query("select pg_total_relation_size('public.ledger') as bytes");
  await client.end();
  return Number(rows[0].bytes);
}

/** What Realtime carries. It has no target: it is what a hosted project's quotas are worked out from. */
export const traffic: Measure = async (stage) => {
  const [{ server, databaseUrl }] = (await stage.ours()) as [Incarnum];
  const [campaign, arrivals] = [await Campaign.create(server.url), new Arrivals()];
  const frames: Buffer[] = [];
  function heard(frame: Buffer): void {
    const { event, payload } = JSON.parse(String(frame))[4];
    if (event !== "change") return;
    frames.push(frame);
    arrivals.report(payload.version);
  }
  const stops = await Promise.all(tokensOf(campaign).map((token) => listenBare(campaign, token, heard)));
  const ledgerBefore = await ledgerBytes(databaseUrl);
  let replyBytes = 0;
  await repeat(COMMANDS, async () => {
    const [, reply] = await Promise.all([arrivals.expect(campaign.version + 1, SCREENS), campaign.playNext()]);
    replyBytes += Buffer.byteLength(reply);
  });
  for (const stop of stops) stop();

  const growth = (await ledgerBytes(databaseUrl)) - ledgerBefore;
  const sizes = frames.map((frame) => frame.length);
  const bytes = sizes.reduce((sum, size) => sum + size);
  printTable(
    [
      "For each command",
      "Realtime messages delivered",
      "Their bytes",
      "Largest message",
      "Bytes in the reply",
      "Bytes of ledger",
    ],
    [
      [
        `${SCREENS} screens`,
        frames.length / COMMANDS,
        bytes / COMMANDS,
        Math.max(...sizes),
        replyBytes / COMMANDS,
        growth / COMMANDS,
      ],
    ],
  );
  return [];
};
