import { beforeAll, describe, expect, test } from "vitest";
import { Api, refused } from "../support/client";
import { listen } from "../support/listen";
import { startServer, type TestServer } from "../support/server";

// The names that bots rely on, over HTTP against a production build. No release may change what these tests send.

let server: TestServer;
let api: Api;
beforeAll(async () => {
  server = await startServer({ env: { INCARNUM_RATE_LIMIT: "off" } });
  api = Api.at(server.url).with({ "content-type": "application/json" });
  return server.stop;
}, 600_000);

const text = expect.stringMatching(/\S/);
const CREATED = { status: 201, body: { campaignId: text, token: text, joinCode: text, boardCode: text } };
const BOTH = { systems: ["incarnum", "corruption"] };
const CAEL = {
  name: "Cael",
  abilities: { con: 14, int: 8, wis: 16, cha: 12 },
  saves: { con: 2, wis: 6 },
  hitDice: { d8: 4, d10: 2 },
  maxHp: 40,
  incarnum: 50,
};

/** `play` sends as the owner and `dm` as the DM. Both give the character as the reply shows it. */
async function table(settings = {}) {
  const keeper = await api.create(settings);
  const player = await api.join(keeper.joinCode);
  const characterId = await player.add(CAEL);
  const by = (seat) => async (command) => {
    const { view, version } = await seat.play(command);
    return { ...view.characters[0], prompts: view.prompts, version };
  };
  return { keeper, player, characterId, characterIds: [characterId], play: by(player), dm: by(keeper) };
}

