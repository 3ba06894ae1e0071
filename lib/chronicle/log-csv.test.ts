import Papa from "papaparse";
import { expect, test } from "vitest";
import { SPECTATOR } from "@/lib/campaign/state";
import { solo } from "@/test/support/table";
import { logCsv } from "./log-csv";

async function csvOf(table, viewer) {
  let text = "";
  for await (const part of logCsv([[], table.log(viewer)], table.state.settings)) text += part;
  return { text, rows: Papa.parse(text, { header: true, skipEmptyLines: true }).data };
}

test.each([
  ...["Zoë", "李雷", "שרה", "👩‍🚀", "<b>x</b>", 'Vex, "the\nRed"'].map((name) => [name, name]),
  ...["=1+1", "+1", "-1", "@SUM(A1)", "=1+\n1", "＝1+1"].map((name) => [name, `'${name}`]),
])("the name %j is written as %j", async (name, cell) => {
  const { text, rows } = await csvOf(solo({ name }).table);
  expect(text.startsWith("\uFEFF")).toBe(true);
  expect(rows.at(-1).Character).toBe(cell);
});

test("each character has a row, with the change as a number and the undo beside it", async () => {
  const { table, characterId } = solo();
  const characterIds = [characterId, table.add({ name: "Oda", incarnum: 2 })];
  table.send({ type: "undo", version: table.send({ type: "narrativeLoss", characterIds, amount: 5 }).version });
  const { rows } = await csvOf(table);
  expect(rows.filter(({ Entry }) => Entry === "4")).toMatchObject([
    { By: "Mara", Character: "Wren", Change: "-5", "Undone by": "5" },
    { By: "Mara", Character: "Oda", Change: "-2", "Undone by": "5" },
  ]);
});

test("the rows in force, by where they stand, are the corrected story", async () => {
  const { table, characterId } = solo();
  const lose = (amount) => table.send({ type: "narrativeLoss", characterIds: [characterId], amount }).version;
  const [mistake, later] = [lose(50), lose(7)];
  table.send({ type: "amend", version: mistake, changes: { amount: 5 }, replay: true });
  const rows = (await csvOf(table)).rows.filter((row) => row.Change && !row["Undone by"]);
  expect(rows).toMatchObject([
    { "Stands at": String(mistake), Change: "-5" },
    { "Stands at": String(later), Entry: String(later), "What happened": expect.stringContaining("95 to 88") },
  ]);
});

test("a private reason is in its owner's file and not in a spectator's", async () => {
  const { table, player, characterId } = solo();
  table.send({ type: "narrativeLoss", characterIds: [characterId], amount: 5, reason: "Guilt", private: true });
  expect((await csvOf(table, player)).text).toContain("Guilt");
  expect((await csvOf(table, SPECTATOR)).text).not.toContain("Guilt");
});

test("a row has its day in the corrected story, and a cast's level, DC and Incarnum left", async () => {
  const { table, characterId } = solo();
  const mistake = table.send({ type: "narrativeLoss", amount: 50 }).version;
  table.send({ type: "longRest", nights: 2 });
  table.send({ type: "narrate", text: "Rain" });
  table.send({ type: "cast", characterId, level: 3, faces: [1, 2, 3, 4] });
  table.send({ type: "undo", version: mistake, replay: true });
  const rows = (await csvOf(table)).rows.filter((row) => !row["Undone by"]);
  expect(Object.keys(rows[0]).slice(-5)).toEqual(["Stands at", "Day", "Spell level", "DC", "Incarnum left"]);
  const cells = (command) => Object.values(rows.find(({ Command }) => Command === command)).slice(-4);
  expect([cells("longRest")[0], cells("narrate"), cells("cast")]).toEqual([
    "1",
    ["3", "", "", ""],
    ["3", "3", "13", "91"],
  ]);
});
