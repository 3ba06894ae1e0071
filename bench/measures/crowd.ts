import { Arrivals } from "../arrivals";
import { now } from "../clock";
import { listenBare } from "../contenders/bare-listener";
import { Campaign } from "../contenders/campaign";
import { interleave, several } from "../interleave";
import { type Cell, judge, type Measure, printTable } from "../report";
import { median, percentile } from "../statistics";

const SIZES: number[] = [8, 500];
const ACTIONS = 200;

interface Board {
  /** Gives the time until the last spectator had the action. */
  act(): Promise<number>;
  /** Gives how many frames were missing or out of place. */
  close(): number;
}

async function openBoard(origin: string, size: number): Promise<Board> {
  const campaign = await Campaign.create(origin);
  const [first, arrivals] = [campaign.version + 1, new Arrivals()];
  const spectators = await several(size, async () => {
    const frames: Buffer[] = [];
    const heard = (frame: Buffer): void => {
      if (frame.includes('"change"')) arrivals.report(first + frames.push(frame) - 1);
    };
    return { frames, stop: await listenBare(campaign, campaign.created.boardCode, heard) };
  });
  let wrong = 0;
  return {
    async act() {
      const version = campaign.version + 1;
      const held = arrivals.expect(version, size);
      const sent = now();
      const [last] = await Promise.all([held, campaign.playNext()]);
      for (const { frames } of spectators) {
        if (JSON.parse(String(frames.at(-1)))[4].payload.version !== version) wrong++;
        delete frames[frames.length - 1];
      }
      return last - sent;
    },
    close() {
      for (const { stop } of spectators) stop();
      return wrong;
    },
  };
}

export const crowd: Measure = async (stage) => {
  const rows: Cell[][] = [];
  const ratios: [string, number][] = [];
  let dropped = 0;
  for (const { name, store, server } of await stage.ours()) {
    const boards = await Promise.all(SIZES.map((size) => openBoard(server.url, size)));
    const [few = [], many = []] = await interleave(boards, ACTIONS, (board) => board.act());
    for (const board of boards) dropped += board.close();
    rows.push([name, median(few), percentile(few, 95), median(many), percentile(many, 95)]);
    ratios.push([store, median(many) / median(few)]);
  }
  printTable(["Until the last spectator has it", "8, p50 ms", "8, p95", "500, p50 ms", "500, p95"], rows);
  const { measure, target, measured, met } = judge("500 spectators on one board against 8, p50", 2.8, "less", ratios);
  return [
    { measure, target: `${target}, none dropped`, measured: `${measured}, ${dropped} dropped`, met: met && !dropped },
  ];
};
