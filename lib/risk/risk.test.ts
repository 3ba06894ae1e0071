import { describe, expect, test } from "vitest";
import type { Command } from "@/lib/campaign/schema/commands";
import { enumerate, meanIn, risksIn } from "@/test/support/enumerate";
import { BOTH_SYSTEMS, solo, TestTable } from "@/test/support/table";
import { meanLoss } from "./count";
import { stakesOf } from "./risk";
import { warningsOf } from "./warnings";

const RULES = {
  numbers: { longRestGain: "1d2", vileLoss: "cr + 1d2", lethalExhaustion: 3 },
  triggers: [
    { name: "Ring", when: "dawn", do: [{ lose: "1d4" }] },
    { name: "Cold camp", when: "shortRest", do: [{ lose: "2d4" }] },
    { name: "Slipping", when: "fallsBelow", below: 5, do: [{ lose: "1d2" }, { exhaustion: "1d2 - 1" }] },
    { name: "At the door", when: "droppedToZeroHp", do: [{ lose: "2d3" }] },
    { name: "Relapse", when: "released", do: [{ lose: "1d4" }] },
    { name: "Bargain", when: "tapped", do: [{ lose: "1d8" }] },
    { name: "Wasting", when: "mutation", do: [{ exhaustion: "1d2" }] },
  ],
};

function frail() {
  const table = new TestTable(BOTH_SYSTEMS);
  table.send({ type: "setRules", rules: RULES });
  const id = table.add({ incarnum: 6, exhaustion: 1, maxHp: 9, hp: 3 });
  return { table, id };
}

const save = { ability: "wis", dc: 12, onSuccess: "half" };
const MOVES: [string, (characterIds: string[], table: TestTable) => Command][] = [
  ["a narrative loss", (characterIds) => ({ type: "narrativeLoss", characterIds, amount: "2d4" })],
  ["typed dice", (characterIds) => ({ type: "narrativeLoss", characterIds, amount: "2d4", faces: [{ total: 4 }] })],
  ["an adjustment", (characterIds) => ({ type: "adjustIncarnum", characterIds, by: -4 })],
  ["a hit that wounds", (characterIds) => ({ type: "assault", characterIds, amount: "1d2", damage: "1d4" })],
  ["a hit with a save", (characterIds) => ({ type: "assault", characterIds, amount: "1d4", damage: "1d4", save })],
  [
    "a save against both",
    (characterIds) => ({
      type: "assault",
      characterIds,
      amount: "1d4",
      damage: "1d6",
      save: { ...save, againstDamage: true },
    }),
  ],
  [
    "two types of foe",
    () => ({
      type: "vileFoe",
      foes: [
        { type: "undead", cr: 1 },
        { type: "fiend", cr: 2 },
      ],
    }),
  ],
  [
    "saves already owed",
    (characterIds, table) => {
      table.send({ type: "assault", characterIds, amount: 4, save });
      return { type: "answerAllSaves" };
    },
  ],
  ["damage", ([characterId]) => ({ type: "damage", characterId, amount: 3 })],
  ["Exhaustion", (characterIds) => ({ type: "addExhaustion", characterIds, levels: 2 })],
  ["marks", ([characterId]) => ({ type: "markCorruption", characterId, marks: 5 })],
  ["a button", ([characterId]) => ({ type: "useTrigger", characterId, trigger: "Bargain" })],
  ["a dawn", () => ({ type: "newDay" })],
  ["three nights", () => ({ type: "longRest", nights: 3 })],
  [
    "the end of a short rest",
    (_, table) => {
      table.send({ type: "startShortRest" });
      return { type: "endShortRest" };
    },
  ],
  [
    "a Release",
    ([characterId], table) => {
      table.send({ type: "correct", characterId, values: { incarnum: 0 } });
      return { type: "release", characterId, incarnum: 3 };
    },
  ],
];

