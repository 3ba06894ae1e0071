import { describe, expect, test } from "vitest";
import { stakesOf } from "@/lib/risk/risk";
import { TestTable } from "@/test/support/table";
import { planCast } from "./plan-cast";

const EASY = [20, 1, 1, 1];

function blessed(settings = {}, cleric = { maxHp: 30 }) {
  const table = new TestTable({ concentration: true, ...settings });
  const player = table.join("Ines");
  const [characterId, ally] = [
    table.add({ name: "Maren", ...cleric }, player),
    table.add({ name: "Odo", incarnum: 9, saves: { con: 2 } }),
  ];
  const cast = (spell, more = {}) =>
    table.send({ type: "cast", characterId, level: 1, spell, faces: EASY, ...more }, player);
  cast("bless", { targetIds: [characterId, ally] });
  const held = () => [table.character(characterId).concentration, table.character(ally).toggles.bless];
  const hit = (amount) => table.send({ type: "damage", characterId, amount });
  const save = (d20) => table.send({ type: "answerSave", promptId: table.promptId(characterId), faces: [d20, 1] });
  return { table, player, characterId, ally, cast, held, hit, save };
}
const [HELD, GONE] = [
  ["Bless", true],
  [null, false],
];

test("Bless goes on its targets after the save for casting it", () => {
  const { table, held } = blessed();
  expect([held(), table.ledger.at(-1).events[1].extras]).toEqual([HELD, []]);
});

test.each([
  ["2014", 21, 10],
  ["2014", 23, 11],
  ["2014", 70, 35],
  ["2024", 70, 30],
])("in %s, %i damage that temporary HP soak asks for DC %i", (edition, amount, dc) => {
  const { table, player, hit } = blessed({ edition }, { maxHp: 30, tempHp: 80 });
  hit(amount);
  expect(table.view(player).prompts).toMatchObject([
    { kind: "save", rule: "concentration", ability: "con", dc, name: "Bless" },
  ]);
});

test("a success holds it, and a failure ends it with its other waiting saves", () => {
  const { table, held, hit, save } = blessed({}, {});
  for (const amount of [4, 5, 6]) hit(amount);
  save(9);
  expect(held()).toEqual(HELD);
  save(8);
  expect([held(), table.prompts()]).toEqual([GONE, []]);
});

describe("it ends", () => {
  const [id, ids] = [{ characterId: "id-2-1" }, { characterIds: ["id-2-1"] }];
  test.each([
    { type: "damage", ...id, amount: 30 },
    { type: "correct", ...id, values: { hp: 0 } },
    { type: "narrativeLoss", ...ids, amount: 100 },
    { type: "setExhaustion", ...ids, level: 5 },
    { type: "endConcentration", ...id },
    { type: "longRest", ...ids },
    { type: "changeSettings", settings: { concentration: false } },
  ])("by %j, and an Undo brings it back", (command) => {
    const { table, held } = blessed();
    const { version } = table.send(command);
    expect(held()).toEqual(GONE);
    table.send({ type: "undo", version });
    expect(held()).toEqual(HELD);
  });

  test("by another such spell, before that spell's Strain", () => {
    const { cast, held } = blessed();
    expect(cast("Shield of Faith").events.find(({ type }) => type === "save").extras).toEqual([]);
    expect(held()).toEqual(["Shield of Faith", false]);
  });
});

test("losing Incarnum asks nothing, and a spell that needs none or has no name leaves it", () => {
  const { table, characterId, cast, held } = blessed();
  table.send({ type: "assault", characterIds: [characterId], amount: 20 });
  for (const spell of ["Cure Wounds", undefined]) cast(spell, { faces: [20, 1, 1, 1, 1] });
  expect([held(), table.prompts()]).toEqual([HELD, []]);
});

