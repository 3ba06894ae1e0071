import { describe, expect, test } from "vitest";
import { SPECTATOR } from "@/lib/campaign/state";
import { OCCASIONS } from "@/lib/rules/pack/pack";
import { BOTH_SYSTEMS, solo } from "@/test/support/table";

const tables = [{ name: "Madness", rows: ["Counts every door", "Hears her name", "Will not sleep"] }];

function under(triggers, character = {}, numbers = {}) {
  const game = solo(character, BOTH_SYSTEMS);
  game.table.send({
    type: "setRules",
    rules: { numbers, tables, triggers: triggers.map((each, index) => ({ name: `T${index}`, ...each })) },
  });
  const drain = (amount) => ({ type: "narrativeLoss", characterIds: [game.characterId], amount });
  return { ...game, drain };
}
const fired = ({ events }) => events.flatMap(({ type, name }) => (type === "triggered" ? [name] : []));

describe("when each fires", () => {
  const id = { characterId: "id-2-1" };
  const ids = { characterIds: ["id-2-1"] };
  const fall = { type: "narrativeLoss", ...ids, amount: 99 };

  const CASES = [
    [["dawn"], { type: "newDay" }],
    [["longRest", "dawn"], { type: "longRest" }],
    [["longRest"], { type: "longRest", newDay: false }],
    [["shortRest"], { type: "endShortRest" }, { type: "startShortRest" }],
    [[], { type: "cast", ...id, level: 0 }],
    [["cast"], { type: "cast", ...id, level: 1, spell: "Guiding Bolt" }],
    [["cast", "strained"], { type: "cast", ...id, level: 1, faces: [20, 1, 1, 1] }],
    [["cast", "strained", "failedStrain", "fallsBelow"], { type: "cast", ...id, level: 1, faces: [1, 6, 1, 1] }],
    [["fumbled"], { type: "cast", ...id, level: 0, fumbled: true }],
    [[], { type: "narrativeLoss", ...ids, amount: 5 }],
    [["fallsBelow"], { type: "narrativeLoss", ...ids, amount: 1 }, { type: "narrativeLoss", ...ids, amount: 5 }],
    [[], { type: "correct", ...id, values: { incarnum: 3 } }],
    [["droppedToZeroHp"], { type: "damage", ...id, amount: 9 }],
    [["fallsBelow", "possessed"], fall],
    [["released"], { type: "release", ...id, incarnum: 5 }, fall],
    [["mutation"], { type: "markCorruption", ...id, marks: 9 }],
    [[], { type: "markCorruption", ...id, marks: 15 }],
    [["tapped"], { type: "useTrigger", ...id, trigger: "tapped" }],
  ];

  test("every occasion has a command that sets it off", () => {
    expect(new Set(CASES.flatMap(([expected]) => expected))).toEqual(new Set(OCCASIONS));
  });

  test.each(CASES)("%j for %j", (expected, command, ...first) => {
    const { table } = under(
      OCCASIONS.map((when) => ({ name: when, when, do: [], ...(when === "fallsBelow" && { below: 25 }) })),
      { incarnum: 30, maxHp: 9 },
    );
    for (const each of first) table.send(each);
    expect(fired(table.send(command))).toEqual(expected);
  });
});

test("a week's downtime is seven rests and seven dawns, each with its own die, and one Undo", () => {
  const { table, characterId, now } = under([{ when: "dawn", for: "bearers", do: [{ lose: "1d4" }] }], {
    incarnum: 20,
  });
  const other = table.add({ name: "Vex", incarnum: 20 });
  table.send({ type: "setBearers", trigger: "t0", characterIds: [characterId] });
  const { version, events } = table.roll({ type: "longRest", nights: 7 }, [1, 2, 3, 4, 1, 2, 3]);
  expect([now().incarnum, table.character(other).incarnum]).toEqual([20 + 70 - 16, 90]);
  expect(events.filter(({ type, who }) => type === "incarnum" && who.id === other)).toMatchObject([
    { from: 20, to: 90 },
  ]);
  table.send({ type: "undo", version });
  expect(now().incarnum).toBe(20);
});

