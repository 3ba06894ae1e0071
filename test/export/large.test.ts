import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { LIMITS } from "@/lib/campaign/limits";
import { importInParts } from "@/lib/live/import-in-parts";
import { BODY_LIMITS, MAX_IMPORT_FILE } from "@/lib/protocol/limits";
import { keepPortrait } from "@/lib/server/portraits/store";
import { api, withBackend } from "../support/app";
import { refused, Seat } from "../support/client";
import { PIXEL } from "../support/pictures";
import { fetchInProcess } from "../support/routes";

const backend = withBackend();
afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

const PORTRAITS = [{ data: PIXEL.toString("base64") }];

async function smallExport() {
  const dm = await api.create();
  await dm.add();
  return dm.get("GET /export");
}

test("a campaign whose entries hold whole libraries is read a little at a time, and its log without them", async () => {
  const file = await smallExport();
  const before = [{ kind: "library", id: "", fields: { notes: "月".repeat(60_000) } }];
  const ledger = Array.from({ length: 30 }, (_, index) => ({ ...file.ledger[0], version: index + 1, before }));
  const dm = await api.import(JSON.stringify({ ...file, version: ledger.length, ledger }));
  const { fetch } = globalThis.incarnumHost;
  const reads = [];
  vi.spyOn(globalThis.incarnumHost, "fetch").mockImplementation(async (url, init) => {
    const response = await fetch(url, init);
    if (url.endsWith("/read_entries")) reads.push((await response.clone().arrayBuffer()).byteLength);
    return response;
  });

  expect((await dm.get("GET /log")).entries.map(({ undoable }) => undoable)).toEqual(Array(30).fill(true));
  expect(reads.splice(0).reduce((sum, bytes) => sum + bytes)).toBeLessThan(100_000);
  expect((await dm.get("GET /export")).ledger).toEqual(ledger);
  expect(Math.max(...reads)).toBeLessThan(400_000);
});

test("a page of very long entries ends early, within what a host will send, and the next goes on from there", async () => {
  const file = await smallExport();
  const events = Array(400).fill({ type: "reason", text: "x".repeat(500), sight: "all" });
  const ledger = Array.from({ length: 30 }, (_, index) => ({ ...file.ledger[0], version: index + 1, events }));
  const dm = await api.import(JSON.stringify({ ...file, version: ledger.length, ledger }));
  const versions = [];
  for (let after = 0; after !== null; ) {
    const { body, text } = await dm.ask(`GET /log?after=${after}`);
    expect(text.length).toBeLessThan(4_500_000);
    versions.push(...body.entries.map(({ version }) => version));
    after = body.next;
  }
  expect(versions).toEqual(ledger.map(({ version }) => version));
});

test("characters too many for one request, and portraits, make the trip in parts", async () => {
  const file = await smallExport();
  const favourites = Array.from({ length: LIMITS.favourites }, (_, n) => ({ name: `${n}`.padEnd(80, "x"), level: 1 }));
  file.characters = Array.from({ length: 90 }, (_, order) => ({
    ...file.characters[0],
    id: `c${order}`,
    order,
    favourites,
  }));
  file.portraits = PORTRAITS;
  expect(JSON.stringify(file.characters).length).toBeGreaterThan(BODY_LIMITS.importPart);

  vi.stubGlobal("fetch", fetchInProcess);
  const dm = new Seat(api, await importInParts(new Blob([JSON.stringify(file)]), () => {}));
  expect(await dm.get("GET /export")).toEqual(file);
  expect(await backend.sql("select from public.import_parts")).toEqual([]);
});

test("an old export's entries that are too long for a request make the trip in parts", async () => {
  const file = JSON.parse(readFileSync(new URL("fixtures/format-1.incarnum.json", import.meta.url), "utf8"));
  // A cut may fall inside an escape, or between the halves of an emoji.
  const reason = { type: "reason", text: '🔥"月\\🔥'.repeat(50), sight: "dm" };
  for (const entry of [file.ledger[1], file.ledger.at(-1)]) {
    entry.events = entry.events.concat(Array(6000).fill(reason));
    expect(Buffer.byteLength(JSON.stringify(entry))).toBeGreaterThan(BODY_LIMITS.importPart);
  }
  const text = JSON.stringify(file);

  vi.stubGlobal("fetch", fetchInProcess);
  const dm = new Seat(api, await importInParts(new Blob([text]), () => {}));
  const exported = async (seat) => (await seat.ask("GET /export")).text;
  expect((await exported(dm)) === (await exported(await api.import(text)))).toBe(true);
  expect(await backend.sql("select from public.import_parts")).toEqual([]);
});

test("a ledger's pieces may come in any order and twice, and a lost one is named though the rest is valid JSON", async () => {
  const { ledger, ...head } = await smallExport();
  const text = JSON.stringify({ ledger });
  const cut = text.indexOf("Wren");
  const pieces = [text.slice(0, cut), "W", text.slice(cut + 1)].map((text, index) => ({ index, text }));
  const { importId } = await api.get("POST /imports");
  const send = (...ledgerPieces) => api.get(`POST /imports/${importId}/records`, { json: { ledgerPieces } });
  const finish = () => api.ask(`POST /imports/${importId}/finish`, { json: head });

  await send(pieces[2], pieces[0]);
  expect(await finish()).toMatchObject(refused(400, "damaged_export", "piece 1 of its ledger is missing"));
  await send(pieces[1], pieces[2]);
  expect((await new Seat(api, (await finish()).body).get("GET /export")).ledger).toEqual(ledger);
});

