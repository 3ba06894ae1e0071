import { describe, expect, test } from "vitest";
import { SPECTATOR } from "@/lib/campaign/state";
import { OPERATIONS } from "@/lib/protocol/operations";
import { startOf, waitingPosts } from "@/lib/server/discord/waiting-posts";
import { load } from "@/lib/server/store/store";
import { exportOf } from "../export/long-campaign";
import { api, withBackend } from "../support/app";
import { COMMAND_TYPES } from "../support/arbitraries";
import { KINDS } from "./twin-secrets";
import { bytesOf, Twins } from "./twins";

const STEPS = 160;
/** A kind is played with more than the fewest only while some type of command has not been. */
const SEEDS = { fewest: 2, spare: 30 };

function expectSame([first, second], twins) {
  if (first === second) return;
  const latest = twins.tables[0].ledger
    .slice(-3)
    .map(({ version, command }) => `${version} ${JSON.stringify(command)}`);
  expect(JSON.parse(first), [`Seed ${twins.seed}`, ...latest].join("\n")).toEqual(JSON.parse(second));
  expect(first).toBe(second);
}

async function play(kind, seed, played) {
  const twins = new Twins(kind, seed, played);
  for (let step = 1; step <= STEPS; step++) {
    const answers = twins.random.chance(0.3) ? void kind.keep(twins) : twins.playOpenly();
    if (answers) expectSame(answers, twins);
    expectSame([twins.live(0), twins.live(1)], twins);
    if (step % 40 === 0) expectSame([await twins.downloads(0), await twins.downloads(1)], twins);
  }
  return twins;
}

/** From the list of operations, so that a new one is compared too. */
const READS = Object.keys(OPERATIONS)
  .filter((line) => /^GET \/campaigns\/{id}[^{]*$/.test(line))
  .map((line) => line.replace("/campaigns/{id}", ""));

async function postsOf(campaignId) {
  const [campaign, all] = [await load(campaignId), []];
  for (let cursor = startOf(1); cursor[0] <= campaign.version; ) {
    const { posts, reached } = await waitingPosts(campaign, { posts: "all", since: 0, greeted: true }, cursor);
    all.push(...posts);
    cursor = reached;
  }
  return all;
}

/** All that a server gives Ash's player, the board and Discord, without the ids and times that it made itself. */
async function served(table, characterId) {
  const dm = await api.import(JSON.stringify(exportOf(table)));
  const board = await api.join(dm.boardCode);
  expect((await board.get("GET /log?limit=500")).entries).toEqual(table.log(SPECTATOR));
  await dm.play({ type: "replaceLink", link: "personal", characterId });
  const player = await api.join((await dm.get("GET /links")).personal.at(-1).code);

  const all = [await postsOf(dm.campaignId)];
  for (const seat of [player, board]) {
    for (const line of READS) {
      const { status, body } = await seat.ask(line);
      all.push([line, status, body.channel ? { ...body, channel: null } : body]);
    }
  }
  const { seat } = (await player.get()).view;
  return bytesOf(all)
    .replaceAll(seat.id, "seat")
    .replaceAll(dm.joinCode, "code")
    .replace(/(?!2030-01-01)\d{4}-\d\d-\d\dT[\d:.]+Z/g, "now");
}

withBackend();

describe.each(Object.entries(KINDS))("twin campaigns that differ in %s", (_, kind) => {
  const finished = [];

  test("look the same to a player and the board, whatever is played", async () => {
    const played = new Set();
    const unplayed = () => COMMAND_TYPES.filter((type) => !played.has(type) && !kind.without?.includes(type));
    for (let seed = 1; seed <= SEEDS.fewest + (unplayed().length > 0 ? SEEDS.spare : 0); seed++) {
      const twins = await play(kind, seed, played);
      finished.push(twins);
    }
    expect(unplayed()).toEqual([]);
    expect(finished.flatMap(({ secretVersions }) => [...secretVersions]).length).toBeGreaterThan(20);
    expect(finished[0].tables[0].log(SPECTATOR).length).toBeGreaterThan(10);
  });

  test("are served the same, and as they were in memory", async () => {
    const [twins] = finished;
    expectSame([await served(twins.tables[0], twins.ash), await served(twins.tables[1], twins.ash)], twins);
  });
});
