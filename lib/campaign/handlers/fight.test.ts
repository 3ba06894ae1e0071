import { describe, expect, test } from "vitest";
import { solo } from "@/test/support/table";
import { SPECTATOR } from "../state";

describe("an Assault that wounds", () => {
  const hit = (characterId, more) => ({
    type: "assault",
    characterIds: [characterId],
    amount: 10,
    damage: 12,
    ...more,
  });
  const save = { ability: "con", dc: 12, onSuccess: "half" };

  test("drains first, so a Taste halves what is left and comes too late for the Possessed", () => {
    const { table, characterId, now } = solo({ incarnum: 20, maxHp: 12 });
    expect(table.send(hit(characterId)).events.map(({ type }) => type)).toEqual(["incarnum", "hp"]);
    table.send({ type: "tasteOfDarkness", characterId });
    expect(now()).toMatchObject({ incarnum: 5, hp: 1 });
    const fallen = solo({ incarnum: 10, maxHp: 12 });
    fallen.table.send(hit(fallen.characterId));
    expect([fallen.now().hp, fallen.table.prompts()]).toEqual([0, []]);
  });

  test.each([
    [false, 18],
    [true, 24],
  ])("with a save against the damage too %s leaves %i HP", (againstDamage, hp) => {
    const { table, characterId, now } = solo({ maxHp: 30 });
    table.send(hit(characterId, { save: { ...save, againstDamage } }));
    table.send({ type: "answerSave", promptId: table.promptId(characterId), faces: [12] });
    expect(now()).toMatchObject({ incarnum: 95, hp });
  });

  test("tells a player with hit points on paper what to write", () => {
    const { table, characterId } = solo({ tempHp: 2 });
    expect(table.send(hit(characterId, { damage: "2d6+-1", faces: [6, 3] })).events.at(-1)).toMatchObject({
      advice: "lose",
      hp: 6,
    });
  });
});

test("rolling every Hit Die to Incarnum stops when full, and what is spare heals", () => {
  const { table, characterId, now } = solo({
    incarnum: 85,
    maxHp: 20,
    hp: 10,
    hitDice: { d10: 1, d6: 4 },
    abilities: { con: 14 },
  });
  table.send({ type: "startShortRest" });
  table.roll({ type: "hitDiceToIncarnum", characterId }, [7, 1, 5]);
  expect(now()).toMatchObject({ incarnum: 100, hp: 14, hitDice: { d10: { left: 0 }, d6: { left: 2 } } });
  expect(table.refusal({ type: "hitDiceToIncarnum", characterId }).code).toBe("already_full");
});

test("the DM may choose which Hit Dice come back first", () => {
  const { table, characterId, now } = solo({ hitDice: { d10: 2, d6: 2 }, hitDiceSpent: { d10: 2, d6: 2 } });
  table.send({ type: "longRest", hitDiceFirst: [{ characterId, die: "d6" }] });
  expect(now().hitDice).toMatchObject({ d10: { left: 0 }, d6: { left: 2 } });
});

test("an urge is private, and goes with a Release that says who and how", () => {
  const { table, player, characterId } = solo({ incarnum: 0 });
  table.send({ type: "urge", characterId, text: "Open the gate" });
  expect(table.view(player).prompts).toMatchObject([{ kind: "urge", text: "Open the gate" }]);
  table.send({ type: "release", characterId, incarnum: 5, by: "Ansel", how: "A lullaby" });
  expect([table.prompts(), table.log(SPECTATOR).slice(1)]).toMatchObject([
    [],
    [{ events: [{ by: "Ansel", how: "A lullaby" }, {}] }],
  ]);
});

test("three nights of rest allow three Acts of Anchoring, and no fourth", () => {
  const { table, characterId } = solo({ integrity: 2 }, { systems: ["corruption"] });
  const anchor = { type: "anchor", characterId, outcome: "hit" };
  table.send({ type: "longRest", nights: 3 });
  for (const _ of [1, 2, 3]) table.send(anchor);
  expect([table.character(characterId).integrity, table.refusal(anchor).code]).toEqual([5, "anchor_needs_rest"]);
});

test("a new level leaves someone at 0 HP there", () => {
  const { table, characterId, now } = solo({ maxHp: 20, hp: 0 });
  table.send({ type: "editCharacters", edits: [{ characterId, sheet: { maxHp: 27 } }] });
  expect(now()).toMatchObject({ hp: 0, maxHp: 27 });
});

test("a spell is one spell under the books' name and the SRD's", () => {
  const { table, characterId, now } = solo({}, { systems: ["corruption"] });
  table.send({ type: "saveSpells", spells: [{ name: "Black Tentacles", level: 4, marksCorruption: true }] });
  table.send({ type: "cast", characterId, level: 4, spell: "Evard’s Black Tentacles" });
  expect(now().integrity).toBe(5);
});

test("a renamed scene leaves no twin, stays open, and is the DM's alone", () => {
  const { table, player } = solo();
  const cues = [{ kind: "whisper", name: "Lure", text: "Come closer" }];
  table.send({ type: "saveScene", scene: { name: "Chaple", cues } });
  table.send({ type: "openScene", name: "chaple" });
  table.send({ type: "saveScene", scene: { name: "Chapel", cues }, replaces: "Chaple" });
  expect(table.view().dm).toMatchObject({ scenes: [{ name: "Chapel" }], openScene: "Chapel" });
  expect(JSON.stringify([table.view(player), table.log(player)])).not.toMatch(/Chap|closer/);
});

test("switching to Corruption ends a short rest, and logs each roll that it closes", () => {
  const { table, characterId } = solo({ hitDice: { d8: 1 } });
  table.send({ type: "startShortRest" });
  table.send({ type: "rollHitDie", characterId, die: "d8" });
  const { events } = table.send({ type: "changeSettings", settings: { systems: ["corruption"] } });
  expect(events.slice(1)).toMatchObject([
    { type: "shortRest", open: false },
    { type: "dismissed", kind: "split", lapsed: true },
  ]);
});
