import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { FORMAT } from "@/lib/campaign/formats/upgrade";
import { api, withBackend } from "../support/app";
import { refused } from "../support/client";
import { STORAGES } from "../support/storages";
import { storeRows } from "./frozen-rows";

// One campaign as release 0.1.0 stored and exported it, with every command, open prompts of every kind, and veils.
// Beside its rows are that release's own answers: each seat's view, and the party after each undo. Never regenerate it.
const read = (name) => readFileSync(new URL(`fixtures/format-1-rich.${name}.json`, import.meta.url), "utf8");
const [FROZEN, FILE] = [JSON.parse(read("database")), read("incarnum")];
const VERSION = FROZEN.campaigns[0].version;
const screen = (name) => FROZEN.screens.find((each) => each.name === name);

/** An amendment of something that the reader never saw is no longer called one, since that gave the secret away. */
const asReadToday = (log) =>
  log.map(({ type, ...entry }) => (type === "amend" && !entry.undoes ? entry : { type, ...entry }));

async function undoToTheStart(dm) {
  const headers = { "incarnum-epoch": String((await dm.get()).epoch ?? 0) };
  const undo = (version) => dm.get("POST /commands", { json: { type: "undo", version }, headers });
  for (const { version, party, prompts } of FROZEN.undos) {
    // That release took back an amendment together with what it amended, which now comes back first.
    let reply = await undo(version);
    while (reply.entry.replayed) reply = await undo(reply.entry.replayed[0].version);
    const { view } = reply;
    const now = view.characters.map((c) => [c.name, c.incarnum, c.hp, c.exhaustion, c.integrity, c.void].join(" "));
    expect({ version, party: now.join(", "), prompts: view.prompts.length }).toEqual({ version, party, prompts });
  }
  const empty = { characters: [], day: 1, spells: [], dm: { encounters: [], presets: [], notes: "" } };
  expect((await dm.get()).view).toMatchObject(empty);
}

describe.each(Object.entries(STORAGES))("a format 1 campaign on %s", (_, storage) => {
  const backend = withBackend(storage);

  const stored = () => storeRows(backend, FROZEN);

  test("shows each token all that it showed, and still shuts out a removed one", async () => {
    const seats = await stored();
    for (const { name, view, log } of FROZEN.screens) {
      expect(await seats[name].get(), name).toMatchObject({ version: VERSION, view });
      if (log) expect((await seats[name].get("GET /log")).entries, name).toMatchObject(asReadToday(log));
    }
    for (const path of ["/log.csv", "/chronicle", "/recap"]) await seats.dm.get(`GET ${path}`);
    expect(await seats.dm.ask("GET ", { token: FROZEN.removedToken })).toMatchObject(refused(401, "signed_out"));
    const { recovery } = FROZEN.records.find(({ kind }) => kind === "links").data;
    expect(await api.join(recovery)).toMatchObject({ role: "dm", campaignId: seats.dm.campaignId });
  });

  test("answers every old key with its first entry, and applies nothing again", async () => {
    const seats = await stored();
    for (const { seat, key, command, version } of FROZEN.requests) {
      const { body } = await seats[seat].send(command, key);
      expect(body, command.type).toMatchObject({ version: VERSION, entry: { version, key } });
    }
  });

  test("is all written in the new format by its first commit, and its prompts can be answered", async () => {
    const { dm } = await stored();
    await dm.play({ type: "answerAllSaves" });
    const where = [dm.campaignId];
    expect(await backend.sql("select format from public.campaigns where id = $1", where)).toEqual([{ format: FORMAT }]);
    const { view } = await dm.get();
    expect(view.prompts.map(({ kind }) => kind)).not.toContain("save");
    // Another epoch makes the server read its rows again.
    await backend.sql("select public.note_restore(now(), '[]', '[]')");
    expect((await dm.get()).view).toEqual(view);
  });

  test("can be undone to the start", async () => undoToTheStart((await stored()).dm));

  test("opens from its export as it does from its rows, and that can be undone to the start", async () => {
    const [{ dm: original }, dm] = [await stored(), await api.import(FILE)];
    const { characters, prompts, settings, spells } = screen("dm").view;
    expect((await dm.get()).view).toMatchObject({ characters, prompts, settings, spells });
    const board = await api.join(dm.boardCode);
    expect((await board.get()).view.characters).toMatchObject(screen("board").view.characters);
    expect((await board.get("GET /log")).entries).toMatchObject(asReadToday(screen("board").log));
    expect(await dm.get("GET /export")).toEqual(await original.get("GET /export"));
    await undoToTheStart(dm);
  });
});