test("a curse that Possesses part-way through a downtime ends the resting", () => {
  const { table, now } = under([{ when: "dawn", do: [{ lose: 25 }] }], { incarnum: 20 });
  table.send({ type: "longRest", nights: 7 });
  expect(now()).toMatchObject({ incarnum: 0, possessed: true });
});

test("a chain that would loop fires each trigger once, and two like rolls get two dice", () => {
  const { table, drain, now } = under([
    { when: "fallsBelow", below: 50, do: [{ gain: 10 }, { lose: "d20" }, { lose: "d20" }] },
    { when: "fallsBelow", below: 40, do: [{ gain: 30 }, { lose: 30 }] },
  ]);
  expect(fired(table.roll(drain(55), [11, 6]))).toEqual(["T0", "T1"]);
  expect(now().incarnum).toBe(38);
});

test("the Possessed lose and gain nothing, and can still be marked and tagged", () => {
  const { table, drain, now } = under([
    { when: "possessed", do: [{ gain: "d6" }, { mark: 1 }, { exhaustion: 1 }, { tag: "Hollow" }] },
  ]);
  table.roll(drain(100), []);
  expect(now()).toMatchObject({ incarnum: 0, integrity: 5, exhaustion: 1, tags: [{ text: "Hollow" }] });
});

test("typed dice are the cast's alone, and an amendment keeps the trigger's too", () => {
  const { table, characterId, player, now } = under([{ when: "strained", do: [{ lose: "(level)d6" }] }]);
  const { version } = table.roll({ type: "cast", characterId, level: 2, faces: [11, 2, 2, 2] }, [5, 1], player);
  table.roll({ type: "amend", version, changes: { save: { flat: 1 } } }, [], player);
  expect(now().incarnum).toBe(100 - 3 - 6);
});

test("a button rolls its save at once, and has its uses back after a long rest", () => {
  const save = { ability: "cha", dc: "12", failed: [{ lose: "2d6" }], succeeded: [] };
  const { table, characterId, player, now } = under([{ when: "tapped", uses: 2, do: [{ save }] }]);
  const tap = { type: "useTrigger", characterId, trigger: "T0" };
  table.roll(tap, [12], player);
  table.roll(tap, [11, 3, 4], player);
  expect([now().incarnum, table.refusal(tap, player).code]).toEqual([93, "no_uses_left"]);
  table.send({ type: "longRest" });
  expect(fired(table.send(tap, player))).toEqual(["T0"]);
});

test("a table's row is a tag, or after a Mutation its text", () => {
  const { table, characterId, drain, now } = under([
    { when: "fallsBelow", below: 25, do: [{ table: "Madness" }] },
    { when: "mutation", do: [{ table: "madness" }] },
  ]);
  table.roll(drain(80), [2]);
  table.roll({ type: "markCorruption", characterId, marks: 5 }, [3]);
  expect(now()).toMatchObject({ tags: [{ text: "Hears her name" }], mutations: [{ text: "Will not sleep" }] });
  table.send({ type: "setTag", characterId, text: "Hears her name", on: false });
  expect(table.view(SPECTATOR).characters[0].tags).toEqual([]);
});

test.each([
  [false, 1],
  [true, 0],
])("a secret loss with mayPossess %s leaves %i", (mayPossess, left) => {
  const { table, player, now } = under([{ when: "dawn", secret: true, mayPossess, do: [{ lose: "d4 + 20" }] }], {
    incarnum: 9,
  });
  table.send({ type: "newDay" });
  const { who, sight, ...seen } = table.log(player).at(-1).events[1];
  expect([now().incarnum, seen]).toEqual([
    left,
    { type: "incarnum", cause: "narrative", from: 9, to: left, amount: left - 9 },
  ]);
});

test("bearers follow a trigger through a rename, and go with it", () => {
  const ring = (name) => ({ triggers: [{ name, when: "dawn", for: "bearers", do: [{ lose: 1 }] }] });
  const { table, characterId, now } = solo();
  table.send({ type: "setRules", rules: ring("Ring"), bearers: [{ trigger: "Ring", characterIds: [characterId] }] });
  table.send({ type: "setRules", rules: ring("Band"), renamed: [{ from: "Ring", to: "Band" }] });
  expect(fired(table.send({ type: "newDay" }))).toEqual(["Band"]);
  table.send({ type: "setRules", rules: {} });
  expect(now().bears).toEqual([]);
});
