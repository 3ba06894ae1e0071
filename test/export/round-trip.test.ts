import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { importInParts } from "@/lib/live/import-in-parts";
import { api, withBackend } from "../support/app";
import { randomCommand, randomSettings } from "../support/arbitraries";
import { Seat } from "../support/client";
import { seeded } from "../support/random";
import { fetchInProcess } from "../support/routes";
import { longCampaign } from "./long-campaign";

const { LONG } = process.env;
const backend = withBackend();
afterEach(vi.unstubAllGlobals);

const exportOf = async (dm) => (await dm.ask("GET /export")).text;

async function playedCampaign(seed, length) {
  const random = seeded(seed);
  const dm = await api.create(randomSettings(random));
  const seats = [dm, dm, await api.join(dm.joinCode, "Zoë")];
  const log = [];
  for (let commands = 0; commands < length; commands++) {
    const seat = random.pick(seats);
    const without = ["removeSeat", "answerClaims"];
    const { body } = await seat.send(randomCommand((await seat.get()).view, random, { log, without }));
    if (body.entry) log.push(body.entry);
  }
  return { dm, player: seats[2] };
}

/** All that the DM and the board are shown, but for seats and codes, which stay behind. */
async function screensOf(dm) {
  const board = await api.join((await dm.get("GET /links")).board);
  const screens = [];
  for (const seat of [dm, board]) {
    const { view, version } = await seat.get();
    const shown = { ...view, seat: null, joinCode: null, dm: view.dm && { ...view.dm, seats: null, joinsOpen: null } };
    screens.push({ version, shown, log: (await seat.get("GET /log")).entries });
  }
  return screens;
}

test("export, import and export again give the same campaign, with no token or code in it", async () => {
  vi.stubEnv("INCARNUM_RATE_LIMIT", "off");
  const trip = fc.asyncProperty(fc.noShrink(fc.nat()), fc.integer({ min: 0, max: 80 }), async (seed, length) => {
    const { dm, player } = await playedCampaign(seed, length);
    const file = await exportOf(dm);
    const copy = await api.import(file);
    expect(await copy.get("GET /export")).toEqual(JSON.parse(file));
    expect(await screensOf(copy)).toEqual(await screensOf(dm));

    const secrets = await backend.sql(
      `select code as secret from public.codes where campaign_id = $1 union
       select value from public.records, jsonb_each_text(data)
       where campaign_id = $1 and key in ('tokenHash', 'topic', 'boardTopic')`,
      [dm.campaignId],
    );
    for (const secret of [dm.token, player.token, ...secrets.map((row) => row.secret)]) {
      expect(file).not.toContain(secret);
    }
    expect((await api.ask(`GET /campaigns/${copy.campaignId}`, { token: dm.token })).status).toBe(401);
  });
  await fc.assert(trip, { numRuns: LONG ? 100 : 5, seed: 1 });
});

test("a held card makes the trip, with what an undo and a thaw will make of it", async () => {
  const dm = await api.create();
  const send = async (seat, command) => (await seat.get("POST /commands", { json: command })).entry.version;
  for (const name of ["Wren", "Vex"]) await send(dm, { type: "addCharacter", character: { name } });
  const [{ id: wren }] = (await dm.get()).view.characters;
  await send(dm, { type: "setStage", holdReveals: true });
  await send(dm, { type: "narrativeLoss", characterIds: [wren], amount: 100 });
  const version = await send(dm, { type: "narrativeLoss", amount: 7 });
  await send(dm, { type: "setStage", frozen: true });
  await send(dm, { type: "narrativeLoss", amount: 2 });

  const file = await exportOf(dm);
  const copy = await api.import(file);
  expect(await copy.get("GET /export")).toEqual(JSON.parse(file));
  await send(copy, { type: "undo", version, replay: true });
  await send(copy, { type: "setStage", frozen: false });
  const [, board] = await screensOf(copy);
  expect(board.shown.characters.map(({ incarnum }) => incarnum)).toEqual([98, 98]);
});

