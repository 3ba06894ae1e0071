import { expect, test, vi } from "vitest";
import { LIMITS } from "@/lib/campaign/limits";
import { MAX_DICE } from "@/lib/dice/dice";
import { MAX_IMPORT_BYTES } from "@/lib/import/limits";
import { BODY_LIMITS } from "@/lib/protocol/limits";
import { api, withBackend } from "../support/app";
import { randomCommand } from "../support/arbitraries";
import { refused } from "../support/client";
import { seeded } from "../support/random";
import { spoil } from "../support/spoil";

withBackend();

const loss = (id, fields) => ({ type: "narrativeLoss", characterIds: [id], amount: 1, ...fields });
const letters = (count) => "é".repeat(count);

test.each([
  ["a name", LIMITS.name, (count) => ({ type: "addCharacter", character: { name: letters(count) } })],
  ["a reason", LIMITS.line, (count, id) => loss(id, { reason: letters(count) })],
  ["notes", LIMITS.notes, (count) => ({ type: "setNotes", notes: letters(count) })],
  ["dice", MAX_DICE, (count, id) => loss(id, { amount: `${count}d2` })],
  ["sides", 100, (count, id) => loss(id, { amount: `d${count}` })],
  ["an amount", 1000, (amount, id) => loss(id, { amount })],
  ["foes", LIMITS.foes, (count) => ({ type: "vileFoe", foes: Array(count).fill({ type: "undead", cr: 1 }) })],
])("%s: %i is taken, and one more is refused with that figure", async (_, limit, command) => {
  const dm = await api.create();
  const id = await dm.add();
  const { status, body } = await dm.send(command(limit + 1, id));
  expect([status, body.error.message]).toEqual([400, expect.stringContaining(String(limit))]);
  expect((await dm.play(command(limit, id))).version).toBe(2);
});

test("a full campaign refuses another character", async () => {
  const dm = await api.create();
  await dm.add();
  const file = await dm.get("GET /export");
  const characters = Array.from({ length: LIMITS.characters - 1 }, (_, n) => ({ ...file.characters[0], id: `c${n}` }));
  const nearlyFull = await api.import(JSON.stringify({ ...file, characters }));
  const add = () => nearlyFull.send({ type: "addCharacter", character: { name: "One more" } });
  expect([await add(), await add()]).toMatchObject([{ status: 200 }, refused(409, "too_many_characters", "100")]);
});

test("a full table refuses another player, and still lets the DM and the board in", async () => {
  const dm = await api.create();
  const open = (code) => api.ask("POST /join", { json: { code, name: "Guest" } });
  for (let seats = 0; seats < LIMITS.seats; seats++) await api.join(dm.joinCode);
  expect([await open(dm.joinCode), await open(dm.recoveryCode), await open(dm.boardCode)]).toMatchObject([
    refused(409, "too_many_seats", "100"),
    { status: 201 },
    { status: 201 },
  ]);
});

test.each([
  ["/campaigns", BODY_LIMITS.command, "512 KB"],
  ["/join", BODY_LIMITS.command, "512 KB"],
  ["/campaigns/{id}/commands", BODY_LIMITS.command, "512 KB"],
  ["/campaigns/{id}/tokens", BODY_LIMITS.command, "512 KB"],
  ["/campaigns/{id}/characters/preview", MAX_IMPORT_BYTES, "16 MB"],
  ["/campaigns/{id}/spells/preview", MAX_IMPORT_BYTES, "16 MB"],
  ["/imports/{id}/ledger", BODY_LIMITS.importPart, "4 MB"],
  ["/imports/{id}/records", BODY_LIMITS.importPart, "4 MB"],
  ["/imports/{id}/finish", BODY_LIMITS.importPart, "4 MB"],
  ["/campaigns/import", BODY_LIMITS.wholeImport, "128 MB"],
])("POST %s stops reading an endless body, and reads none of one declared too large", async (path, limit, size) => {
  const { campaignId, token } = await api.create();
  const id = path.startsWith("/imports") ? (await api.get("POST /imports")).importId : campaignId;
  const chunk = new Uint8Array(64 * 1024);
  for (const [headers, most] of [
    [{}, limit + chunk.length],
    [{ "content-length": String(limit + 1) }, 0],
  ]) {
    let read = 0;
    function pull(stream) {
      read += chunk.length;
      stream.enqueue(chunk);
    }
    const raw = new ReadableStream({ pull }, { highWaterMark: 0 });
    const answer = await api.ask(`POST ${path.replace("{id}", id)}`, { token, raw, headers });
    expect(answer).toMatchObject(refused(413, "too_large", size));
    expect(read).toBe(most);
  }
});

test("a command with one field spoilt is applied or refused, and never breaks the server or the campaign", async () => {
  vi.stubEnv("INCARNUM_RATE_LIMIT", "off");
  const random = seeded(5);
  const dm = await api.create({ systems: ["incarnum", "corruption"] });
  const statuses = new Set();
  let { view } = await dm.get();
  for (let round = 0; round < (process.env.LONG ? 10_000 : 300); round++) {
    const command = structuredClone(randomCommand(view, random));
    if (round % 5 > 0) spoil(command, random);
    const { status, body } = await dm.send(command);
    expect(status, JSON.stringify(command)).toBeLessThan(500);
    statuses.add(status);
    view = body.view ?? view;
  }
  expect([...statuses]).toEqual(expect.arrayContaining([200, 400]));
  const copy = await api.import((await dm.ask("GET /export")).text);
  expect((await copy.get()).view.characters).toEqual(view.characters);
});
