import { expect, test } from "vitest";
import { playtestOf } from "@/lib/chronicle/playtest";
import { countedIn } from "@/lib/chronicle/playtest-facts";
import { rulesOf } from "@/lib/rules/pack/pack";
import { finish } from "@/lib/slices";
import { seeded } from "@/test/support/random";
import { solo } from "@/test/support/table";
import { spellsADay } from "./day";
import { Forecaster } from "./forecaster";
import { hasPace, ownDayPlayed, sharedDayPlayed } from "./played";
import { reportOn } from "./report";
import { reportAsText } from "./report-file";
import { sampledOutlook } from "./sample";
import { isolde } from "./testing";

const count = (table, characterId) => finish(playtestOf(table.log().flatMap(countedIn), [characterId]));

test.each([1, 2, 3])("seed %i: the measured day is the pace that was played, whatever was undone", (seed) => {
  const random = seeded(seed);
  const { table, characterId } = solo({ abilities: { con: 10 } });
  const [daily, level] = [random.int(1, 3), random.int(1, 5)];
  const cast = (more) => table.send({ type: "cast", characterId, level, ...more }).version;
  // The first four days are too old to count.
  for (let day = 0; day < 24; day++) {
    if (day % 9 === 0) table.send({ type: "setRules", rules: { numbers: { strainLoss: 2, longRestGain: 50 + day } } });
    const mistake = random.chance(0.3) && cast({ level: 9 });
    for (let spell = 0; spell < (day < 4 ? 7 : daily + (day % 2)); spell++) cast();
    cast({ level: 0 });
    cast({ spell: "Holy Word" });
    if (day % 4 === 0) {
      table.send({ type: "vileFoe", foes: [{ type: "undead", cr: 3 }] });
      table.send({ type: "answerAllSaves" });
    }
    table.send({ type: "assault", amount: 4 });
    table.send({ type: "narrativeLoss", amount: 2 });
    table.send({ type: "longRest", nights: day === 10 ? 30 : 1 });
    if (mistake) table.send({ type: "undo", version: mistake, replay: true });
    if (day < 3) expect(hasPace(count(table, characterId).habits)).toBe(day === 2);
  }
  const { habits } = count(table, characterId);
  const day = ownDayPlayed(habits[0], sharedDayPlayed(habits), rulesOf(table.state));
  expect(spellsADay(day)).toEqual({ holy: 1, others: daily + 0.5 });
  expect(day).toMatchObject({
    spells: new Array(daily + 1).fill(level),
    foes: [{ type: "undead", cr: 3, chance: 0.25 }],
    assaults: [{ amount: 4 }],
    otherLoss: "2",
    shortRests: 0,
  });
});

test("what comes on some days costs its share, counted exactly or sampled", () => {
  const subject = isolde({ numbers: { strainDc: 40, strainLoss: 8, vileDc: 40 } });
  const habits = { days: 4, casts: [{ level: 1, holy: false }], foes: new Array(2).fill({ type: "undead", cr: 6 }) };
  const party = [{ shortRests: 0, hitDice: 0, assaultLoss: 0, otherLoss: 0, ...habits }];
  const day = ownDayPlayed(party[0], sharedDayPlayed(party), rulesOf(subject));
  const exact = finish(new Forecaster(subject).outlook(day, 2));
  expect(exact).toMatchObject({ runs: null, flow: { strain: expect.closeTo(-2), vileFoe: expect.closeTo(-3) } });
  expect(finish(sampledOutlook(subject, day, 2, 200)).flow).toMatchObject({
    strain: expect.closeTo(-2, 0),
    vileFoe: expect.closeTo(-3, 0),
  });
});

test("the saved report names nobody, even in the name of a rule", () => {
  const { table, characterId } = solo({ name: "Wren Ashby" });
  const triggers = [{ name: "Wren’s curse", when: "cast", do: [{ lose: 1 }] }];
  table.send({ type: "setRules", rules: { triggers } });
  table.send({ type: "cast", characterId, level: 1 });
  const [period] = count(table, characterId).periods;
  const report = reportOn(period, [{ label: "1. Wizard 5", tally: period.characters[0] }], { firstDay: 1 });
  const text = reportAsText([report], ["Wren Ashby"]);
  expect(text).toMatch(/Too little play to judge: 1 spell in 1 day.*someone’s curse +1 +1 +0/s);
  expect(text).not.toContain("Wren");
});