describe("routes", () => {
  test("health, and the OpenAPI document", async () => {
    expect((await api.ask("GET /health")).status).toBe(200);
    expect(await api.get("GET /openapi.json")).toMatchObject({ openapi: "3.1.0" });
  });

  test("a campaign needs only a name, and its codes give a player's seat and a spectator's", async () => {
    const created = await api.ask("POST /campaigns", { json: { name: "Ça 月" } });
    expect(created).toMatchObject(CREATED);
    const { campaignId, joinCode, boardCode } = created.body;
    for (const [code, role] of [
      [joinCode, "player"],
      [` ${joinCode.toLowerCase().replace(/^.{5}/, "$&-")} `, "player"],
      [boardCode, "spectator"],
    ]) {
      const joined = await api.ask("POST /join", { json: { code, name: "Ana" } });
      expect(joined).toMatchObject({ status: 201, body: { campaignId, token: text } });
      const seen = await api.get(`GET /campaigns/${campaignId}`, { token: joined.body.token });
      expect(seen).toMatchObject({ version: expect.any(Number), view: { role, name: "Ça 月", prompts: [] } });
    }
  });

  test("every seat sees a character's fixed fields", async () => {
    const { keeper, player, characterId } = await table();
    for (const seat of [keeper, player, await api.join(keeper.joinCode), await api.join(keeper.boardCode)]) {
      expect(await seat.character(characterId)).toMatchObject({
        ...{ name: "Cael", status: "active", incarnum: 50, exhaustion: 0, tempHp: 0, hp: 40 },
        ...{ hitDice: { d8: { max: 4, left: 4 }, d10: { max: 2, left: 2 } }, integrity: 6, void: 1, mutations: [] },
      });
    }
  });

  test("a command gives its version, view and entry, and a repeat gives the first entry", async () => {
    const { player, characterId } = await table();
    const cast = { type: "cast", characterId, level: 1 };
    const first = await player.send(cast, "a1");
    expect(first).toMatchObject({ status: 200, body: { version: 3, view: {}, entry: { version: 3, type: "cast" } } });
    expect(await player.send(cast, "a1")).toMatchObject({ status: 200, body: first.body });
    expect(await player.send({ ...cast, level: 2 }, "a1")).toMatchObject(refused(409, "key_reused"));
    expect([(await player.play(cast)).version, (await player.play(cast)).version]).toEqual([4, 5]);
  });

  test("following `next` reads the whole log once, oldest first", async () => {
    const keeper = await api.create();
    for (let day = 0; day < 5; day++) await keeper.play({ type: "newDay" });
    const read = [];
    for (let after = 0; after !== null; ) {
      const { entries, next } = await keeper.get(`GET /log?after=${after}&limit=2`);
      read.push(entries.map(({ version, type }) => `${version} ${type}`).join());
      after = next;
    }
    expect(read).toEqual(["1 newDay,2 newDay", "3 newDay,4 newDay", "5 newDay"]);
    expect((await keeper.get("GET /log")).entries).toHaveLength(5);
    for (const after of [5, 99])
      expect(await keeper.get(`GET /log?after=${after}`)).toMatchObject({ entries: [], next: null });
  });

  test("a preview changes nothing, and gives characters fit for addCharacter", async () => {
    const { keeper, player } = await table();
    const raw = Buffer.from("Name\tClass\tCon\nZoë\tWizard 6\t14\nBrak\tFighter 5 / Warlock 2\t16\n");
    const { characters, warnings } = await player.get("POST /characters/preview", { raw });
    expect([(await keeper.get()).version, warnings]).toEqual([2, expect.any(Array)]);
    for (const character of characters) await player.play({ type: "addCharacter", character });
    expect((await keeper.get()).view.characters.slice(1)).toMatchObject([
      { name: "Zoë", hitDice: { d6: { max: 6 } } },
      { name: "Brak", hitDice: { d10: { max: 5 }, d8: { max: 2 } } },
    ]);
  });

  test("a preview also takes a form with one file", async () => {
    const keeper = (await api.create()).through(Api.at(server.url));
    const [raw, file] = [new FormData(), new Blob(["Name,Class\nZoë,Wizard 6\n"])];
    const preview = () => keeper.ask("POST /characters/preview", { raw });
    raw.append("file", file, "party.csv");
    expect((await preview()).body).toEqual(await keeper.get("POST /characters/preview", { raw: file }));
    raw.append("file", file, "another.csv");
    expect(await preview()).toMatchObject(refused(400, "malformed", "one file"));
  });

  test("an export imports as a new campaign", async () => {
    const { keeper } = await table();
    const exported = await keeper.ask("GET /export");
    expect(exported.headers.get("content-disposition")).toBe('attachment; filename="the-long-dark.incarnum.json"');
    // Past the 10 MB at which Next cuts off a body that goes through its proxy.
    const imported = await api.ask("POST /campaigns/import", { raw: " ".repeat(11e6) + exported.text });
    expect(imported).toMatchObject(CREATED);
    const { campaignId, token } = imported.body;
    expect(campaignId).not.toBe(keeper.campaignId);
    expect(await api.get(`GET /campaigns/${campaignId}/export`, { token })).toEqual(exported.body);
  });

  test("each failure has its status, a code and a message", async () => {
    const { keeper, player, characterId } = await table();
    const commands = `POST /campaigns/${keeper.campaignId}/commands`;
    const failures = [
      [await api.ask("POST /campaigns", { json: {} }), 400, "malformed", "name"],
      [
        await api.ask("POST /campaigns", { json: { name: "X", settings: { edition: "4e" } } }),
        400,
        "malformed",
        "edition",
      ],
      [await api.ask("POST /campaigns", { raw: "{name: 1}" }), 400, "json_invalid"],
      [await api.ask("POST /join", { json: { code: keeper.joinCode } }), 400, "malformed", "name"],
      [await keeper.ask("POST /commands"), 400, "json_empty"],
      [await keeper.send({ type: "wish" }), 400, "malformed", "not a known command"],
      [await keeper.send({ type: "cast", characterId, level: 1, face: [1] }), 400, "malformed", "face"],
      [await keeper.send({ type: "cast", characterId, level: 1, faces: [21, 1, 1, 1] }), 400, "bad_faces"],
      [await keeper.send({ type: "newDay" }, "k".repeat(256)), 400, "malformed", "Idempotency-Key"],
      [await keeper.ask("GET /log?after=-1"), 400, "malformed", "after"],
      [await api.ask(commands, { json: { type: "newDay" } }), 401, "no_seat"],
      [await api.ask(commands), 401, "no_seat"],
      [await api.ask(commands, { json: { type: "newDay" }, token: "wrong" }), 401, "signed_out"],
      [await player.send({ type: "newDay" }), 403, "forbidden"],
      [await api.ask("GET /campaigns/nonsense", { token: keeper.token }), 404, "no_such_campaign"],
      [await api.ask("POST /join", { json: { code: "WRONG", name: "Ana" } }), 404, "wrong_link"],
      [await keeper.ask("GET /nonsense"), 404, "no_such_route"],
      [await keeper.send({ type: "endShortRest" }), 409, "no_short_rest"],
      [await keeper.send({ type: "setNotes", notes: "x".repeat(2e6) }), 413, "too_large"],
    ];
    for (const [answer, ...cause] of failures) expect.soft(answer).toMatchObject(refused(...cause));
    expect((await keeper.get()).version).toBe(2);
  });

  test("INCARNUM_RATE_LIMIT=off lifts the limits", async () => {
    const guesses = Array.from({ length: 70 }, () => api.ask("POST /join", { json: { code: "WRONG", name: "Ana" } }));
    expect(new Set((await Promise.all(guesses)).map(({ status }) => status))).toEqual(new Set([404]));
  });

  test("the server prints nothing of a seat's requests, sockets or mistakes", async () => {
    const printed = server.output();
    const { keeper, player } = await table();
    const { channel } = await player.get();
    const socket = await listen(server.url, channel);
    await socket.hears((await keeper.play({ type: "newDay" })).version);
    await keeper.ask("POST /commands", { raw: `{"${keeper.token}` });
    await keeper.ask(`GET /${keeper.recoveryCode}?token=${keeper.token}`);
    for (const page of [`join/${keeper.joinCode}`, `board/${keeper.boardCode}`, `recover/${keeper.recoveryCode}%`]) {
      await (await fetch(`${server.url}/${page}`)).text();
    }
    await keeper.get();
    expect(server.output().slice(printed.length)).toBe("");
  });
});

