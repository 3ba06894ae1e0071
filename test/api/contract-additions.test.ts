import { expect, test } from "vitest";
import { api, withBackend } from "../support/app";
import { refused, Seat } from "../support/client";
import { PIXEL } from "../support/pictures";

// The names that came with house rules, replay and the fight. As in contract.test.ts, no release may change what these send.

withBackend();

async function table(settings = {}) {
  const dm = await api.create(settings);
  const player = await api.join(dm.joinCode);
  const characterId = await player.add({ abilities: { con: 10 }, hitDice: { d8: 4 }, maxHp: 30 });
  return { dm, player, board: await api.join(dm.boardCode), characterId, characterIds: [characterId] };
}

test("a join repeated under a long key gives the same seat, and under a short one another", async () => {
  const { joinCode } = await api.create();
  async function seatUnder(key) {
    const request = { json: { code: joinCode, name: "Odo" }, headers: { "idempotency-key": key } };
    return (await new Seat(api, await api.get("POST /join", request)).get()).view.seat.id;
  }
  expect(await seatUnder("k".repeat(20))).toBe(await seatUnder("k".repeat(20)));
  expect(await seatUnder("k".repeat(19))).not.toBe(await seatUnder("k".repeat(19)));
});

test("an undo with replay is one entry, and a bot that sums the log counts each loss once", async () => {
  const { dm, characterId, characterIds } = await table();
  const { version } = await dm.play({ type: "narrativeLoss", characterIds, amount: 20 });
  await dm.play({ type: "cast", characterId, level: 3, faces: [2, 4, 5, 6] });
  expect(await dm.send({ type: "undo", version })).toMatchObject(refused(409, "undo_blocked"));

  const undo = { type: "undo", version, replay: true };
  expect(await dm.get("POST /preview", { json: undo })).toMatchObject({ characters: [{ after: { incarnum: 85 } }] });
  expect(await dm.play(undo)).toMatchObject({ version: version + 2, view: { characters: [{ incarnum: 85 }] } });
  const inForce = (await dm.get("GET /log")).entries.filter(({ undoneBy }) => !undoneBy);
  expect(inForce.flatMap(({ events }) => events).filter(({ type }) => type === "incarnum")).toMatchObject([
    { from: 100, to: 85 },
  ]);
  expect((await dm.play({ type: "undo", version: version + 1 })).view.characters[0].incarnum).toBe(100);
});

test("setRules, setBearers and useTrigger, and the pack as each seat may see it", async () => {
  const { dm, player, characterId, characterIds } = await table();
  const triggers = [
    { name: "Bite", when: "tapped", for: "bearers", do: [{ lose: "2" }, { tag: "Bitten" }] },
    { name: "Cursed ring", when: "dawn", secret: true, do: [{ lose: "1d4" }] },
  ];
  await dm.play({ type: "setRules", rules: { numbers: { maxIncarnum: 60 }, triggers } });
  await dm.play({ type: "setBearers", trigger: "Bite", characterIds });
  const { view } = await player.play({ type: "useTrigger", characterId, trigger: "Bite" });
  expect(view.characters[0]).toMatchObject({ incarnum: 58, maxIncarnum: 60, tags: [{ text: "Bitten" }] });

  const namesFor = async (seat) => (await seat.get("GET /rules")).triggers.map(({ name }) => name);
  expect([await namesFor(dm), await namesFor(player)]).toEqual([["Bite", "Cursed ring"], ["Bite"]]);
  expect((await dm.play({ type: "setRules", rules: {} })).view.characters[0].maxIncarnum).toBe(100);
});

test("a campaign starts with a pack, or with a wrong one not at all", async () => {
  const start = (strainLoss) =>
    api.ask("POST /campaigns", { json: { name: "Ash", rules: { numbers: { strainLoss } } } });
  expect((await new Seat(api, (await start("2d6")).body).get("GET /rules")).numbers).toMatchObject({
    strainLoss: "2d6",
  });
  expect(await start("2d6 + luck")).toMatchObject({ status: 400 });
});

test("a forecast gives the chance of Possession by each day, also under a pack to try", async () => {
  const { dm, player, board, characterId } = await table();
  const json = { characterId, days: 2, casts: [1], rules: { numbers: { strainLoss: "60", strainDc: "40" } } };
  expect(await dm.get("POST /forecast", { json })).toMatchObject({ days: [{ possessed: 0 }, { possessed: 1 }] });
  expect(await player.get("POST /forecast", { json: { ...json, rules: undefined } })).toMatchObject({
    days: [{ possessed: 0 }, { possessed: 0 }],
  });
  expect((await board.ask("POST /forecast", { json })).status).toBe(403);
});

test("concentration, Bless on a target, and an Assault's damage", async () => {
  const { dm, player, characterId, characterIds } = await table({ concentration: true });
  const friend = await dm.add({ name: "Oda" });
  await player.play({ type: "cast", characterId, level: 1, spell: "Bless", targetIds: [friend] });
  const { view } = await dm.play({ type: "assault", characterIds, amount: 1, damage: 8 });
  expect(view).toMatchObject({
    characters: [
      { concentration: "Bless", hp: 22 },
      { concentration: null, toggles: { bless: true } },
    ],
    prompts: [{ kind: "save", characterId }],
  });
});

test("a portrait is put as bytes, and read with no token", async () => {
  const { player, board, characterId } = await table();
  const put = (raw) =>
    player.ask(`PUT /characters/${characterId}/portrait`, { raw, headers: { "content-type": "text/plain" } });
  expect((await board.character(characterId)).portrait).toBeNull();
  expect([(await put("<svg/>")).status, (await put(PIXEL)).status]).toEqual([400, 200]);
  const picture = await api.fetch((await board.character(characterId)).portrait, {});
  expect(Buffer.from(await picture.arrayBuffer())).toEqual(PIXEL);
});
