import { expect, test } from "vitest";
import { solo } from "@/test/support/table";
import { lastResultFor } from "./last-result";

test("a cleric's amendment of a Bless on Ana leaves her own result and her Amend, and an undo of hers is told", () => {
  const { table, player: ana, characterId } = solo({ name: "Ana" }, { concentration: true });
  const cleric = table.join("Tomas");
  const bless = { type: "cast", characterId: table.add({ name: "Oda" }, cleric), level: 1, spell: "Bless" };
  const blessed = table.send({ ...bless, targetIds: [characterId] }, cleric).version;
  const { version } = table.send({ type: "cast", characterId, level: 2 }, ana);

  table.send({ type: "amend", version: blessed, changes: { save: { flat: 3 } } }, cleric);
  expect(lastResultFor(table.log(ana), characterId)).toMatchObject({ version, amendable: { level: 2 } });
  const amended = table.send({ type: "amend", version, changes: { level: 3 } }, ana).version;
  table.send({ type: "undo", version: amended });
  expect(lastResultFor(table.log(ana), characterId)).toMatchObject({ undoes: amended });
});
