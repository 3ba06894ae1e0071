import { expect, test } from "vitest";
import { TestTable } from "@/test/support/table";
import { cuesOf, openSceneOf, scenesIn } from "./scenes";

const foes = [{ name: "Wight", type: "undead", cr: 3 }];
const stag = { name: "Hollow Stag", type: "Fiend (demon)", cr: "1/2", drains: [{ name: "Gore", amount: "2d6" }] };
const outline = (table) =>
  scenesIn(table.view().dm).map(({ name, cues }) => `${name}: ${cues.map(({ kind }) => kind)}`);

test("an encounter and a preset are scenes, and namesakes on the three shelves all come through", () => {
  const table = new TestTable();
  table.send({ type: "saveEncounter", encounter: { name: "Crypt", foes } });
  table.send({ type: "savePreset", preset: { name: "Crypt", amount: 3 } });
  table.send({ type: "saveScene", scene: { name: "Crypt", cues: [] } });
  expect(outline(table)).toEqual(["Crypt: ", "Crypt (2): foes", "Crypt (3): assault"]);

  table.send({ type: "openScene", name: "crypt 3" });
  const open = openSceneOf(table.view().dm);
  expect(open.cues).toEqual([{ kind: "assault", name: "Crypt", amount: 3 }]);
  const { version } = table.send({ type: "saveScene", scene: { ...open, name: "Claw" }, replaces: open.name });
  expect(table.view().dm).toMatchObject({ openScene: "Claw", presets: [], encounters: [{ name: "Crypt", foes }] });
  table.send({ type: "undo", version });
  expect(outline(table)).toEqual(["Crypt: ", "Crypt (2): foes", "Crypt (3): assault"]);

  table.send({ type: "removeFromLibrary", shelf: "scenes", name: "Crypt (2)" });
  expect(outline(table)).toEqual(["Crypt: ", "Crypt (2): assault"]);
  expect(openSceneOf(table.view().dm)).toEqual({ ...open, name: "Crypt (2)" });
  table.send({ type: "removeFromLibrary", shelf: "presets", name: "Crypt" });
  expect(table.view().dm.openScene).toBeNull();
});

test("a creature is its Vile Foe and its drains, and is checked when it is kept", () => {
  const table = new TestTable();
  table.send({ type: "saveCreature", creature: stag });
  expect(table.view().dm.creatures.map(cuesOf)).toEqual([
    [
      { kind: "foes", name: "Hollow Stag", foes: [{ name: "Hollow Stag", type: "fiend", cr: 0.5 }] },
      { kind: "assault", name: "Gore", amount: "2d6" },
    ],
  ]);
  expect(() => table.send({ type: "saveCreature", creature: { ...stag, cr: 31 } })).toThrow(/Challenge Rating/);
  const drains = [{ name: "Gore", amount: "lots" }];
  expect(() => table.send({ type: "saveCreature", creature: { ...stag, drains } })).toThrow(/"lots" is not an amount/);
});
