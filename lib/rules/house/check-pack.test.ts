import { expect, test } from "vitest";
import { orRefusal } from "@/lib/refusal";
import { NO_PACK } from "@/lib/rules/pack/pack";
import { checkPack } from "./check-pack";

const trigger = (fields) => ({ triggers: [{ name: "Dread", when: "dawn", do: [], ...fields }] });

test.each([
  ["triggers.0.below", trigger({ below: 5 })],
  ["triggers.0.uses", trigger({ uses: 1 })],
  ["triggers.0.do", trigger({ do: Array(31).fill({ lose: 1 }) })],
  ["triggers.0.if", trigger({ if: "d6" })],
  ["triggers.0.do.0.lose", trigger({ do: [{ lose: "cr" }] })],
  ["triggers.0.do.0.table", trigger({ do: [{ table: "Omens" }] })],
  ["tags.0.secret", { tags: [{ name: "Dread", secret: true, chosen: true }] }],
  ["tags.0.changes.strainDc", { tags: [{ name: "Dread", changes: { strainDc: "amount" } }] }],
  ["tables.0.dice", { tables: [{ name: "Dread", dice: "many", rows: ["One"] }] }],
  ["tables.0.rows", { tables: [{ name: "Dread", dice: "d4", rows: ["One"] }] }],
])("a fault at %s names the field, and the part of the pack that it is in", (blank, pack) => {
  const { details } = orRefusal(() => checkPack({ ...NO_PACK, ...pack }, { longRest: "score" }));
  expect(details).toEqual({ blank, why: expect.stringMatching(/\S \(In "Dread"\.\)$/) });
});

test("a fault in one of the numbers is in no part", () => {
  const refusal = orRefusal(() => checkPack({ ...NO_PACK, numbers: { strainDc: "d6" } }, { longRest: "score" }));
  expect(refusal.message).toBe("numbers.strainDc: A DC holds no dice. Put a number in their place.");
});
