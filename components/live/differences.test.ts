import { expect, test } from "vitest";
import { BOTH_SYSTEMS, solo } from "@/test/support/table";
import { differences, doesHarm, promptName, turnsOfFate } from "./differences";

test("a preview names a Mutation that would go, or come", () => {
  const { table, characterId } = solo({}, BOTH_SYSTEMS);
  const { version } = table.send({ type: "markCorruption", characterId, marks: 3 });
  table.send({ type: "markCorruption", characterId, marks: 2 });
  const [undone] = table.preview({ type: "undo", version, replay: true }).characters;
  expect(differences(undone)).toEqual(["Integrity 6 to 4", "Void 2 to 1"]);
  expect(turnsOfFate(undone)).toEqual([{ text: "Loses 1 Mutation", grave: false }]);
  const [amended] = table.preview({ type: "amend", version, changes: { marks: 7 }, replay: true }).characters;
  expect(turnsOfFate(amended)).toEqual([{ text: "Gains 1 Mutation", grave: true }]);
});

test("a preview names only the tag that would go", () => {
  const { table, characterId } = solo();
  const [{ version }] = ["Hollow", "Cold"].map((text) => table.send({ type: "setTag", characterId, text, on: true }));
  const [undone] = table.preview({ type: "undo", version, replay: true }).characters;
  expect(differences(undone)).toEqual(["loses “Hollow”"]);
});

test("a change of rules does harm only if it lowers someone, ends someone or costs a waiting roll", () => {
  const { table, characterId } = solo({ incarnum: 60, exhaustion: 3, hitDice: { d8: 2 } });
  const harms = (numbers) => doesHarm(table.preview({ type: "setRules", rules: { numbers } }));
  expect([{ maxIncarnum: 60 }, { maxIncarnum: 200 }, { lethalExhaustion: 4 }].map(harms)).toEqual([
    false,
    false,
    false,
  ]);
  expect([{ maxIncarnum: 59 }, { lethalExhaustion: 3 }].map(harms)).toEqual([true, true]);

  table.send({ type: "startShortRest" });
  table.send({ type: "rollHitDie", characterId, die: "d8", faces: [5] });
  const switched = table.preview({ type: "changeSettings", settings: { systems: ["corruption"] } });
  expect(doesHarm(switched)).toBe(true);
  expect(switched.closed.map(promptName)).toEqual(["rolled Hit Die (5, and the die stays spent)"]);
});
