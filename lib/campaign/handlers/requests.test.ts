import { expect, test } from "vitest";
import { solo } from "@/test/support/table";

test("requests to undo two entries both stand, and asking twice for one is one request", () => {
  const { table, player, characterId } = solo();
  const drain = () => table.send({ type: "narrativeLoss", characterIds: [characterId], amount: 3 }).version;
  const [first, second] = [drain(), drain()];
  for (const version of [first, second, second])
    table.send({ type: "askDm", characterId, asks: "undo", version }, player);
  expect(table.prompts().map(({ version }) => version)).toEqual([first, second]);
  table.send({ type: "undo", version: second, replay: true });
  expect(table.prompts().map(({ version }) => version)).toEqual([first]);
});
