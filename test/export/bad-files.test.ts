import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { afterEach, expect, test, vi } from "vitest";
import { importInParts } from "@/lib/live/import-in-parts";
import { MAX_IMPORT_FILE } from "@/lib/protocol/limits";
import { api, withBackend } from "../support/app";
import { refused } from "../support/client";
import { seeded } from "../support/random";
import { fetchInProcess } from "../support/routes";
import { spoil } from "../support/spoil";
import { longCampaign } from "./long-campaign";

const backend = withBackend();
afterEach(vi.unstubAllGlobals);

const FILE = readFileSync(new URL("fixtures/format-1.incarnum.json", import.meta.url), "utf8");

function edited(edit, file = JSON.parse(FILE)) {
  edit(file);
  return JSON.stringify(file);
}

const rows = () =>
  backend.sql("select (select count(*) from public.campaigns) as campaigns, count(*) as entries from public.ledger");

const BAD_FILES = [
  ["nothing", "", "json_empty", "empty"],
  ["a character file", '{"name": "Wren", "type": "character"}', "wrong_file", "not an Incarnum campaign export"],
  ["null", "null", "wrong_file", "not an Incarnum campaign export"],
  ["a saved refusal", '{"error": {"code": "no_seat"}}', "wrong_file", "not an Incarnum campaign export"],
  ["the log as CSV", "Entry,Time\n1,now", "json_invalid", "not valid JSON"],
  ["an archive", gzipSync(FILE), "wrong_encoding", "not text"],
  ["half a download", FILE.slice(0, FILE.length / 2), "json_truncated", "truncated"],
  ["a cut within a letter", Buffer.from('{"name": "李').subarray(0, -1), "wrong_encoding", "truncated"],
  ["a lost colon in its ledger", FILE.replace('"version":30,', '"version"30,'), "json_invalid", "line 31"],
  ["a lost quote in its ledger", FILE.replace('"version":30,', '"version:30,'), "json_invalid", "not valid JSON"],
  [
    "a portrait that is no picture",
    edited((file) => Object.assign(file, { portraits: [{ data: "AAAA" }] })),
    "not_a_picture",
    "PNG",
  ],
  ["deep nesting", "[".repeat(1_000_000), "json_too_deep", "64 levels"],
  [
    "a later format",
    edited((file) => Object.assign(file, { formatVersion: 99 })),
    "newer_format",
    "Update this server",
  ],
  ["no ledger", edited((file) => delete file.ledger), "damaged_export", "no ledger"],
  ["a missing entry", edited((file) => file.ledger.pop()), "damaged_export", "should have"],
  ["an entry twice", edited((file) => file.ledger.fill(file.ledger[0], 1, 2)), "ledger_incomplete", "entries 1 to"],
  ["a spoilt entry", edited((file) => delete file.ledger[4].at), "malformed", "ledger entry 5"],
  [
    "an undo of the future",
    edited((file) => Object.assign(file.ledger[4], { undoes: 9 })),
    "damaged_export",
    "entry 5",
  ],
  ["a NUL", edited((file) => Object.assign(file.ledger[4].command, { x: "\0" })), "damaged_export", "control"],
  [
    "101 Incarnum",
    edited((file) => Object.assign(file.characters[0], { incarnum: 101 })),
    "damaged_export",
    "at most 100",
  ],
  [
    "a free soul at 0",
    edited((file) => Object.assign(file.characters[0], { incarnum: 0 })),
    "damaged_export",
    "Possessed",
  ],
  ["a character twice", edited((file) => file.characters.push(file.characters[0])), "damaged_export", "share an id"],
  ["a prompt for nobody", edited((file) => file.characters.splice(0)), "damaged_export", "no character"],
];

test.each(BAD_FILES)("%s is refused by its cause, and leaves nothing", async (_, raw, code, words) => {
  const before = await rows();
  expect(await api.ask("POST /campaigns/import", { raw })).toMatchObject(refused(400, code, words));
  expect(await rows()).toEqual(before);

  vi.stubGlobal("fetch", fetchInProcess);
  await expect(importInParts(new Blob([raw]), () => {})).rejects.toThrow(words);
  expect(await rows()).toEqual(before);
});

