import { expect, test } from "vitest";
import { TestTable } from "@/test/support/table";

/** Ana and Bram each owe a DC 14 save against a drain of 10. Ana has a phone. */
function owing(settings = {}) {
  const table = new TestTable(settings);
  const phone = table.join("Ines");
  const ana = table.add({ name: "Ana", incarnum: 50 }, phone);
  const bram = table.add({ name: "Bram", incarnum: 50 });
  const drain = table.send({ type: "assault", amount: 10, save: { ability: "wis", dc: 14, onSuccess: "none" } });
  const [hers, his] = [ana, bram].map((id) => table.promptId(id));
  const left = () => table.view().characters.map(({ incarnum }) => incarnum);
  return { table, phone, ana, bram, hers, his, left, drain: drain.version };
}

const rollAll = (promptId, ...faces) => ({ type: "answerAllSaves", typed: [{ promptId, faces }] });
const amend = (version, promptId, save, more = {}) => ({
  type: "amend",
  version,
  changes: { saves: [{ promptId, save }] },
  ...more,
});
const d20sIn = ({ events }) => events.flatMap((event) => event.d20s ?? []).map(({ total, typed }) => [total, typed]);

test("one entry uses the dice typed for some saves and rolls the rest, and a replay keeps both", () => {
  const { table, his, left, drain } = owing();
  const fell = [
    [3, false],
    [17, true],
  ];
  expect(d20sIn(table.roll(rollAll(his, 17), [3]))).toEqual(fell);
  expect(left()).toEqual([40, 50]);
  expect(d20sIn(table.roll({ type: "amend", version: drain, changes: { amount: 4 }, replay: true }, []))).toEqual(fell);
  expect(left()).toEqual([46, 50]);
});

test("dice that cannot be used refuse it whole, before the app rolls any", () => {
  const { table, his } = owing();
  const refused = (command) => expect(() => table.roll(command, []));
  refused(rollAll(his, 21)).toThrow("Bram: A d20 shows 1 to 20, not 21.");
  refused(rollAll(his, 17, 2)).toThrow("Bram: Too many typed dice");
  table.send({ type: "answerSave", promptId: his });
  refused(rollAll(his, 17)).toThrow("already been answered");
  const strict = owing({ typedDice: false });
  expect(strict.table.refusal(rollAll(strict.his, 17)).code).toBe("typed_dice_off");
});

test("the odds take a typed die as it fell, and count the others", () => {
  const { table, ana, bram, hers, his } = owing();
  table.send({ type: "narrativeLoss", amount: 45 });
  expect(table.preview(rollAll(his, 14)).risks).toMatchObject([{ characterId: ana, possession: 0.65 }]);
  expect(table.preview(rollAll(hers, 13)).risks).toMatchObject([
    { characterId: ana, possession: 1 },
    { characterId: bram, possession: 0.65 },
  ]);
});

test("each save can be amended or rerolled, and the others stay as they fell", () => {
  const { table, hers, his, left } = owing();
  let { version } = table.roll({ type: "answerAllSaves" }, [11, 2]);
  expect(table.log().at(-1).amendable.saves).toMatchObject([{ promptId: hers }, { promptId: his }]);
  version = table.roll(amend(version, hers, { bless: true }, { faces: [3] }), []).version;
  expect(left()).toEqual([50, 40]);
  version = table.roll(amend(version, his, {}, { reroll: true }), [14]).version;
  expect(left()).toEqual([50, 50]);
  version = table.roll(amend(version, hers, { bless: false }), []).version;
  version = table.roll(amend(version, hers, { bless: true }, { faces: [1] }), []).version;
  expect(left()).toEqual([40, 50]);
  expect(table.refusal(amend(version, "nobody", {})).code).toBe("no_such_save");
  expect(table.refusal({ type: "amend", version, changes: {}, reroll: true }).code).toBe("no_such_save");
});

test("it is the DM's to amend", () => {
  const { table, phone, hers } = owing();
  const { version } = table.send({ type: "answerAllSaves" });
  expect(table.log(phone).at(-1).amendable).toBeUndefined();
  expect(table.refusal(amend(version, hers, { flat: 9 }), phone).status).toBe(403);
});

test("an amended save keeps its choices against the foe that was meant, and goes with its prompt", () => {
  const table = new TestTable();
  const ana = table.add({ name: "Ana" });
  const foe = (cr) => table.send({ type: "vileFoe", foes: [{ type: "undead", cr }] }).version;
  const [lich, wight] = [foe(21), foe(3)];
  const promptId = table.promptId(ana);
  table.send(amend(table.send(rollAll(promptId, 9)).version, promptId, { flat: 5 }));
  const { events } = table.send({ type: "undo", version: lich, replay: true });
  expect(events.filter(({ type }) => type === "save")).toMatchObject([{ kept: 9, total: 14 }]);
  table.send({ type: "undo", version: wight, replay: true });
  expect(table.character(ana).incarnum).toBe(100);
});

test("a save's choices come back with it, when the amendment that did away with it is undone", () => {
  const table = new TestTable();
  const [ana] = ["Ana", "Bram"].map((name) => table.add({ name }));
  const { version } = table.send({ type: "narrativeLoss", characterIds: [ana], amount: 1 });
  table.send({ type: "assault", amount: 10, save: { ability: "wis", dc: 14, onSuccess: "none" } });
  table.roll({ type: "answerAllSaves", saves: [{ promptId: table.promptId(ana), save: { flat: 5 } }] }, [9, 9]);
  const fall = table.send({ type: "amend", version, changes: { amount: 100 }, replay: true });
  table.send({ type: "undo", version: fall.version, replay: true });
  expect(table.character(ana).incarnum).toBe(99);
});