test.each(MOVES)("the odds of %s are those of the engine, triggers and all", (_, move) => {
  const { table, id } = frail();
  const command = move([id], table);
  const ends = enumerate(table, command, { most: 50_000 });
  const [risk] = stakesOf(table.view(), command).risks;
  const chances = { possession: +risk.possession, death: +risk.death, void: +risk.void };
  expect(risksIn(ends, table.state, command)).toEqual([{ characterId: id, ...chances }]);
  expect(meanLoss(risk)).toBe(table.character(id).incarnum - meanIn(ends, id, (who) => who.incarnum));
  expect(texts(table, command)).not.toEqual([]);
});

const texts = (table, command, viewer = table.dm, waiting = []) =>
  warningsOf(stakesOf(table.view(viewer), command, waiting)).map(({ text }) => text);

test("typed dice replace the odds with what they will do", () => {
  const table = new TestTable();
  const [dov, ana] = [table.add({ name: "Dov", incarnum: 50 }), table.add({ name: "Ana", incarnum: 10 })];
  const loss = (id, amount, total?) => ({
    type: "narrativeLoss",
    characterIds: [id],
    amount,
    faces: total && [{ total }],
  });
  expect(texts(table, loss(dov, "10d6"))).toEqual(["Dov: 0.3% Possession."]);
  expect(texts(table, loss(dov, "10d6", 55))).toEqual(["Dov will be Possessed."]);
  expect(texts(table, loss(ana, "3d6"))).toEqual(["Ana: 62.5% Possession."]);
  expect(texts(table, loss(ana, "3d6", 3))).toEqual([]);
});

test("harmless moves, and those that cannot be read, warn of nothing", () => {
  const table = new TestTable();
  const characterIds = [table.add()];
  for (const command of [
    { type: "narrativeLoss", characterIds, amount: "16d6" },
    { type: "narrativeLoss", characterIds, amount: "lots" },
    { type: "vileFoe", foes: [{ type: "fiend", cr: 30 }] },
    { type: "longRest", nights: 365 },
    { type: "newDay" },
  ])
    expect(texts(table, command)).toEqual([]);
});

test("odds too many to count are owned up to", () => {
  const table = new TestTable();
  const triggers = [{ name: "Ring", when: "dawn", do: [{ lose: "4d10" }] }];
  table.send({ type: "setRules", rules: { triggers } });
  table.add();
  expect(texts(table, { type: "longRest", nights: 365 }).at(-1)).toMatch(/cannot be counted/);
});

test("keeping something asks only if it replaces another", () => {
  const table = new TestTable();
  const keep = (name, replaces?) => ({
    type: "saveEncounter",
    encounter: { name, foes: [{ type: "undead", cr: 1 }] },
    replaces,
  });
  table.send(keep("Crypt"));
  table.send(keep("Pit"));
  expect(texts(table, keep("crypt!"))).toEqual(["This takes the place of “Crypt”, which you have prepared."]);
  expect(texts(table, keep("Crypt", "Pit"))).toHaveLength(1);
  expect(texts(table, keep("crypt!", "Crypt"))).toEqual([]);
  expect(texts(table, keep("Tomb"))).toEqual([]);
});

