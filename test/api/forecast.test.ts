import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { api, withBackend } from "../support/app";
import { refused } from "../support/client";

withBackend();

const ISOLDE = { name: "Isolde", abilities: { con: 14, int: 18 }, saves: { con: 2 } };
const RING = { name: "Cursed ring", when: "dawn", for: "bearers", secret: true, mayPossess: true, do: [{ lose: 60 }] };

async function table(sheet = {}) {
  const dm = await api.create();
  const player = await api.join(dm.joinCode);
  const characterId = await player.add({ ...ISOLDE, ...sheet });
  const ask = (seat, json = {}) => seat.ask("POST /forecast", { json: { characterId, days: 2, casts: [], ...json } });
  const chances = async (seat, json) => (await ask(seat, json)).body.days.map(({ possessed }) => possessed);
  return { dm, player, characterId, ask, chances };
}

test("a forecast is exact, starts from the character as they are, and changes nothing", async () => {
  const { dm, player, characterId, ask, chances } = await table();
  const { version } = await dm.get();
  const { body } = await ask(player, { days: 30, casts: [1, 1, 2, 3] });
  expect([body.days.length, body.days[6].possessed.toFixed(4), body.margin]).toEqual([30, "0.4903", 0]);

  const rules = { numbers: { maxIncarnum: 20, strainDc: 99, strainLoss: 12, longRestGain: 0 } };
  expect(await chances(dm, { casts: [1], rules })).toEqual([0, 1]);
  expect((await dm.get()).version).toBe(version);

  await dm.play({ type: "correct", characterId, values: { incarnum: 0 } });
  expect(await chances(dm)).toEqual([1, 1]);
});

test.each([
  [[1, 1, 1, 1, 2, 2, 2, 3, 3], "0.0020 0.8561 1.0000 1.0000 1.0000"],
  [[1, 1, 2, 3], "0.0000 0.0000 0.4903 0.9995 1.0000"],
  [[1, 2, 3], "0.0000 0.0000 0.0017 0.2165 0.9544"],
])("%j a day Possesses by days 1, 2, 7, 14 and 30 with the chances %s", async (casts, expected) => {
  const { dm, chances } = await table();
  const byDay = await chances(dm, { days: 30, casts });
  expect([1, 2, 7, 14, 30].map((day) => byDay[day - 1].toFixed(4)).join(" ")).toBe(expected);
});

test("a secret trigger moves only the DM's answer, even when a player guesses its name", async () => {
  const { dm, player, characterId, chances } = await table();
  await dm.play({ type: "setRules", rules: { triggers: [RING] } });
  await dm.play({ type: "setBearers", trigger: RING.name, characterIds: [characterId] });
  expect(await chances(dm)).toEqual([0, 1]);
  expect(await chances(dm, { rules: { triggers: [{ ...RING, do: [{ lose: 100 }] }] } })).toEqual([1, 1]);
  expect(await chances(player)).toEqual([0, 0]);
  expect(await chances(player, { rules: { triggers: [{ ...RING, secret: false }] } })).toEqual([0, 0]);
});

test("it is refused to others, and past its bounds", async () => {
  const { dm, ask } = await table();
  expect(await ask(await api.join(dm.boardCode))).toMatchObject({ status: 403 });
  expect(await ask(await api.join(dm.joinCode))).toMatchObject({ status: 403 });
  expect(await ask(dm, { characterId: "nobody" })).toMatchObject({ status: 404 });
  expect(await ask(dm, { days: 31 })).toMatchObject(refused(400, "malformed", "1 to 30 days"));
  expect(await ask(dm, { casts: new Array(51).fill(1) })).toMatchObject(refused(400, "malformed", "at most 50 casts"));
  expect(await ask(dm, { rules: { numbers: { strainLoss: "3d6 + luck" } } })).toMatchObject({ status: 400 });

  const triggers = [{ name: "Surge", when: "cast", do: [{ gain: "d100" }, { lose: "d20" }] }];
  const huge = { days: 30, casts: new Array(50).fill(1), rules: { numbers: { maxIncarnum: 1000 }, triggers } };
  expect(await ask(dm, huge)).toMatchObject(refused(413, "forecast_too_large"));
});

test("a workbook posted to the preview is read under the table's own limits", async () => {
  const { dm } = await table();
  const raw = readFileSync("lib/import/fixtures/inputs/party.xlsx");
  expect((await dm.get("POST /characters/preview", { raw })).characters).toMatchObject([{ saves: { cha: 5 } }]);
  await dm.play({ type: "setRules", rules: { numbers: { maxIncarnum: 60 } } });
  const { characters } = await dm.get("POST /characters/preview", { raw: "Name,Incarnum lost\nOdo,9" });
  expect(await dm.character(await dm.add(characters[0]))).toMatchObject({ incarnum: 51, maxIncarnum: 60 });
});
