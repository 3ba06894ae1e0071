import Fraction from "fraction.js";
import { expect, test } from "vitest";
import { planCast } from "@/lib/campaign/characters/plan-cast";
import { decide } from "@/lib/campaign/decide";
import { packFileOf } from "@/lib/campaign/house/pack-file";
import { SPECTATOR } from "@/lib/campaign/state";
import { parseAmount } from "@/lib/dice/notation";
import { chancesOf, distributionOf, sumOfDice } from "@/lib/dice/odds";
import { isRefusal } from "@/lib/refusal";
import { hasJoinedTheVoid } from "@/lib/rules/corruption/track";
import { ACCESS_COMMANDS, randomCommand } from "@/test/support/arbitraries";
import { MADNESS, randomPack, randomTrigger } from "@/test/support/makers/packs";
import { seeded } from "@/test/support/random";
import { randomTable } from "@/test/support/random-play";
import { BOTH_SYSTEMS, solo } from "@/test/support/table";
import { castRisk, lossRisk, occasionRisk } from "./odds";

// Bounds, undo and storage under random packs are in invariants.test.ts, whose campaigns change packs as they go.

/** Plays a command through `decide` once for every total of every roll that it makes. Null if those are too many. */
function everyOutcome(table, command, most) {
  const moment = { actor: table.dm, version: 99, at: "2030-01-01T00:00:00.000Z", mint: () => "new" };
  const outcomes = [];
  for (const scripts = [[]]; scripts.length > 0; ) {
    if (outcomes.length > most) return null;
    const script = scripts.pop();
    let [chance, used] = [new Fraction(1), 0];
    const dice = {
      roll(count, sides) {
        const totals = chancesOf(sumOfDice([{ count, sides }]));
        if (used === script.length) {
          for (let other = 1; other < totals.length; other++) scripts.push([...script, other]);
          script.push(0);
        }
        const [total, odds] = totals[script[used++]];
        chance = chance.mul(odds);
        return { count, sides, faces: [], total, typed: false };
      },
    };
    const { state } = decide(table.state, command, moment, dice, null);
    outcomes.push([[...state.characters.values()][0], chance]);
  }
  return outcomes;
}

test("the odds of a cast, a drain and a dawn equal an enumeration through the real rules", () => {
  const WHENS = [
    "cast",
    "strained",
    "failedStrain",
    "fumbled",
    "fallsBelow",
    "fallsBelow",
    "possessed",
    "mutation",
    "dawn",
    "dawn",
  ];
  let [compared, uncertain, moved] = [0, 0, 0];
  for (let seed = 1; seed <= 120; seed++) {
    const random = seeded(seed);
    const { table, characterId } = solo(
      { incarnum: random.int(3, 9), exhaustion: random.int(0, 2), integrity: 5, void: 4 },
      BOTH_SYSTEMS,
    );
    const triggers = ["A", "B", "C", "D"].map((name) => randomTrigger(random, name, random.pick(WHENS), 2));
    const numbers = {
      strainLoss: random.pick(["d4", "2d2 + level", 3]),
      strainOnSuccess: random.pick(["half", "none"]),
      lethalExhaustion: 3,
    };
    table.send({ type: "setRules", rules: { numbers, tables: [MADNESS], triggers } });
    const view = table.view();
    const [who] = view.characters;
    const choices = { level: 2, fumbled: random.chance(0.5) };
    const odds = (at) => [
      [{ type: "cast", characterId, ...choices }, castRisk(at, who, planCast(at, who, choices))],
      [
        { type: "narrativeLoss", characterIds: [characterId], amount: "1d6" },
        lossRisk(at, who, distributionOf(parseAmount("1d6"))),
      ],
      [{ type: "newDay" }, occasionRisk(at, who, [{ when: "dawn" }])],
    ];
    const bare = odds({ ...view, rules: { ...view.rules, triggers: [] } });
    for (const [index, [command, risk]] of odds(view).entries()) {
      const outcomes = everyOutcome(table, command, 700);
      if (!outcomes) continue;
      const chanceThat = (holds) =>
        outcomes.reduce((total, [end, chance]) => (holds(end) ? total.add(chance) : total), new Fraction(0));
      expect(
        [risk.possession, risk.death, risk.void].map((each) => each.toFraction()),
        `seed ${seed}: ${command.type}`,
      ).toEqual(
        [({ possessed }) => possessed, ({ dead }) => dead, hasJoinedTheVoid].map((holds) =>
          chanceThat(holds).toFraction(),
        ),
      );
      compared++;
      if (risk.possession.d > 1n) uncertain++;
      if (!risk.possession.equals(bare[index][1].possession)) moved++;
    }
  }
  expect(compared).toBeGreaterThan(280);
  expect(Math.min(uncertain, moved)).toBeGreaterThan(30);
});