test("a portrait travels in an export, and an import's routes add none to a live campaign", async () => {
  const [dm, other] = [await api.create(), await api.create()];
  await keepPortrait(dm.campaignId, PIXEL);
  const file = await dm.get("GET /export");
  expect((await (await api.import(JSON.stringify(file))).get("GET /export")).portraits).toEqual(PORTRAITS);

  for (const step of ["records", "finish"]) {
    const answer = await api.ask(`POST /imports/${other.campaignId}/${step}`, { json: file });
    expect(answer).toMatchObject(refused(404, "no_such_import"));
  }
  expect(await api.ask(`DELETE /imports/${other.campaignId}`)).toMatchObject(refused(404, "no_such_import"));
  expect((await other.get("GET /export")).portraits).toEqual([]);
});

test("an import is dropped when it is cancelled or passes its limit, which a resent part does not count towards", async () => {
  const { ledger } = await smallExport();
  const [cancelled, huge] = [(await api.get("POST /imports")).importId, (await api.get("POST /imports")).importId];
  const send = (id) => api.ask(`POST /imports/${id}/ledger`, { json: { ledger } });
  for (const id of [cancelled, huge, huge]) await send(id);
  const held = () => backend.sql("select import_bytes::integer as bytes from public.campaigns where not whole");
  expect(await held()).toEqual(Array(2).fill({ bytes: Buffer.byteLength(JSON.stringify(ledger[0])) }));

  await api.get(`DELETE /imports/${cancelled}`);
  await backend.sql("update public.campaigns set import_bytes = $1 where id = $2", [MAX_IMPORT_FILE, huge]);
  expect(await send(huge)).toMatchObject(refused(413, "too_large", "480 MB"));
  expect(await held()).toEqual([]);
});

/** A campaign whose ledger is about 5 MB as it is stored. */
async function longCampaign() {
  const dm = await api.create();
  await backend.sql(
    `insert into public.ledger (campaign_id, version, entry)
     select $1, n, jsonb_build_object('events', '[]'::jsonb, 'text', (
       select string_agg(md5(n || ' ' || part), '') from generate_series(1, 32) part))
     from generate_series(1, 5000) n`,
    [dm.campaignId],
  );
  const count = async (table, column) =>
    (await backend.sql(`select from public.${table} where ${column} = $1`, [dm.campaignId])).length;
  return { dm, entries: () => count("ledger", "campaign_id"), rows: () => count("campaigns", "id") };
}

test("a long campaign is deleted a little at a time, and leaves nothing", async () => {
  const { dm, entries, rows } = await longCampaign();
  const { fetch } = globalThis.incarnumHost;
  const left = [5000];
  vi.spyOn(globalThis.incarnumHost, "fetch").mockImplementation(async (url, init) => {
    const response = await fetch(url, init);
    left.push(await entries());
    return response;
  });
  await dm.ask("DELETE ");
  expect(Math.max(...left.slice(1).map((now, call) => left[call] - now))).toBeLessThanOrEqual(1000);
  expect([left.at(-1), await rows()]).toEqual([0, 0]);
});

test("a short campaign or import is erased by the call that deletes it", async () => {
  const [dm, { importId }] = [await api.create(), await api.get("POST /imports")];
  await dm.add();
  const calls = vi.spyOn(globalThis.incarnumHost, "fetch");
  await Promise.all([dm.get("DELETE "), api.get(`DELETE /imports/${importId}`)]);
  const names = calls.mock.calls.map(([url]) => url.split("/").at(-1));
  expect(names.filter((name) => /delete|cancel|erase/.test(name)).sort()).toEqual(["cancel_import", "delete_campaign"]);
  expect(await backend.sql("select from public.campaigns where id in ($1, $2)", [dm.campaignId, importId])).toEqual([]);
});

test("a deletion that is cut short is still whole to everyone, cannot be opened as an import, and is swept up", async () => {
  const { ledger, ...head } = await smallExport();
  const { dm, entries, rows } = await longCampaign();
  const { fetch } = globalThis.incarnumHost;
  vi.spyOn(console, "error").mockImplementation(() => {});
  vi.spyOn(globalThis.incarnumHost, "fetch").mockImplementation((url, init) =>
    url.endsWith("/erase_entries") ? Promise.reject(new TypeError("fetch failed")) : fetch(url, init),
  );
  expect((await dm.ask("DELETE ")).status).toBeLessThan(300);
  expect(await entries()).toBeGreaterThan(0);
  expect((await dm.ask("GET /log")).status).toBe(404);

  // As if someone had sent the erased entries back, so that the ledger is complete again.
  await backend.sql(
    "insert into public.ledger (campaign_id, version, entry) select $1, n, $2 from generate_series(1, 5000) n on conflict do nothing",
    [dm.campaignId, ledger[0]],
  );
  const finished = await api.ask(`POST /imports/${dm.campaignId}/finish`, { json: { ...head, version: 5000 } });
  expect(finished).toMatchObject(refused(404, "no_such_import"));

  await backend.sql("update public.campaigns set created_at = '2020-01-01' where id = $1", [dm.campaignId]);
  await api.create();
  expect([await entries(), await rows()]).toEqual([0, 0]);
});
