import { expect, test } from "vitest";
import { solo } from "@/test/support/table";
import { upgradeRecord } from "../formats/upgrade";
import { restore } from "../history/before-images";
import { SPECTATOR } from "../state";
import { publishedBetween } from "../views/published";

const OMENS = { name: "Omens", rows: ["Crows gather"] };
const RING = { name: "Ring", when: "dawn", secret: true, do: [{ table: "Omens" }] };

function adopted(...packs) {
  const { table, player, characterId } = solo();
  for (const rules of packs) table.send({ type: "setRules", rules });
  const outside = () => JSON.stringify([player, SPECTATOR].map((viewer) => [table.view(viewer), table.log(viewer)]));
  return { table, characterId, outside };
}

test.each([
  ["its trigger is removed", []],
  ["its step is removed", [{ ...RING, do: [{ lose: 1 }] }]],
  ["its trigger is made open", [{ ...RING, secret: false }]],
])("a table that only a secret trigger used stays secret when %s", (_, triggers) => {
  const { table, characterId, outside } = adopted({ tables: [OMENS], triggers: [RING] }, { tables: [OMENS], triggers });
  table.send({ type: "newDay" });
  table.send({ type: "rollTable", characterId, table: "Omens" });
  expect(table.character(characterId).tags).toEqual([{ text: "Crows gather", secret: true }]);
  expect(outside()).not.toMatch(/Omens|Crows/);
});

test("a secret table is kept before any trigger uses it, until it is unticked", () => {
  const { table, outside } = adopted({ tables: [{ ...OMENS, secret: true }] });
  expect(outside()).not.toMatch(/Omens|Crows/);
  const before = table.state;
  table.send({ type: "setRules", rules: { tables: [{ ...OMENS, secret: false }], triggers: [RING] } });
  expect(table.view(SPECTATOR).rules.tables).toEqual([OMENS]);
  expect(publishedBetween(before, table.state)).toEqual([{ kind: "table", name: "Omens" }]);
});

test("a pack and a before-image of format 2 come back with their secrets stored", () => {
  const pack = { name: "", numbers: {}, tables: [OMENS, { name: "Weather", rows: ["Fog"] }], triggers: [RING] };
  const upgraded = upgradeRecord({ kind: "rules", id: "", data: pack }, 2).data;
  const restored = restore(solo().table.state, [{ kind: "rules", id: "", fields: pack }]).rules;
  for (const { tables } of [upgraded, restored]) expect(tables.map(({ secret }) => secret)).toEqual([true, false]);
});