test("triggers with too many outcomes say so, and do not hang", () => {
  const { table } = solo();
  const triggers = ["A", "B", "C"].map((name) => ({
    name,
    when: "cast",
    do: Array(20)
      .fill([{ lose: "20d100 / 30" }, { gain: "20d100 / 30" }])
      .flat()
      .slice(0, 30),
  }));
  table.send({ type: "setRules", rules: { numbers: { maxIncarnum: 1000 }, triggers } });
  const view = table.view();
  expect(castRisk(view, view.characters[0], planCast(view, view.characters[0], { level: 1 })).partial).toBe(true);
});

/** The pack with a word in every part of its secret triggers that nothing else holds. */
function withCanaries(pack) {
  const marked = (steps) =>
    steps.map((step) => {
      if (step.save)
        return { save: { ...step.save, failed: marked(step.save.failed), succeeded: marked(step.save.succeeded) } };
      return step.tag ? { tag: "CANARY tag" } : step.table ? { table: "CANARY table" } : step;
    });
  const triggers = pack.triggers.map((each, index) =>
    index % 2
      ? { ...each, secret: false }
      : {
          ...each,
          name: `CANARY ${each.name}`,
          secret: true,
          do: marked([{ table: "x" }, { lose: "d13" }, ...each.do]),
        },
  );
  return {
    ...pack,
    triggers,
    tables: [...pack.tables, { name: "CANARY table", rows: ["CANARY row", "CANARY other row"] }],
  };
}

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  "seed %i: no name, die, tag or table of a secret trigger reaches anyone but the DM",
  (seed) => {
    const { table, random } = randomTable(seed, BOTH_SYSTEMS);
    const outside = [SPECTATOR, ...[...table.state.seats.values()].filter(({ role }) => role === "player")];
    const leak = /CANARY|"sides":13|"secret":true/;
    for (let step = 0; step < 150; step++) {
      if (step % 30 === 0) table.send({ type: "setRules", rules: withCanaries(randomPack(random)) });
      const seat = random.chance(0.7) ? table.dm : random.pick(outside.slice(1));
      const result = table.attempt(
        randomCommand(table.view(seat), random, {
          log: table.log(seat, 8),
          without: [...ACCESS_COMMANDS, "setRules"],
          replays: true,
        }),
        seat,
      );
      if (isRefusal(result) && seat !== table.dm) expect(result.message).not.toMatch(leak);
      for (const viewer of outside)
        expect(JSON.stringify([table.view(viewer), packFileOf(table.view(viewer))])).not.toMatch(leak);
    }
    for (const viewer of outside) expect(JSON.stringify(table.log(viewer))).not.toMatch(leak);
    expect(table.ledger.some(({ events }) => events.some(({ secret }) => secret))).toBe(true);
  },
);

test("a player who guesses a secret button is told what anyone would be of one that does not exist", () => {
  const { table, player, characterId } = solo();
  const tap = { type: "useTrigger", characterId, trigger: "Pact" };
  const before = table.refusal(tap, player);
  table.send({
    type: "setRules",
    rules: { triggers: [{ name: "Pact", when: "tapped", secret: true, do: [{ lose: 1 }] }] },
  });
  expect(table.refusal(tap, player)).toEqual(before);
  expect(table.log(player).map(({ type }) => type)).toEqual(["addCharacter"]);
});
