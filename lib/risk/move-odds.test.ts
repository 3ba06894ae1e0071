import Fraction from "fraction.js";
import { expect, test } from "vitest";
import { decide } from "@/lib/campaign/decide";
import type { Command } from "@/lib/campaign/schema/commands";
import { randomDice } from "@/lib/dice/dice";
import { BOTH_SYSTEMS, TestTable } from "@/test/support/table";
import { moveOdds } from "./move-odds";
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

/** Plays the command and then every save that it asks for through the real engine, once for each way the dice can fall. */
function enumerate(table, id, command) {
  const ends = [];
  const queue = [[]];
  while (queue.length > 0) {
    const faces = queue.pop();
    let [used, minted] = [0, 0];
    let chance = new Fraction(1);
    const dice = randomDice((sides) => {
      if (used === faces.length) {
        for (let face = 2; face <= sides; face++) queue.push([...faces, face]);
        faces.push(1);
      }
      chance = chance.div(sides);
      return faces[used++];
    });
    let { state, version } = table;
    const play = (next) => {
      const moment = {
        actor: table.dm,
        version: ++version,
        at: "",
        mint: () => `prompt ${++minted}`,
      };
      state = decide(state, next, moment, dice, null).state;
    };
    const owed = () => [...state.prompts.values()].find(({ kind }) => kind === "save");
    play(command);
    while (owed()) play({ type: "answerSave", promptId: owed().id });
    ends.push([state.characters.get(id), chance]);
  }
  return (value) => ends.reduce((total, [who, chance]) => total.add(chance.mul(Number(value(who)))), new Fraction(0));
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
  const real = enumerate(table, id, command);
  const [chances] = moveOdds(table.view(), command);
  for (const field of ["possessed", "dead", "incarnum", "exhaustion", "void"]) {
    const value = (who) => who[field];
    expect(chances.mean(value).toFraction(), field).toBe(real(value).toFraction());
  }
  expect(real((who) => who.possessed || who.dead).valueOf(), "the case is a dangerous one").toBeGreaterThan(0);
  expect(warningsOf(table.view(), command)).not.toEqual([]);
});

const texts = (table, command) => warningsOf(table.view(), command).map(({ text }) => text);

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
  expect(texts(table, { type: "longRest", nights: 365 }).at(-1)).toMatch(/too many outcomes/);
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
