import { expect, test } from "vitest";
import { draftOf } from "@/lib/packs/draft";
import { adoptionOf } from "@/lib/packs/draft-bearers";
import { withPackAdded } from "@/lib/packs/take-pack";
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

const WOLF = { name: "Wolf", until: "longRest" };
const BITE = { name: "Bite", when: "dawn", secret: true, do: [{ tag: "Wolf" }] };

test.each([
  ["before any trigger uses it", [{ tags: [{ ...WOLF, secret: true }] }]],
  ["when its trigger is removed", [{ tags: [WOLF], triggers: [BITE] }, { tags: [WOLF] }]],
])("a secret tag is kept %s", (_, packs) => {
  const { table, characterId, outside } = adopted(...packs);
  table.send({ type: "setTag", characterId, text: "wolf" });
  expect(table.character(characterId).tags).toEqual([{ text: "Wolf", secret: true }]);
  table.send({ type: "longRest" });
  expect(outside()).not.toMatch(/wolf/i);
});

test.each([
  ["it is unticked", { tags: [{ ...WOLF, secret: false }], triggers: [BITE] }],
  ["an open trigger gives it", { tags: [WOLF], triggers: [{ ...BITE, name: "Howl", secret: false }] }],
])("a secret tag is published when %s, and the preview says so", (_, rules) => {
  const { table } = adopted({ tags: [WOLF], triggers: [BITE] });
  expect(table.preview({ type: "setRules", rules }).published).toEqual([{ kind: "tag", name: "Wolf" }]);
  table.send({ type: "setRules", rules });
  expect(table.view(SPECTATOR).rules.tags).toEqual([WOLF]);
});

test("an open tag does not leave the rulebook when the editor gives it a secret trigger", () => {
  const { table, outside } = adopted({ tags: [WOLF] });
  const before = outside();
  const draft = withPackAdded(draftOf(table.state.rules, table.state.rules), { triggers: [BITE] });
  table.send(adoptionOf(draft, []));
  expect([table.state.rules.triggers.length, outside()]).toEqual([1, before]);
});

test("a secret that a later pack left unsaid is kept when the pack that said it is undone", () => {
  const { table, outside } = adopted({ tables: [{ ...OMENS, secret: true }], tags: [{ ...WOLF, secret: true }] });
  const { version } = table;
  table.send({ type: "setRules", rules: { name: "Ours", tables: [OMENS], tags: [WOLF] } });
  table.send({ type: "undo", version, replay: true });
  expect(table.state.rules.tables).toHaveLength(1);
  expect(outside()).not.toMatch(/Omens|Crows|Wolf/);
});