test("an ally's odds lose the Bless when its caster drops", () => {
  const { table, ally, hit } = blessed();
  const odds = () =>
    stakesOf(table.view(), { type: "cast", characterId: ally, level: 3 }).risks[0].possession.toFraction();
  expect(odds()).toBe("485/1728");
  hit(30);
  expect(odds()).toBe("161/432");
});

test("staying at 1 HP leaves it to a save", () => {
  const { table, characterId, held, hit } = blessed();
  hit(44);
  table.send({ type: "tasteOfDarkness", characterId });
  expect([held(), table.view().prompts.map(({ dc }) => dc)]).toEqual([HELD, [22]]);
});

test("a target of two Blesses keeps it until both end", () => {
  const { table, characterId, ally } = blessed();
  table.send({ type: "cast", characterId: table.add({ name: "Ansel" }), level: 1, spell: "Bless", targetIds: [ally] });
  table.send({ type: "endConcentration", characterId });
  expect(table.character(ally).toggles.bless).toBe(true);
});

test("the player says once whether an unlisted spell takes it, and cannot overrule the SRD", () => {
  const { table, characterId, cast, held } = blessed();
  cast("Hunger of the Deep", { concentration: true });
  table.send({ type: "endConcentration", characterId });
  cast("hunger of the deep");
  cast("Shield", { concentration: true });
  expect(held()[0]).toBe("hunger of the deep");
});

test("a table that has not switched it on tracks nothing", () => {
  const { table, held, hit } = blessed({ concentration: false });
  hit(5);
  expect([held(), table.prompts()]).toEqual([GONE, []]);
});

test.each([
  [false, 0],
  [true, 1],
])("with another's Bless %s, the save for a Bless's replacement adds %i d4, in the plan and the roll", (twice, d4s) => {
  const { table, player, characterId, ally } = blessed();
  if (twice)
    table.send({
      type: "cast",
      characterId: ally,
      level: 1,
      spell: "Bless",
      targetIds: [characterId],
      faces: [20, 1, 1, 1, 1],
    });
  const view = table.view(player);
  const choices = { level: 1, spell: "Fog Cloud", concentration: true };
  expect(planCast(view, view.characters[0], choices).strain.save.dice).toHaveLength(d4s);
  table.roll({ type: "cast", characterId, ...choices }, [20, ...Array(d4s + 3).fill(1)], player);
  expect(table.character(characterId).toggles.bless).toBe(twice);
});

test.each([
  ["2014", "Bestow Curse", 4, {}, "Bestow Curse"],
  ["2014", "Bestow Curse", 5, {}, "Bless"],
  ["2024", "Bestow Curse", 5, {}, "Bless"],
  ["2014", "Major Image", 5, {}, "Major Image"],
  ["2014", "Major Image", 6, {}, "Bless"],
  ["2024", "Major Image", 3, {}, "Major Image"],
  ["2024", "Major Image", 4, {}, "Bless"],
  ["2014", "Searing Smite", 1, {}, "Searing Smite"],
  ["2014", "Searing Smite", 1, { concentration: false }, "Bless"],
  ["2024", "Searing Smite", 1, { concentration: true }, "Bless"],
  ["2024", "Branding Smite", 2, { concentration: false }, "Bless"],
])("in %s, %s at level %i with %j leaves the caster on %s", (edition, spell, level, said, expected) => {
  const { cast, held } = blessed({ edition });
  cast(spell, { level, faces: undefined, ...said });
  expect(held()[0]).toBe(expected);
});

test.each([
  ["2014", "Summon Dragon", "Summon Dragon"],
  ["2024", "Branding Smite", "Branding Smite"],
  ["2024", "Searing Smite", "Bless"],
])("in %s, a sheet that says %s takes concentration leaves the caster on %s", (edition, name, expected) => {
  const { cast, held } = blessed({ edition }, { favourites: [{ name, level: 1, concentration: true }] });
  cast(name, { faces: undefined });
  expect(held()[0]).toBe(expected);
});