describe("where two features meet", () => {
  const SURE = { ability: "con", dc: 30, onSuccess: "none" };

  test("a drain counts the save that is already owed, and a move on someone else is not asked about", () => {
    const table = new TestTable();
    const [ana, dov] = [table.add({ name: "Ana", incarnum: 15 }), table.add({ name: "Dov" })];
    table.send({ type: "assault", characterIds: [ana], amount: 14, save: SURE });
    const drain = (id) => ({ type: "narrativeLoss", characterIds: [id], amount: 14 });
    expect(texts(table, drain(ana))).toEqual(["Ana will be Possessed."]);
    expect(table.preview(drain(ana)).risks).toEqual([{ characterId: ana, possession: 1, death: 0, void: 0 }]);
    table.send({ type: "assault", characterIds: [ana], amount: 1, save: SURE });
    expect(texts(table, drain(dov))).toEqual([]);
    expect(table.preview(drain(dov)).risks).toMatchObject([{ characterId: ana, possession: 1, owedAlready: true }]);
  });

  test("a player is warned of a curse on dropping to 0 HP", () => {
    const { table, player, characterId } = solo({ incarnum: 3, maxHp: 9 });
    table.send({
      type: "setRules",
      rules: { triggers: [{ name: "Door", when: "droppedToZeroHp", do: [{ lose: "d4" }] }] },
    });
    expect(texts(table, { type: "damage", characterId, amount: 8 }, player)).toEqual([]);
    expect(texts(table, { type: "damage", characterId, amount: 9 }, player)).toEqual(["Wren: 50% Possession."]);
  });

  test("a cast counts the one that is still waiting for the Wi-Fi", () => {
    const { table, player, characterId } = solo({ incarnum: 19 });
    const cast = { type: "cast", characterId, level: 1 };
    expect(texts(table, cast, player)).toEqual([]);
    expect(texts(table, cast, player, [{ ...cast, faces: [1, 6, 6, 6] }])).toEqual(["Wren will be Possessed."]);
  });

  test("a player's amendment is played with the dice that the cast had", () => {
    const { table, player, characterId } = solo({ incarnum: 12, saves: { con: 2 } });
    const { version } = table.send({ type: "cast", characterId, level: 1, faces: [9, { total: 14 }] }, player);
    const amend = (changes) => table.preview({ type: "amend", version, changes }, player);
    expect(amend({ level: 2 })).toEqual({ risks: [{ characterId, possession: 1, death: 0, void: 0 }] });
    expect(amend({ level: 2, save: { bless: true } })).toEqual({ risks: [] });
    expect(amend({ save: { disadvantage: true } }).risks[0].possession).toBe(8 / 20);
  });

  test("a player is told that a save against an unseen threat cannot be counted", () => {
    const { table, player, characterId } = solo({ incarnum: 5 });
    table.send({ type: "assault", characterIds: [characterId], amount: 14, save: SURE });
    expect(table.preview({ type: "answerSave", promptId: table.promptId(characterId) }, player)).toEqual({
      risks: [{ characterId, possession: 0, death: 0, void: 0, partial: true }],
    });
  });

  test("a player whose triggers are past counting is told so, with the odds before them", () => {
    const { table, player, characterId } = solo({ incarnum: 10 });
    const steps = Array(15)
      .fill([{ gain: "20d100 / 30" }, { lose: "20d100 / 30" }])
      .flat();
    table.send({ type: "setRules", rules: { triggers: [{ name: "Storm", when: "cast", do: steps }] } });
    expect(texts(table, { type: "cast", characterId, level: 1 }, player)).toEqual([
      "Wren: 31.3% Possession.",
      "Wren: the odds of this cannot be counted.",
    ]);
  });

  test.each(["startShortRest", "longRest"])("%s says that a paid Whisper bonus will expire", (type) => {
    const { table, characterId } = solo();
    table.send({ type: "offerWhisper", characterId });
    table.send({ type: "acceptWhisper", promptId: table.promptId(characterId), die: "d6", faces: [4] });
    expect(texts(table, { type })).toEqual(["Wren paid for a Whisper bonus of +4, which will expire unused."]);
  });

  test("a party's week under a curse is counted exactly, one soul at a time", () => {
    const table = new TestTable();
    const rules = { numbers: { longRestGain: 1 }, triggers: [{ name: "Ring", when: "dawn", do: [{ lose: "d4" }] }] };
    table.send({ type: "setRules", rules });
    for (const name of "ABCDEF") table.add({ name, incarnum: 21 });
    const { risks } = stakesOf(table.view(), { type: "longRest", nights: 7 });
    expect(risks.map(({ possession, partial }) => [possession.toFraction(), partial])).toEqual(
      Array(6).fill(["1/16384", false]),
    );
  });

  test("a Bless ends with its caster, before the next save of the same round", () => {
    const table = new TestTable({ concentration: true });
    const [cleric, ana] = [table.add({ incarnum: 5 }), table.add({ incarnum: 5 })];
    table.send({ type: "cast", characterId: cleric, level: 1, spell: "Bless", waived: true, targetIds: [ana] });
    table.send({ type: "assault", characterIds: [cleric, ana], amount: 5, save: { ...SURE, dc: 11 } });
    const { risks } = stakesOf(table.view(), { type: "answerAllSaves" });
    expect(risks.map(({ possession }) => possession.toFraction())).toEqual(["1/2", "7/16"]);
  });
});
