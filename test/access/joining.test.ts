import { afterEach, expect, test, vi } from "vitest";
import { LIMITS } from "@/lib/campaign/limits";
import { api, withBackend } from "@/test/support/app";
import { refused, Seat } from "@/test/support/client";

withBackend();
afterEach(() => vi.useRealTimers());

const KEY = "a-key-of-20-letters!";
const knock = (json, key = KEY) => api.get("POST /join", { json, headers: { "idempotency-key": key } });
const players = async (dm) => (await dm.get()).view.dm.seats.filter(({ role }) => role === "player");
const minutesPass = (minutes) => vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + minutes * 60_000 });

async function personalLink(dm, characterId) {
  await dm.play({ type: "replaceLink", link: "personal", characterId });
  return (await dm.get("GET /links")).personal.at(-1).code;
}

test("a personal link is spent by use, and still answers a repeat of that join", async () => {
  const dm = await api.create();
  const code = await personalLink(dm, await dm.add());
  const [first, ...repeats] = [...(await Promise.all([knock({ code }), knock({ code })])), await knock({ code })];
  expect(repeats).toEqual([first, first]);
  for (const headers of [{}, { "idempotency-key": `${KEY}2` }]) {
    expect(await api.ask("POST /join", { json: { code }, headers })).toMatchObject(refused(404, "wrong_link", "once"));
  }
  expect([(await dm.get("GET /links")).personal, (await players(dm)).length]).toEqual([[], 1]);
});

test("a hidden character's player gets back in by a personal link, and the table learns nothing", async () => {
  const dm = await api.create();
  const characterId = await dm.add({ name: "Spy", hidden: true });
  const phone = new Seat(api, await knock({ code: await personalLink(dm, characterId) }));
  await phone.play({ type: "cast", characterId, level: 1 });
  const board = await api.join(dm.boardCode);
  expect((await board.ask("GET ")).text + (await board.ask("GET /log")).text).not.toContain("Spy");
});

test("a repeated join gives the same seat for an hour, also at once, and after joins close", async () => {
  const dm = await api.create();
  const body = { code: dm.joinCode, name: "Odo" };
  const [first, ...atOnce] = await Promise.all([1, 2, 3].map(() => knock(body)));
  await new Seat(api, first).add();
  await dm.play({ type: "setJoins", open: false });
  minutesPass(59);
  expect([...atOnce, await knock(body)]).toEqual([first, first, first]);
  expect([(await new Seat(api, first).get()).view.seat.name, (await players(dm)).length]).toEqual(["Odo", 1]);
  expect((await dm.ask("GET /export")).text + (await dm.ask("GET /log")).text).not.toContain(KEY);

  await dm.play({ type: "setJoins", open: true });
  minutesPass(2);
  expect((await knock(body)).token).not.toBe(first.token);
});

test("another body, or a short key, makes another seat", async () => {
  const dm = await api.create();
  for (const name of ["Odo", "Pip"]) await knock({ code: dm.joinCode, name });
  for (const _ of [1, 2]) await knock({ code: dm.joinCode, name: "Odo" }, KEY.slice(1));
  expect(await players(dm)).toHaveLength(4);
});

test("an approved claim ends the personal link, and the old phone is told why it is out", async () => {
  const dm = await api.create();
  const characterId = await dm.add({ name: "Pip" });
  await dm.play({ type: "replaceLink", link: "personal", characterId });
  const old = await api.join((await dm.get("GET /links")).personal[0].code);
  const code = await personalLink(dm, characterId);
  const phone = await api.join(dm.joinCode, "Pip", characterId);
  await dm.play({ type: "answerClaims", seatIds: [(await phone.get()).view.seat.id], approve: true });
  expect(await old.ask("GET ")).toMatchObject(refused(401, "signed_out", "another device"));
  expect(await api.ask("POST /join", { json: { code } })).toMatchObject(refused(404, "wrong_link"));
  expect((await phone.character(characterId)).mine).toBe(true);
});

test("getting everyone back in lets claims through closed joins, for a while", async () => {
  const dm = await api.create();
  const claim = await dm.add();
  await dm.play({ type: "setJoins", open: false, regather: true });
  const status = async (more) => (await api.ask("POST /join", { json: { code: dm.joinCode, ...more } })).status;
  expect([await status({ claim }), await status({ name: "Stranger" })]).toEqual([201, 403]);
  minutesPass(16);
  expect(await status({ claim })).toBe(403);
});

test("a device that came through closed joins adds nobody until it is approved", async () => {
  const dm = await api.create();
  const claim = await dm.add();
  await dm.play({ type: "setJoins", open: false, regather: true });
  const phone = await api.join(dm.joinCode, "Stranger", claim);
  const json = { type: "addCharacters", characters: [{ name: "Pip" }] };
  expect(await phone.ask("POST /commands", { json })).toMatchObject(refused(403, "joins_closed"));
  expect(await phone.ask("POST /pairings", { json: {} })).toMatchObject(refused(403, "forbidden", "a character"));
  await dm.play({ type: "setJoins", open: false, regather: true });
  await dm.play({ type: "answerClaims", seatIds: [(await phone.get()).view.seat.id], approve: true });
  expect((await phone.ask("POST /commands", { json })).status).toBe(200);
});

