import { expect, test } from "vitest";
import { solo } from "@/test/support/table";

function tempted(incarnum, die, face) {
  const scene = solo({ incarnum, saves: { con: 2 } });
  const { table, player, characterId } = scene;
  table.send({ type: "offerWhisper", characterId });
  const accept = { type: "acceptWhisper", promptId: table.promptId(characterId), die };
  table.roll(accept, [face], player);
  return { ...scene, accept, cast: { type: "cast", characterId, level: 3 } };
}

test("the roll is lost, and helps one save when asked", () => {
  const { table, cast, now } = tempted(50, "d8", 6);
  expect(now()).toMatchObject({ incarnum: 44, whisperBonus: 6 });
  const helped = { ...cast, save: { useWhisper: true } };
  expect(table.roll(helped, [5, 2, 4, 4]).events[1]).toMatchObject({ total: 13, succeeded: true });
  expect(now()).toMatchObject({ incarnum: 39, whisperBonus: null });
  expect(table.refusal(helped).code).toBe("no_whisper_bonus");
});

test("the bonus is never added unasked", () => {
  const { table, cast, now } = tempted(50, "d8", 6);
  expect([table.roll(cast, [5, 1, 1, 1]).events[1].total, now().whisperBonus]).toEqual([7, 6]);
});

test("it can Possess, and the whole roll is then the DM's to use", () => {
  const { table, player, characterId, now } = tempted(4, "d10", 7);
  expect(now()).toMatchObject({ incarnum: 0, possessed: true, whisperBonus: 7 });
  const spend = { type: "spendWhisper", characterId, fate: "used" };
  expect(table.refusal(spend, player).code).toBe("possessed");
  table.send(spend);
  expect(now().whisperBonus).toBeNull();
});

test("one offer is one roll, and a second waits for the first bonus to go", () => {
  const { table, player, characterId, accept } = tempted(50, "d4", 2);
  expect(table.refusal(accept, player).code).toBe("no_offer");
  table.send({ type: "offerWhisper", characterId });
  expect(table.refusal({ ...accept, promptId: table.promptId(characterId) }, player).code).toBe("whisper_pending");
});

test.each([{ type: "startShortRest" }, { type: "longRest" }])("%j ends the bonus", (rest) => {
  const { table, now } = tempted(50, "d6", 3);
  table.send(rest);
  expect(now().whisperBonus).toBeNull();
});

test("an expired bonus is not refunded", () => {
  const { table, player, characterId, now } = tempted(50, "d6", 3);
  table.send({ type: "spendWhisper", characterId, fate: "expired" }, player);
  expect(now()).toMatchObject({ incarnum: 47, whisperBonus: null });
});
