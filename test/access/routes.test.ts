import { beforeAll, expect, test, vi } from "vitest";
import { OPERATIONS } from "@/lib/protocol/operations";
import { api, withBackend } from "../support/app";
import { refused } from "../support/client";
import { startDiscord, webhookUrl } from "../support/discord";
import { PIXEL } from "../support/pictures";
import { ROUTES } from "../support/routes";

const backend = withBackend();

const OUTSIDERS = ["nobody", "wrong token", "join code", "removed player", "other DM", "other board"];
const VIEWERS = ["DM", "bot", "player", "board"];
const SEATS = ["DM", "bot", "player"];
const DMS = ["DM", "bot"];
const PEOPLE = ["DM", "player"];
const EVERYONE = [...OUTSIDERS, ...VIEWERS, "host"];

const SHEET = { raw: "Name,Level\nMoonfall,3" };

const weighing = ({ characterId }) => ({ json: { type: "cast", characterId, level: 9 } });
const pairingCode = async (seat) => (await seat.get("POST /pairings", { json: {} })).code;
const pair = async (seat) => api.get("POST /pair", { token: await pairingCode(seat) });
async function newPlayer(dm) {
  const player = await api.join(dm.joinCode);
  await player.add();
  return player;
}

/** Who gets through, and with what request. The DM comes last, so that deleting the campaign is the last act. */
const ACCESS: Record<string, [allowed: string[], request?: (table, caller: string) => object]> = {
  "GET /health": [EVERYONE],
  "GET /openapi.json": [EVERYONE],
  "GET /srd/{edition}": [EVERYONE],
  "POST /campaigns": [EVERYONE, () => ({ json: { name: "New" } })],
  "POST /join": [EVERYONE, ({ dm }) => ({ json: { code: dm.boardCode, name: "TV" } })],
  "POST /campaigns/import": [EVERYONE, ({ exported }) => ({ json: exported })],
  "POST /imports": [EVERYONE],
  "POST /imports/{id}/ledger": [EVERYONE, ({ exported }) => ({ json: { ledger: exported.ledger } })],
  "POST /imports/{id}/records": [EVERYONE, ({ exported }) => ({ json: { characters: exported.characters } })],
  "DELETE /imports/{id}": [EVERYONE],
  "POST /imports/{id}/finish": [EVERYONE, ({ exported }) => ({ json: { ...exported, version: 0, ledger: [] } })],
  "GET /campaigns/{id}": [VIEWERS],
  "GET /campaigns/{id}/log": [VIEWERS],
  "GET /campaigns/{id}/log.csv": [VIEWERS],
  "GET /campaigns/{id}/pulse": [VIEWERS],
  "GET /campaigns/{id}/chronicle": [VIEWERS],
  "GET /campaigns/{id}/party-sheet": [VIEWERS],
  "GET /campaigns/{id}/playtest": [DMS],
  "GET /campaigns/{id}/recap": [VIEWERS],
  "POST /campaigns/{id}/commands": [SEATS, () => ({ json: { type: "addCharacter", character: { name: "Lio" } } })],
  "POST /campaigns/{id}/discard": [SEATS, () => ({ json: { key: "never sent" } })],
  "POST /campaigns/{id}/characters/preview": [SEATS, () => SHEET],
  "POST /campaigns/{id}/spells/preview": [DMS, () => SHEET],
  "GET /campaigns/{id}/export": [DMS],
  "PUT /campaigns/{id}/discord": [DMS, () => ({ json: { url: webhookUrl(), posts: "moments" } })],
  "GET /campaigns/{id}/discord": [DMS],
  "POST /campaigns/{id}/discord/recap": [DMS, () => ({ json: { text: "A quiet night." } })],
  "DELETE /campaigns/{id}/discord": [DMS],
  "POST /campaigns/{id}/pairings": [PEOPLE, () => ({ json: {} })],
  "POST /pair": [EVERYONE, async ({ dm }) => ({ token: await pairingCode(await newPlayer(dm)) })],
  "DELETE /campaigns/{id}/pairings": [
    SEATS,
    async ({ player }, caller) => {
      const { pairingId } = PEOPLE.includes(caller) ? await pair(player) : { pairingId: "any" };
      // An API token gets in, and has no pairing of its own to end.
      return { query: `?pairingId=${pairingId}`, ...(caller === "bot" && { status: 404 }) };
    },
  ],
  "GET /campaigns/{id}/reach": [["DM"]],
  "GET /campaigns/{id}/rules": [VIEWERS],
  "POST /campaigns/{id}/preview": [SEATS, () => ({ json: { type: "addCharacter", character: { name: "Wren" } } })],
  "POST /campaigns/{id}/forecast": [SEATS, ({ characterId }) => ({ json: { characterId, days: 2, casts: [1] } })],
  "PUT /campaigns/{id}/characters/{characterId}/portrait": [SEATS, () => ({ raw: PIXEL })],
  "GET /portraits/{hash}": [EVERYONE],
  "POST /campaigns/{id}/gamble": [SEATS, weighing],
  "POST /campaigns/{id}/gamble/withdraw": [SEATS, weighing],
  "GET /campaigns/{id}/links": [["DM"]],
  "POST /campaigns/{id}/tokens": [["DM"], () => ({ json: { name: "Another" } })],
  "GET /admin/campaigns": [["host"]],
  "POST /admin/campaigns/{id}/recovery": [["host"]],
  "DELETE /campaigns/{id}": [["DM"]],
};

