import { expect, test } from "vitest";
import { savesIn } from "@/lib/campaign/history/amendable";
import { solo } from "@/test/support/table";
import { changesFrom, newSaveBoxes } from "./amendment";

/** Casts with these toggles and dice, and gives the boxes that Amend then asks for, having checked that they suffice. */
function boxesFor({ exhaustion, toggles, faces }, change) {
  const { table, player, characterId } = solo({ exhaustion }, { edition: "2014" });
  table.send({ type: "setToggles", characterId, toggles }, player);
  const { version } = table.send({ type: "cast", characterId, level: 1, faces: [...faces, { total: 3 }] }, player);
  const entry = table.log(player).at(-1);
  const { settings, characters } = table.view(player);
  const was = entry.amendable;
  const save = { ...was.save, ...change };
  const boxes = newSaveBoxes(savesIn(entry.events)[0], characters[0], was.save, save, false, settings);
  const changes = changesFrom(was, { ...was, save });
  expect(changes).toEqual({ save: change });
  table.roll({ type: "amend", version, changes, ...(boxes.length > 0 && { faces: boxes.map(() => 4) }) }, [], player);
  return boxes.map(({ label }) => label);
}

const cancelled = { exhaustion: 3, toggles: { advantage: true }, faces: [5] };
const both = { exhaustion: 0, toggles: { advantage: true, disadvantage: true }, faces: [5] };

test.each([
  ["Bless, where Exhaustion cancelled advantage", cancelled, { bless: true }, ["Bless"]],
  ["no advantage, which leaves Exhaustion's disadvantage", cancelled, { advantage: false }, ["2nd d20"]],
  ["Bless, with Adv and Dis both on", both, { bless: true }, ["Bless"]],
  ["no Dis, which leaves Adv", both, { disadvantage: false }, ["2nd d20"]],
  ["Adv against Exhaustion", { exhaustion: 3, toggles: {}, faces: [5, 9] }, { advantage: true }, []],
  ["Dis on a plain save", { exhaustion: 0, toggles: {}, faces: [5] }, { disadvantage: true }, ["2nd d20"]],
])("Amend asks for just the missing dice: %s", (_, cast, change, boxes) => {
  expect(boxesFor(cast, change)).toEqual(boxes);
});

test("a choice switched on and off again, or a number typed again, is no change", () => {
  const was = { characterIds: ["a"], amount: 7, save: { bless: false } };
  expect(changesFrom(was, { ...was, amount: "7", damage: 0, save: { bless: false, bonusDice: [] } })).toEqual({});
});