test("the recovery link works however many DM devices and tokens there are", async () => {
  const dm = await api.create();
  const bot = await dm.issueToken();
  for (let devices = 1; devices < LIMITS.seats; devices++) await api.join(dm.recoveryCode);
  expect((await dm.ask("GET ")).status).toBe(200);
  const newest = await api.join(dm.recoveryCode);
  expect((await newest.get()).view.dm.seats).toHaveLength(LIMITS.seats + 1);
  expect(await dm.ask("GET ")).toMatchObject(refused(401, "signed_out", "the oldest"));
  expect((await bot.ask("GET ")).status).toBe(200);
});

async function paired(seat, json = {}) {
  const { code } = await seat.get("POST /pairings", { json });
  const pair = () => api.ask("POST /pair", { token: code });
  const { body } = await pair();
  expect(await pair()).toMatchObject(refused(404, "wrong_link"));
  return Object.assign(new Seat(api, body), { unpair: `DELETE /pairings?pairingId=${body.pairingId}` });
}

test("a paired token plays as its seat on a topic of its own, until it is revoked", async () => {
  const dm = await api.create();
  const [phone, other] = [await api.join(dm.joinCode), await api.join(dm.joinCode)];
  const characterId = await phone.add();
  expect((await other.ask("POST /pairings", { json: { characterId } })).status).toBe(403);
  const foundry = await paired(phone, { characterId });
  await foundry.play({ type: "cast", characterId, level: 1 });
  const second = await foundry.add({ name: "Pip" });

  const [mine, theirs] = [await phone.get(), await foundry.get()];
  expect(mine.view.seat).toMatchObject({ id: theirs.view.seat.id, bot: false, characterIds: [characterId, second] });
  expect(theirs.channel.topic).not.toBe(mine.channel.topic);
  expect(await other.ask(foundry.unpair)).toMatchObject(refused(404, "no_such_pairing"));
  await dm.get(foundry.unpair);
  expect([(await foundry.ask("GET ")).status, (await phone.ask("GET ")).status]).toEqual([401, 200]);
});

async function moveTo(dm, phone, characterId) {
  await phone.play({ type: "claimCharacter", characterId });
  await dm.play({ type: "answerClaims", seatIds: [(await phone.get()).view.seat.id], approve: true });
}

const playedBy = async (seat) => (await seat.get()).view.characters.filter(({ mine }) => mine).map(({ name }) => name);

test.each([true, false])("a pairing follows its character to a new phone (paired for it: %s)", async (named) => {
  const dm = await api.create();
  const [old, phone] = [await api.join(dm.joinCode), await api.join(dm.joinCode)];
  const characterId = await old.add();
  const foundry = await paired(old, named ? { characterId } : {});
  await moveTo(dm, phone, characterId);
  await foundry.play({ type: "cast", characterId, level: 1 });
  expect([(await old.ask("GET ")).status, (await phone.get()).view.seat.pairings.length]).toEqual([401, 1]);
  await phone.get(foundry.unpair);
  expect(await foundry.ask("GET ")).toMatchObject(refused(401, "signed_out"));
});

test("a pairing that follows its character to another player's phone gains none of theirs", async () => {
  const dm = await api.create();
  const [old, friend] = [await api.join(dm.joinCode), await api.join(dm.joinCode)];
  const [wren, pip, brak] = [await old.add(), await old.add({ name: "Pip" }), await friend.add({ name: "Brak" })];
  const [wrens, pips] = [await paired(old, { characterId: wren }), await paired(old, { characterId: pip })];
  await moveTo(dm, friend, wren);
  expect([await playedBy(wrens), await playedBy(pips)]).toEqual([["Wren"], ["Pip"]]);
  expect(await wrens.send({ type: "cast", characterId: brak, level: 1 })).toMatchObject(refused(403, "forbidden"));
  await wrens.play({ type: "cast", characterId: wren, level: 1 });
  expect(await playedBy(friend)).toEqual(["Wren", "Brak"]);
});

test("the DM's paired token has no way to outlast its revoking, and a pairing code takes no seat", async () => {
  const dm = await api.create();
  const foundry = await paired(dm);
  await foundry.play({ type: "newDay" });
  const tries = [
    foundry.ask("GET /links"),
    foundry.ask("POST /pairings", { json: {} }),
    foundry.ask("POST /tokens", { json: { name: "Spare" } }),
  ];
  expect((await Promise.all(tries)).map(({ status }) => status)).toEqual([403, 403, 403]);

  const { code } = await dm.get("POST /pairings", { json: {} });
  expect(await api.ask("POST /join", { json: { code, name: "Odo" } })).toMatchObject(
    refused(404, "wrong_link", "Foundry"),
  );
  expect(await api.ask("POST /pair", { token: dm.recoveryCode })).toMatchObject(
    refused(404, "wrong_link", "not a pairing"),
  );
  minutesPass(11);
  expect(await api.ask("POST /pair", { token: code })).toMatchObject(refused(404, "code_expired"));
});
