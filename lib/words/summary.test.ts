import { expect, test } from "vitest";
import { SPECTATOR } from "@/lib/campaign/state";
import { CORRUPTION_ONLY, solo } from "@/test/support/table";
import { logOf } from "./story";
import { briefLine, summariesOf } from "./summary";
import { describeEntry } from "./wording";

const last = (table, viewer) => table.log(viewer).at(-1);
const brief = (table) => summariesOf(last(table, SPECTATOR), table.state.settings).map(briefLine);

test.each([
  [{ level: 3, spell: "Fireball" }, [2, 6, 5, 4], "Failed, lost 15 (Fireball)"],
  [{ level: 1 }, [20, 6], "Saved, lost 3 (a level 1 spell)"],
  [{ level: 2, spell: "Sacred Flame" }, [], "Holy (Sacred Flame)"],
  [{ level: 0, waived: true }, [], "Cast a cantrip"],
])("a cast leads with how it ended: %j", (cast, [d20, ...dice], line) => {
  const { table, characterId } = solo();
  const faces = d20 && [d20, { total: dice.reduce((a, b) => a + b) }];
  table.send({ type: "cast", characterId, ...cast, ...(faces && { faces }) });
  expect(brief(table)).toEqual([line]);
});

test("a campaign of Corruption alone has no cantrips", () => {
  const { table, characterId } = solo({}, CORRUPTION_ONLY);
  table.send({ type: "cast", characterId, level: 0, waived: true });
  expect(brief(table).join()).toContain("a level 0 spell");
});

test.each([false, true])("a long rest says nothing of those who were full (bands only: %s)", (bandsOnly) => {
  const { table } = solo({}, { bandsOnly });
  table.add({ name: "Brak", incarnum: 74 });
  table.send({ type: "longRest" });
  const named = summariesOf(last(table, SPECTATOR), table.state.settings).flatMap(({ who }) => who?.name ?? []);
  expect(named).toEqual(["Brak"]);
});

test("an undo names what it takes back, and does not say that the rest is played again", () => {
  const { table, characterId } = solo();
  const lose = (amount) => table.send({ type: "narrativeLoss", characterIds: [characterId], amount });
  lose(5);
  const { version } = last(table);
  lose(7);
  table.send({ type: "undo", version, replay: true });
  expect(describeEntry(last(table), table.state.settings)).toBe(`Wren: Entry #${version} is undone.`);
});

test("a log says what was undone and what went with it, in the words that its reader had", () => {
  const { table, characterId } = solo({ maxHp: 9 });
  const said = (viewer) => describeEntry(logOf(table.log(viewer)).at(-1), table.state.settings);
  const hit = table.send({ type: "damage", characterId, amount: 9 }).version;
  const taste = table.send({ type: "tasteOfDarkness", characterId }).version;
  table.send({ type: "undo", version: hit, replay: true });
  expect(said()).toBe(
    `Wren: Entry #${hit} is undone (HP 9 to 0). #${taste} can no longer happen (A Taste of Darkness).`,
  );

  const secret = { type: "narrativeLoss", characterIds: [characterId], amount: 5, reason: "Guilt", private: true };
  table.send({ type: "undo", version: table.send(secret).version });
  expect(said()).toContain("Guilt");
  expect(said(SPECTATOR)).toMatch(/Entry #\d+ is undone \(Narrative loss\)/);

  const changes = { characterIds: [table.add({ name: "Brak" })] };
  const { version } = table.send({ type: "assault", characterIds: [characterId], amount: 4 });
  table.send({ type: "amend", version, changes });
  expect(said()).toBe(`Wren: Entry #${version} is amended (Assault). Brak: Assault: loses 4 (100 to 96).`);
});