test("an export is the campaign as of one version, though play goes on while it downloads", async () => {
  const dm = await api.import(JSON.stringify(longCampaign(20)));
  const before = await exportOf(dm);
  const headers = { authorization: `Bearer ${dm.token}` };
  const download = await fetchInProcess(`/api/v1/campaigns/${dm.campaignId}/export`, { headers });
  await dm.play({ type: "newDay" });
  expect(await download.text()).toBe(before);
});

describe("a file written by format 1, which every release must open", () => {
  const file = readFileSync(new URL("fixtures/format-1.incarnum.json", import.meta.url));

  test("gives its party and its history", async () => {
    const dm = await api.import(file);
    const { view, version } = await dm.get();
    const party = view.characters.map((each) => [each.name, each.status, each.incarnum, each.integrity, each.void]);
    expect({ version, day: view.day, prompts: view.prompts.map(({ kind }) => kind), party }).toEqual({
      version: 49,
      day: 2,
      prompts: ["save", "save", "whisper", "request"],
      party: [
        ["Zoë", "active", 60, 6, 1],
        ["Cael", "active", 100, 5, 2],
        ["Oda", "dead", 20, 6, 1],
        ["李雷", "possessed", 0, 6, 1],
      ],
    });
    expect((await dm.get("GET /log")).entries).toHaveLength(version);
    expect(await dm.get("GET /log.csv")).toContain("Fireball");
  });

  test("can be played on: its last entry is undone, and a player reclaims their character", async () => {
    const dm = await api.import(file);
    const { version, view } = await dm.get();
    const [{ id, incarnum }] = view.characters;
    await dm.play({ type: "undo", version });
    const player = await api.join(dm.joinCode, "Ana", id);
    await dm.play({ type: "answerClaims", seatIds: [(await player.get()).view.seat.id], approve: true });
    expect(await player.character(id)).toMatchObject({ mine: true, incarnum: incarnum + 7 });
  });
});

describe(`a campaign of ${LONG ? "50,000" : "2,500"} entries`, { timeout: 1_800_000 }, () => {
  const campaign = longCampaign(LONG ? 50_000 : 2500);
  // Padded, so that the short one needs parts too.
  if (!LONG) for (const { command } of campaign.ledger) command.padding = "月".repeat(600);
  const file = JSON.stringify(campaign);

  // Not through the tests' client or `toEqual`, which would take far longer than the trip.
  async function expectWhole({ campaignId, token }, how, started) {
    const imported = performance.now();
    const headers = { authorization: `Bearer ${token}` };
    const text = await (await fetchInProcess(`/api/v1/campaigns/${campaignId}/export`, { headers })).text();
    if (LONG)
      console.log({ how, bytes: Buffer.byteLength(text), in: imported - started, out: performance.now() - imported });
    expect(isDeepStrictEqual(JSON.parse(text), JSON.parse(file))).toBe(true);
  }

  test("makes the trip whole", async () => {
    const started = performance.now();
    const dm = await api.import(file);
    await expectWhole(dm, "whole", started);
    const page = await dm.get(`GET /log?after=${campaign.version - 1500}&limit=1000`);
    expect([page.entries.length, page.next]).toEqual([1000, campaign.version - 500]);
  });

  test("makes the trip in parts that Vercel accepts, through a lost reply, and appears only at the end", async () => {
    const listed = async () => (await api.get("GET /admin/campaigns", { token: backend.secretKey })).campaigns.length;
    const before = await listed();
    const sizes = [];
    vi.stubGlobal("fetch", async (path, init) => {
      expect(await listed()).toBe(before);
      const response = await fetchInProcess(path, init);
      if (path.endsWith("/ledger") && sizes.push(init.body.size) === 1) throw new TypeError("Lost");
      return response;
    });
    const progress = [];
    const started = performance.now();
    const dm = new Seat(api, await importInParts(new Blob([file]), (fraction) => progress.push(fraction)));

    await expectWhole(dm, `${sizes.length - 1} parts`, started);
    expect(sizes.length).toBeGreaterThan(2);
    expect(Math.max(...sizes)).toBeLessThan(4_500_000);
    expect([progress.toSorted(), progress.at(-1), await listed()]).toEqual([progress, 1, before + 1]);
  });
});
