import { describe, expect, test } from "vitest";
import { isRefusal } from "@/lib/refusal";
import { storyOf } from "@/lib/words/story";
import { COMMAND_TYPES, randomCommand } from "@/test/support/arbitraries";
import { diceByPurpose, seeded } from "@/test/support/random";
import { BOTH_SYSTEMS, TestTable } from "@/test/support/table";
import { SPECTATOR } from "../state";

function party(stage) {
  const table = new TestTable(BOTH_SYSTEMS);
  const [owner, outsider] = [table.join("Ines"), table.join("Tomas")];
  const wren = table.add({ name: "Wren", incarnum: 10, maxHp: 20, hitDice: { d8: 3 }, integrity: 2 }, owner);
  const vex = table.add({ name: "Vex" }, outsider);
  table.send({ type: "setStage", ...stage });
  const outside = () => [outsider, SPECTATOR].map((viewer) => [table.view(viewer), table.log(viewer)]);
  return { table, owner, wren, vex, outside };
}

const ON_ONE_CHARACTER = [
  "cast",
  "narrativeLoss",
  "damage",
  "markCorruption",
  "mightOfTheSoul",
  "setExhaustion",
  "correct",
  "setTag",
];
const OTHERS = COMMAND_TYPES.filter((type) => !ON_ONE_CHARACTER.includes(type));

describe("twin campaigns that differ only in what was taken back unseen", () => {
  function twins(seed, stage, play) {
    const both = [0, 1].map((twin) => ({ ...party(stage), random: seeded(seed * 10 + twin), twin }));
    const same = () => expect(both[0].outside(), `seed ${seed}`).toEqual(both[1].outside());
    for (const step of play) {
      for (const each of both) step(each);
      same();
    }
    expect(both[0].table.log()).not.toEqual(both[1].table.log());
    return both[0];
  }

  function anyMistake({ table, wren, random }) {
    const view = { ...table.view(), characters: table.view().characters.filter(({ id }) => id === wren) };
    while (isRefusal(table.attempt(randomCommand(view, random, { without: OTHERS }))));
  }
  const thaw = ({ table }) => table.send({ type: "setStage", frozen: false });

  test.each([1, 2, 3, 4, 5, 6, 7, 8])("seed %i: an Undo under Freeze", (seed) => {
    twins(seed, { frozen: true, holdReveals: seed % 2 === 0 }, [
      anyMistake,
      ({ table }) => table.send({ type: "undo", version: 6 }),
      thaw,
    ]);
  });

  test("an Amend and a replay under Freeze show only the corrected story", () => {
    const dice = diceByPurpose(3);
    const { table } = twins(1, { frozen: true }, [
      ({ table, wren, twin }) => table.send({ type: "narrativeLoss", characterIds: [wren], amount: 4 + twin }),
      ({ table, wren }) =>
        table.send({ type: "mightOfTheSoul", characterId: wren, die: "d8", faces: [2] }, table.dm, { dice }),
      ({ table }) => table.send({ type: "amend", version: 6, changes: { amount: 1 }, replay: true }),
      thaw,
    ]);
    const moves = storyOf(table.log(SPECTATOR)).flatMap(({ events }) =>
      events.filter(({ type }) => type === "incarnum"),
    );
    expect(moves.map(({ from, to }) => [from, to])).toEqual([
      [10, 9],
      [9, 7],
    ]);
  });

  const fall = ({ table, wren, twin }) =>
    table.send({ type: "narrativeLoss", characterIds: [wren], amount: 12 + twin, reason: `Secret ${twin}` });

  test.each([false, true])("an Undo under Hold, with replay %s, leaves no sign that anyone fell", (replay) => {
    const { table } = twins(1, { holdReveals: true }, [
      (each) => (each.twin ? fall(each) : each.table.send({ type: "setNotes", notes: "Nothing" })),
      ({ table }) => table.send({ type: "undo", version: 6, replay }),
    ]);
    expect(table.state.veils.size).toBe(0);
  });

  test("an Amend under Hold that moves the loss shows only the new one", () => {
    const { table } = twins(1, { holdReveals: true }, [
      ({ table, wren, twin }) => table.send({ type: "assault", characterIds: [wren], amount: 12 + twin }),
      ({ table, vex }) => table.send({ type: "amend", version: 6, changes: { characterIds: [vex], amount: 12 } }),
    ]);
    expect(table.log(SPECTATOR).slice(2)).toMatchObject([
      { type: "assault", events: [{ who: { name: "Vex" }, from: 100, to: 88 }] },
    ]);
  });

  test("a player who amends their own held fall away publishes nothing of it", () => {
    const { table, owner } = twins(1, { holdReveals: true }, [
      ({ table, wren, owner, twin }) =>
        table.send({ type: "cast", characterId: wren, level: 3 + twin, faces: [10, 6, 6, 4] }, owner),
      ({ table, owner }) => table.send({ type: "amend", version: 6, changes: { level: 1, save: { flat: 2 } } }, owner),
    ]);
    expect(JSON.stringify(table.log(SPECTATOR))).not.toContain("possessed");
    expect(JSON.stringify(table.log(owner))).toContain("possessed");
  });

  test("a character who joins and is hidden under Freeze never reaches the log", () => {
    const { table } = twins(1, { frozen: true }, [
      ({ table, twin }) => table.add({ name: `Villain ${twin}` }),
      ({ table }) => table.send({ type: "placeCharacter", characterId: "id-6-1", hidden: true }),
      thaw,
    ]);
    table.send({ type: "placeCharacter", characterId: "id-6-1", hidden: false });
    expect(
      table
        .log(SPECTATOR)
        .slice(2)
        .map(({ events }) => events),
    ).toMatchObject([[{ type: "placed", as: "shown" }]]);
  });
});

test("what the table had already read is struck through at the thaw", () => {
  const { table, wren } = party({});
  table.send({ type: "narrativeLoss", characterIds: [wren], amount: 3 });
  table.send({ type: "setStage", frozen: true });
  table.send({ type: "undo", version: 6 });
  expect(table.log(SPECTATOR).at(-1).undoneBy).toBeUndefined();
  table.send({ type: "setStage", frozen: false });
  expect(table.log(SPECTATOR).slice(-2)).toMatchObject([{ version: 6, undoneBy: 8 }, { undoes: 6 }]);
});

test("undoing a hiding does not publish what happened meanwhile", () => {
  const { table, wren } = party({});
  table.send({ type: "placeCharacter", characterId: wren, hidden: true });
  table.send({ type: "narrativeLoss", characterIds: [wren], amount: 3, reason: "The pact" });
  table.send({ type: "undo", version: 6, replay: true });
  expect(JSON.stringify(table.log(SPECTATOR))).not.toContain("The pact");
  expect(table.view(SPECTATOR).characters[0]).toMatchObject({ name: "Wren", incarnum: 7 });
});

test("a replay that Possesses is held like any other fall", () => {
  const { table, wren } = party({ holdReveals: true });
  table.send({ type: "adjustIncarnum", characterIds: [wren], by: 50 });
  table.send({ type: "narrativeLoss", characterIds: [wren], amount: 20 });
  table.send({ type: "undo", version: 6, replay: true });
  expect([table.view().dm.held, table.view(SPECTATOR).characters[0].incarnum]).toEqual([[wren], 40]);
  expect(JSON.stringify(table.log(SPECTATOR))).not.toContain("possessed");
});