describe("commands", () => {
  test("addCharacter needs only a name, and a player owns what they add", async () => {
    const { keeper } = await table();
    const other = await api.join(keeper.joinCode);
    const [bare, scored] = [await other.add({ name: "Lio" }), await other.add({ abilities: { con: 16, wis: 8 } })];
    expect(await other.character(bare)).toMatchObject({ incarnum: 100, hp: null, abilities: { con: 10, cha: 10 } });
    expect([(await other.character(bare)).hitDice, (await other.character(scored)).saves]).toEqual([
      {},
      expect.objectContaining({ con: 3, wis: -1 }),
    ]);
    const cast = (characterId) => other.send({ type: "cast", characterId, level: 1 });
    const theirs = (await keeper.get()).view.characters[0].id;
    expect([await cast(bare), await cast(theirs)]).toMatchObject([{ status: 200 }, { status: 403 }]);
  });

  test.each([
    [{ level: 3, faces: [10, 6, 5, 4] }, { incarnum: 35 }],
    [{ level: 3, spell: "Fireball", faces: [11, 6, 5, 4] }, { incarnum: 43 }],
    [{ level: 0 }, { incarnum: 50 }],
    [{ level: 1, spell: "Guiding Bolt" }, { incarnum: 50 }],
    [{ level: 3, spell: "Spirit Guardians" }, { incarnum: 50 }],
    [
      { level: 1, fumbled: true, faces: [20, 1, 1, 1] },
      { incarnum: 49, integrity: 5 },
    ],
  ])("cast %j leaves %j", async (fields, result) => {
    const { play, characterId } = await table(BOTH);
    expect(await play({ type: "cast", characterId, ...fields })).toMatchObject(result);
  });

  test("without faces, the server rolls", async () => {
    const { play, characterId } = await table();
    expect((await play({ type: "cast", characterId, level: 9 })).incarnum).toSatisfy((left) => left >= 32 && left < 50);
  });

  test("narrativeLoss, release and undo", async () => {
    const { dm, characterId, characterIds } = await table();
    const lose = (fields) => dm({ type: "narrativeLoss", characterIds, ...fields });
    expect(await lose({ amount: "2d6+1", reason: "Dread", private: true, faces: [3, 4] })).toMatchObject({
      incarnum: 42,
    });
    expect(await lose({ amount: 60 })).toMatchObject({ incarnum: 0, status: "possessed" });
    const released = await dm({ type: "release", characterId, incarnum: 20 });
    expect(released).toMatchObject({ incarnum: 20, status: "active" });
    expect(await dm({ type: "undo", version: released.version })).toMatchObject({ incarnum: 0, status: "possessed" });
  });

  test("vileFoe, answerSave and newDay", async () => {
    const { dm, play, characterId, characterIds } = await table();
    const meet = (fields) => dm({ type: "vileFoe", foes: [{ type: "undead", cr: 5 }], ...fields });
    const { prompts } = await meet();
    expect(prompts).toMatchObject([{ id: text, characterId, kind: "save" }]);
    expect(await play({ type: "answerSave", promptId: prompts[0].id, faces: [5] })).toMatchObject({
      incarnum: 45,
      prompts: [],
    });
    expect((await meet({ characterIds })).prompts).toEqual([]);
    await dm({ type: "newDay" });
    const foes = [
      { type: "Undead", cr: 0.25 },
      { type: "fiend", cr: "1/2" },
    ];
    expect((await meet({ foes, characterIds })).prompts).toHaveLength(2);
  });

  test("offerWhisper, acceptWhisper and tasteOfDarkness", async () => {
    const { dm, play, characterId } = await table();
    const { prompts } = await dm({ type: "offerWhisper", characterId });
    expect(prompts).toMatchObject([{ characterId, kind: "whisper" }]);
    expect(await play({ type: "acceptWhisper", promptId: prompts[0].id, die: "d8", faces: [5] })).toMatchObject({
      incarnum: 45,
    });
    expect(await play({ type: "tasteOfDarkness", characterId })).toMatchObject({ incarnum: 23, hp: 1 });
  });

  test("only a player's push to death waits for the DM", async () => {
    const { dm, play, characterId } = await table();
    const push = { type: "pushPast", characterId, toLevel: 5 };
    expect(await play({ ...push, toLevel: 2, faces: [7, 2, 9] })).toMatchObject({ incarnum: 68, exhaustion: 2 });
    expect(await play(push)).toMatchObject({ status: "active", exhaustion: 2 });
    expect(await dm(push)).toMatchObject({ status: "dead", prompts: [] });
  });

  test("markCorruption, longRest and anchor", async () => {
    const { dm, play, characterId, characterIds } = await table({ systems: ["corruption"] });
    expect(await dm({ type: "markCorruption", characterId })).toMatchObject({ integrity: 5, void: 1 });
    expect(await dm({ type: "markCorruption", characterId, marks: 7 })).toMatchObject({
      integrity: 3,
      void: 2,
      mutations: [{}],
    });
    for (const [outcome, integrity] of Object.entries({ miss: 3, hit: 4, ruleOf7: 6 })) {
      await dm({ type: "longRest", characterIds });
      expect(await play({ type: "anchor", characterId, outcome, work: "A hymn" })).toMatchObject({ integrity });
    }
    expect(await dm({ type: "markCorruption", characterId, marks: 10 })).toMatchObject({ status: "void", void: 6 });
  });

  test("a long rest starts a new day unless told not to", async () => {
    const keeper = await api.create();
    const dayAfter = async (fields) => (await keeper.play({ type: "longRest", ...fields })).view.day;
    expect([await dayAfter({ newDay: false }), await dayAfter()]).toEqual([1, 2]);
  });
});