test("a fault in the last of many entries takes back the ones already written", async () => {
  const before = await rows();
  const raw = edited((file) => delete file.ledger.at(-1).events, longCampaign(600));
  expect(await api.ask("POST /campaigns/import", { raw })).toMatchObject(refused(400, "malformed", "entry 600"));
  expect(await rows()).toEqual(before);
});

test("too many values are refused before they are built, and too large a file before it is read", async () => {
  const raw = `[${"0,".repeat(16_000_000)}0]`;
  expect(await api.ask("POST /campaigns/import", { raw })).toMatchObject(refused(413, "too_large", "million values"));
  await expect(importInParts({ size: MAX_IMPORT_FILE + 1 }, () => {})).rejects.toThrow("the limit is 480 MB");
});

test.each([
  ["with a byte-order mark and CRLF", Buffer.from(`\uFEFF${FILE.replaceAll("\n", "\r\n")}`)],
  ["as UTF-16", Buffer.from(`\uFEFF${FILE}`, "utf16le")],
  ["with its ledger reversed", edited((file) => file.ledger.reverse())],
])("an export saved %s opens all the same", async (_, raw) => {
  const [original, saved] = [await api.import(FILE), await api.import(raw)];
  expect(await saved.get("GET /export")).toEqual(await original.get("GET /export"));
});

test("an import in parts stays unseen until none is missing, and then takes no more", async () => {
  const { ledger, ...head } = JSON.parse(FILE);
  const { importId } = await api.get("POST /imports");
  const post = (step, json) => api.ask(`POST /imports/${importId}/${step}`, { json });
  await post("ledger", { ledger: ledger.slice(10) });
  expect(await post("finish", head)).toMatchObject(refused(400, "ledger_incomplete"));
  expect(await api.ask(`GET /campaigns/${importId}`)).toMatchObject(refused(404, "no_such_campaign"));
  await post("ledger", { ledger: ledger.slice(0, 20) });
  expect(await post("finish", head)).toMatchObject({ status: 201 });
  expect(await post("finish", head)).toMatchObject(refused(404, "no_such_import"));
});

test.each(["\0", "\ud800"])(
  "records with %j are refused as they arrive, before the database holds them",
  async (bad) => {
    const { importId } = await api.get("POST /imports");
    const characters = [{ ...JSON.parse(FILE).characters[0], name: `Wren${bad}` }];
    const answer = await api.ask(`POST /imports/${importId}/records`, { json: { characters } });
    expect(answer).toMatchObject({
      status: 400,
      body: { error: { message: expect.stringContaining("control char") } },
    });
    expect(await backend.sql("select from public.import_parts where campaign_id = $1", [importId])).toEqual([]);
  },
);

test("an abandoned import is swept away after a day, and an old campaign is not", async () => {
  const [dm, { importId }] = [await api.create(), await api.get("POST /imports")];
  await backend.sql("update public.campaigns set created_at = now() - interval '25 hours'");
  await api.create();
  const part = await api.ask(`POST /imports/${importId}/ledger`, { json: { ledger: JSON.parse(FILE).ledger } });
  expect([part, await dm.ask("GET ")]).toMatchObject([refused(404, "no_such_import"), { status: 200 }]);
});

test("an export with one value spoilt is refused, or else opens on every route", async () => {
  vi.stubEnv("INCARNUM_RATE_LIMIT", "off");
  const random = seeded(3);
  const statuses = new Set();
  for (let round = 0; round < (process.env.LONG ? 2000 : 40); round++) {
    const file = JSON.parse(FILE);
    const spoilt = spoil(file, random);
    const { status, body } = await api.ask("POST /campaigns/import", { raw: JSON.stringify(file) });
    statuses.add(status);
    for (const path of status === 201 ? ["", "/log", "/log.csv", "/chronicle", "/recap", "/export"] : []) {
      const headers = { authorization: `Bearer ${body.token}` };
      const response = await fetchInProcess(`/api/v1/campaigns/${body.campaignId}${path}`, { headers });
      expect([response.status, await response.text()], `${path} with ${spoilt}`).toEqual([200, expect.any(String)]);
    }
  }
  expect(statuses).toEqual(new Set([201, 400]));
});
