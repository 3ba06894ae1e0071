import { expect, test } from "vitest";
import { finish } from "@/lib/slices";
import { seeded } from "@/test/support/random";
import { TestTable } from "@/test/support/table";
import { QUIET_DAY } from "./day";
import { DIALS, withDial } from "./dials";
import { endedBy } from "./outlook";
import { forecastMember } from "./party";
import { answerRequest } from "./request";
import { solve } from "./solver";
import { isolde } from "./testing";

const { character, ...table } = isolde();
const TERMS = { ...table, days: 7, rested: true };
const casting = (name, spells) => ({ character: { ...character, name }, day: { ...QUIET_DAY, spells } });
const PARTY = [casting("Cael", [1, 2, 3]), casting("Isolde", [1, 1, 2, 3]), casting("Pell", [])];

test.each([
  ["longRestGain", -1],
  ["maxIncarnum", -1],
  ["strainLoss", 1],
  ["strainDc", 1],
])("the answer for %s keeps everyone under 10%%, and one step further does not", (dial, step) => {
  const { value, ...rest } = finish(solve(PARTY, TERMS, dial, 0.1));
  const worstAt = (tried) => {
    const terms = { ...TERMS, rules: withDial(TERMS.rules, dial, tried) };
    return Math.max(...PARTY.map((member) => endedBy(finish(forecastMember(member, terms)).ours)));
  };
  expect(rest).toEqual({ limitedBy: "Isolde", isExact: true });
  expect([worstAt(value) < 0.1, worstAt(value + step) < 0.1]).toEqual([true, false]);
});

test("no long rest saves someone who falls within a day, and a party that loses nothing needs none", () => {
  const doomed = casting("Vex", new Array(15).fill(5));
  expect(finish(solve([...PARTY, doomed], TERMS, "longRestGain", 0.1))).toMatchObject({
    value: null,
    limitedBy: "Vex",
  });
  expect(finish(solve(PARTY.slice(2), TERMS, "longRestGain", 0.1))).toMatchObject({ value: 0, limitedBy: null });
});

test("someone who is already Possessed does not set the limit", () => {
  const lost = { character: { ...character, name: "Vex", incarnum: 0, possessed: true }, day: QUIET_DAY };
  expect(finish(solve([lost, ...PARTY], { ...TERMS, rested: false }, "longRestGain", 0.1)).limitedBy).toBe("Isolde");
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  "seed %i: an answer for the party as it stands holds once it is adopted",
  (seed) => {
    const random = seeded(seed);
    const table = new TestTable();
    const members = ["Ash", "Bryn"].map((name) => {
      const id = table.add({ name, abilities: { con: random.int(8, 18) }, incarnum: random.int(45, 100) });
      return { character: table.character(id), day: { ...QUIET_DAY, spells: [1, random.int(1, 5), random.int(1, 3)] } };
    });
    const [dial, days, risk] = [Object.keys(DIALS)[seed % 4], random.int(6, 10), random.int(5, 30) / 100];
    const { settings, rules } = table.state;
    const { value } = finish(solve(members, { settings, rules, days, rested: false, topUp: true }, dial, risk));
    function worstAfter(adopted) {
      const tried = table.fork();
      tried.send({ type: "setRules", rules: withDial(rules, dial, adopted), topUp: true });
      const ask = ({ character, day }) =>
        answerRequest(tried.view(), { characterId: character.id, days, casts: day.spells });
      return Math.max(...members.map((member) => finish(ask(member)).days.at(-1).possessed));
    }
    expect(worstAfter(value)).toBeLessThan(risk);
    expect(worstAfter(value + Math.sign(DIALS[dial].harsh - DIALS[dial].gentle))).toBeGreaterThanOrEqual(risk);
  },
);
