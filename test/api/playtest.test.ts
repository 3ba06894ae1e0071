import { expect, test } from "vitest";
import { api, withBackend } from "../support/app";
import { seeded } from "../support/random";

withBackend();

const TITHE = { name: "constructor", when: "cast", do: [{ lose: 1 }] };
const LEECH = { name: "Leech", when: "dawn", secret: true, do: [{ lose: 2 }] };
const packOf = (loss) => ({
  numbers: { maxIncarnum: 1000, strainLoss: loss, longRestGain: 3 },
  triggers: [TITHE, LEECH],
});
const blank = () => ({ casts: 0, holyCasts: 0, saves: 0, savesMade: 0, lost: new Map(), gained: new Map() });
const add = (totals, key, amount) => totals.set(key, (totals.get(key) ?? 0) + amount);

/** Counts from what it means to play, and never reads the log. Nobody nears either end of the pool. */
test.each([1, 2])("seed %i: the report is a count of the plays, through undos and changes of rules", async (seed) => {
  const random = seeded(seed);
  const dm = await api.create({ bandsOnly: true });
  await dm.play({ type: "setRules", rules: packOf(4) });
  const sheet = { abilities: { con: 10 }, incarnum: 900 };
  const ids = [await dm.add({ ...sheet, name: "Isolde" }), await dm.add({ ...sheet, name: "Cael" })];
  const spy = await dm.add({ ...sheet, name: "Spy", npc: true, hidden: true });
  const mistakes = [];
  const expected = [];
  const casts = [[], []];
  for (const loss of [4, 8, 6]) {
    if (loss !== 4) await dm.play({ type: "setRules", rules: packOf(loss) });
    const period = { days: 2, characters: [blank(), blank()] };
    expected.push(period);
    for (let day = 0; day < period.days; day++) {
      for (let count = 0; count < 4; count++) {
        const [who, level, holy, d20] = [random.int(0, 1), random.int(1, 3), random.chance(0.3), random.int(1, 20)];
        const spell = holy ? { spell: "Holy Word" } : { faces: [d20] };
        const { version } = await dm.play({ type: "cast", characterId: ids[who], level, ...spell });
        if (random.chance(0.25)) {
          mistakes.push(version);
          continue;
        }
        const [tally, made] = [period.characters[who], d20 >= 10 + level];
        casts[who].push({ level, holy });
        tally.casts++;
        add(tally.lost, "constructor", 1);
        if (holy) tally.holyCasts++;
        else {
          tally.saves++;
          tally.savesMade += made;
          add(tally.lost, "strain", made ? loss / 2 : loss);
        }
      }
      await dm.play({ type: "cast", characterId: spy, level: 1 });
      const told = await dm.play({ type: "narrativeLoss", characterIds: [ids[0]], amount: 30, reason: "Guilt" });
      if (day === 0) mistakes.push((await dm.play({ type: "longRest" })).version);
      await dm.play({ type: "longRest" });
      await dm.play({ type: "amend", version: told.version, changes: { amount: 5 }, replay: true });
      add(period.characters[0].lost, "narrative", 5);
      for (const { lost, gained } of period.characters) [add(gained, "longRest", 3), add(lost, "narrative", 2)];
    }
    mistakes.push((await dm.play({ type: "setRules", rules: packOf(99) })).version);
    for (const version of mistakes.splice(0)) await dm.play({ type: "undo", version, replay: true });
  }

  const report = await dm.get("GET /playtest");
  const asMaps = ({ lost, gained, ...tally }) => ({
    ...tally,
    lost: new Map(Object.entries(lost)),
    gained: new Map(Object.entries(gained)),
  });
  expect(report.periods.map(({ days, characters }) => ({ days, characters: characters.map(asMaps) }))).toMatchObject(
    expected,
  );
  expect(JSON.stringify(report)).not.toMatch(new RegExp(["Isolde", "Cael", "Spy", "Leech", "Guilt", ...ids].join("|")));

  const own = await dm.get("GET /playtest?named=1&secrets=1");
  expect(own.periods.map(({ table }) => table.rules.numbers.strainLoss)).toEqual([4, 8, 6]);
  expect(own.periods[0].characters[1].lost.Leech).toBe(4);
  expect(own.party.slice(0, 2)).toMatchObject([
    { id: ids[0], habits: { days: 6, casts: casts[0], otherLoss: 30 } },
    { id: ids[1], habits: { days: 6, casts: casts[1], otherLoss: 0 } },
  ]);
});

test("a ruling starts a period, a secret rule or a new name does not, and days of Possession are not counted", async () => {
  const dm = await api.create();
  const characterId = await dm.add({ abilities: { con: 10 } });
  await dm.play({ type: "cast", characterId, level: 1, faces: [20, 1, 1, 1] });
  await dm.play({ type: "setRules", rules: { name: "Ash", triggers: [LEECH] } });
  await dm.play({ type: "narrativeLoss", amount: 100 });
  await dm.play({ type: "longRest", nights: 5 });
  await dm.play({ type: "newDay" });
  await dm.play({ type: "changeSettings", settings: { longRest: "modifier", mightSpendsDie: false } });
  const report = await dm.get("GET /playtest?named=1");
  expect(report.periods).toMatchObject([
    {
      days: 6,
      characters: [{ days: 1, possessions: 1, savesLikely: 0.5 }],
      table: { settings: { longRest: "score" } },
    },
    { days: 0, characters: [{ days: 0, casts: 0 }], table: { settings: { longRest: "modifier" } } },
  ]);
  expect(JSON.stringify(report)).not.toContain("Leech");
});
