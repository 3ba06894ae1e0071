import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { FORMAT } from "@/lib/campaign/formats/upgrade";
import { api, withBackend } from "../support/app";
import { refused } from "../support/client";
import { STORAGES } from "../support/storages";
import { storeRows } from "./frozen-rows";

// One campaign as the release with format 2 stored and exported it: a pack, tags, bearers, a secret table, scenes,
// portraits, held Possessions and replays. Beside its rows are that release's own answers. Never regenerate it.
const read = (name) => readFileSync(new URL(`fixtures/format-2.${name}.json`, import.meta.url), "utf8");
const [FROZEN, FILE] = [JSON.parse(read("database")), read("incarnum")];
const VERSION = FROZEN.campaigns[0].version;
const screen = (name) => FROZEN.screens.find((each) => each.name === name);

const partyIn = ({ characters }) =>
  characters.map((c) => [c.name, c.incarnum, c.hp, c.exhaustion, c.integrity, c.void].join(" ")).join(", ");

async function undo(dm, version) {
  const headers = { "incarnum-epoch": String((await dm.get()).epoch ?? 0) };
  return dm.get("POST /commands", { json: { type: "undo", version, replay: true }, headers });
}

/** The mistake comes just before a long rest for one character, which turned the day in that release. */
async function replayAsItWasPlayed(dm) {
  const [{ version, party, day }] = FROZEN.replays;
  const { view } = await undo(dm, version);
  expect({ party: partyIn(view), day: view.day }).toEqual({ party, day });
}

describe.each(Object.entries(STORAGES))("a format 2 campaign on %s", (_, storage) => {
  const backend = withBackend(storage);
  const stored = () => storeRows(backend, FROZEN);

  test("shows each token all that it showed, and still shuts out a removed one", async () => {
    const seats = await stored();
    for (const { name, view, log } of FROZEN.screens) {
      // That release also showed players the fraction of an `order`, which counts hidden characters.
      const whole = (item) => (view.role === "dm" || !item.order ? item : { ...item, order: Math.floor(item.order) });
      const shown = { ...view, prompts: view.prompts.map(whole), characters: view.characters.map(whole) };
      expect(await seats[name].get(), name).toMatchObject({ version: VERSION, view: shown });
      if (log) expect((await seats[name].get("GET /log")).entries, name).toMatchObject(log);
    }
    expect(await seats.dm.get("GET /chronicle")).toMatchObject(FROZEN.chronicle);
    expect(await seats.dm.ask("GET ", { token: FROZEN.removedToken })).toMatchObject(refused(401, "signed_out"));
  });

  test("answers every old key with its first entry, and applies nothing again", async () => {
    const seats = await stored();
    for (const { seat, key, command, version } of FROZEN.requests) {
      const { body } = await seats[seat].send(command, key);
      expect(body, command.type).toMatchObject({ version: VERSION, entry: { version, key } });
    }
  });

  test("is all written in the new format by its first commit", async () => {
    const { dm } = await stored();
    const { view } = await dm.play({ type: "answerAllSaves" });
    const where = [dm.campaignId];
    expect(await backend.sql("select format from public.campaigns where id = $1", where)).toEqual([{ format: FORMAT }]);
    // Another epoch makes the server read its rows again.
    await backend.sql("select public.note_restore(now(), '[]', '[]')");
    expect((await dm.get()).view).toEqual(view);
  });

  test("replays its entries as they were played", async () => replayAsItWasPlayed((await stored()).dm));

  test("brings back what its amendment amended, and its log still sums to the truth", async () => {
    const { dm } = await stored();
    const pip = ({ view }) => view.characters.find(({ name }) => name === "Pip").incarnum;
    const before = pip(await dm.get());
    expect(pip(await undo(dm, FROZEN.marks.amendment))).toBe(before + 10);
    expect(pip(await undo(dm, FROZEN.marks.ten))).toBe(before + 20);
    const { entries } = await dm.get("GET /log");
    const moves = entries.flatMap(({ undoneBy, events }) => (undoneBy ? [] : events));
    const summed = moves.reduce((now, { type, who, from, to, incarnum }) => {
      if (who?.name !== "Pip") return now;
      return type === "arrived" ? incarnum : now + (type === "incarnum" ? to - from : 0);
    }, 0);
    expect(summed).toBe(before + 20);
  });

  test("opens from its export as it does from its rows", async () => {
    const [{ dm: original }, dm] = [await stored(), await api.import(FILE)];
    const { characters, prompts, settings, rules } = screen("dm").view;
    expect((await dm.get()).view).toMatchObject({ characters, prompts, settings, rules });
    const board = await api.join(dm.boardCode);
    expect((await board.get()).view.characters).toMatchObject(screen("board").view.characters);
    expect((await board.get("GET /log")).entries).toMatchObject(screen("board").log);
    expect(await dm.get("GET /export")).toEqual(await original.get("GET /export"));
    await replayAsItWasPlayed(dm);
  });
});