const ALLOWED_BY_AUDIENCE = {
  anyone: EVERYONE,
  viewer: VIEWERS,
  seat: SEATS,
  dm: DMS,
  keyholder: ["DM"],
  host: ["host"],
};

async function setTable() {
  const [dm, other] = [await api.create(), await api.create()];
  const [player, removed] = [await api.join(dm.joinCode), await api.join(dm.joinCode)];
  await dm.play({ type: "removeSeat", seatId: (await removed.get()).view.seat.id });
  const characterId = await player.add();
  await player.play({ type: "cast", characterId, level: 1 });
  const { view } = await player.get(`PUT /characters/${characterId}/portrait`, { raw: PIXEL });
  const hash = view.characters[0].portrait.split("/").at(-1);
  const tokens = {
    nobody: undefined,
    "wrong token": `${dm.token}x`,
    "join code": dm.joinCode,
    "removed player": removed.token,
    "other DM": other.token,
    "other board": other.boardCode,
    host: backend.secretKey,
    board: (await api.join(dm.boardCode)).token,
    player: player.token,
    bot: (await dm.issueToken()).token,
    DM: dm.token,
  };
  return { dm, player, characterId, hash, other, tokens, exported: await dm.get("GET /export") };
}

let table: Awaited<ReturnType<typeof setTable>>;
beforeAll(async () => {
  const discord = await startDiscord();
  vi.stubEnv("INCARNUM_DISCORD_API", discord.api);
  table = await setTable();
  return discord.close;
});

test("every route is in this table, as the OpenAPI document describes it", () => {
  expect(Object.keys(ACCESS).sort()).toEqual(ROUTES.toSorted());
  for (const [route, [allowed]] of Object.entries(ACCESS)) {
    const { audience } = OPERATIONS[route];
    // Pairing hands out a token, which an API token may never do.
    expect(route === "POST /campaigns/{id}/pairings" ? PEOPLE : ALLOWED_BY_AUDIENCE[audience], route).toEqual(allowed);
  }
});

test.each(Object.keys(ACCESS))("%s", async (route) => {
  const [allowed, request] = ACCESS[route];
  const { dm, tokens, ...rest } = route.startsWith("DELETE") ? await setTable() : table;
  for (const [caller, token] of Object.entries(tokens)) {
    const id = route.includes("/imports/") ? (await api.get("POST /imports")).importId : dm.campaignId;
    const { query = "", status: expected, ...options } = (await request?.({ dm, ...rest }, caller)) ?? {};
    const { version } = await dm.get();
    const line = route.replace(/\{(\w+)\}/g, (_, name) => ({ ...rest, id, edition: "2024" })[name]);
    const { status, body } = await api.ask(line + query, { token, ...options });

    if (expected) {
      expect(status, caller).toBe(expected);
    } else if (allowed.includes(caller)) {
      const { reply, status: promised = 200 } = OPERATIONS[route];
      expect(status, caller).toBe(promised);
      // Parsing drops what the schema does not name, so nothing undocumented is sent.
      if (typeof reply !== "string") expect(reply.parse(body), caller).toEqual(body);
    } else {
      expect(status, caller).toBe(VIEWERS.includes(caller) && !route.includes("/admin/") ? 403 : 401);
      expect((await dm.get()).version, caller).toBe(version);
    }
  }
});

test("ids from another campaign reach nothing", async () => {
  const { dm, other } = table;
  const characterId = await other.add();
  const { view, version } = await other.play({ type: "offerWhisper", characterId });
  const answers = [
    await dm.send({ type: "tasteOfDarkness", characterId }),
    await dm.send({ type: "dismissPrompt", promptId: view.prompts[0].id }),
    await dm.send({ type: "removeSeat", seatId: view.seat.id }),
    await api.ask("POST /join", { json: { code: dm.joinCode, claim: characterId } }),
  ];
  expect(answers.map(({ status }) => status)).toEqual([404, 409, 404, 404]);
  expect((await other.get()).version).toBe(version);
});

test("a live campaign's id is not an import to add to or finish", async () => {
  const { dm, exported } = table;
  const { version } = await dm.get();
  const ledger = [{ ...exported.ledger[0], version: version + 1 }];
  for (const [step, json] of Object.entries({ ledger: { ledger }, finish: { ...exported, version } })) {
    expect(await api.ask(`POST /imports/${dm.campaignId}/${step}`, { json })).toMatchObject(
      refused(404, "no_such_import"),
    );
  }
});

test("an API token cannot keep itself alive through seats or links", async () => {
  const bot = await table.dm.issueToken();
  const seatId = (await table.dm.get()).view.seat.id;
  for (const command of [
    { type: "removeSeat", seatId },
    { type: "replaceLink", link: "recovery" },
  ]) {
    expect(await bot.send(command)).toMatchObject(refused(403, "forbidden"));
  }
});