describe("settings", () => {
  const might = (characterId) => [{ type: "mightOfTheSoul", characterId, die: "d8", faces: [6] }];
  const shortRest = (incarnum) => (characterId) => [
    { type: "startShortRest" },
    { type: "rollHitDie", characterId, die: "d10", faces: [7] },
    { type: "splitHitDie", characterId, hp: 3, incarnum },
    { type: "endShortRest" },
  ];
  const push = (faces) => (characterId) => [{ type: "pushPast", characterId, toLevel: 2, faces }];
  const castExhausted = (characterId) => [
    ...push([1, 1, 1])(characterId),
    { type: "cast", characterId, level: 1, faces: [10, 2, 2, 2] },
  ];

  test.each([
    [{}, { incarnum: 44, tempHp: 6, hitDice: { d8: { left: 4 } } }, might],
    [{ mightSpendsDie: true }, { incarnum: 44, hitDice: { d8: { left: 3 } } }, might],
    [{ shortRestAddsCon: true }, { incarnum: 56, hitDice: { d10: { left: 1 } } }, shortRest(6)],
    [{ shortRestAddsCon: false }, { incarnum: 54 }, shortRest(4)],
    [{ longRest: "score" }, { incarnum: 66 }, () => [{ type: "longRest" }]],
    [{ longRest: "modifier" }, { incarnum: 53 }, () => [{ type: "longRest" }]],
    [{ pushDice: "sum" }, { incarnum: 62 }, push([3, 4, 5])],
    [{ pushDice: "multiply" }, { incarnum: 61 }, push([3, 4])],
    [{ edition: "2014" }, { incarnum: 50 }, castExhausted],
    [{ edition: "2024" }, { incarnum: 47 }, castExhausted],
  ])("%j leads to %j", async (settings, result, commands) => {
    const { keeper, characterId } = await table(settings);
    for (const command of commands(characterId)) await keeper.play(command);
    expect(await keeper.character(characterId)).toMatchObject(result);
  });

  test("typedDice, systems and bandsOnly", async () => {
    const { keeper, characterId } = await table({ typedDice: false, systems: ["incarnum"], bandsOnly: true });
    expect(await keeper.send(might(characterId)[0])).toMatchObject(refused(409, "typed_dice_off"));
    expect(await keeper.send({ type: "markCorruption", characterId })).toMatchObject(refused(409, "system_off"));
    const board = await api.join(keeper.boardCode);
    expect(await board.character(characterId)).toMatchObject({ incarnum: null, band: "guttering" });
  });
});
