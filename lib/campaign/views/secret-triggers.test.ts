import { expect, test } from "vitest";
import { packFileOf } from "@/lib/campaign/house/pack-file";
import { SPECTATOR } from "@/lib/campaign/state";
import { isRefusal } from "@/lib/refusal";
import { ACCESS_COMMANDS, randomCommand } from "@/test/support/arbitraries";
import { randomPack } from "@/test/support/makers/packs";
import { randomTable } from "@/test/support/random-play";
import { BOTH_SYSTEMS, solo } from "@/test/support/table";

/** The pack with a word in every part of its secret triggers that nothing else holds. */
function withCanaries(pack) {
  const marked = (steps) =>
    steps.map((step) => {
      if (step.save)
        return { save: { ...step.save, failed: marked(step.save.failed), succeeded: marked(step.save.succeeded) } };
      return step.tag ? { tag: "CANARY tag" } : step.table ? { table: "CANARY table" } : step;
    });
  const triggers = pack.triggers.map((each, index) =>
    index % 2
      ? { ...each, secret: false }
      : {
          ...each,
          name: `CANARY ${each.name}`,
          secret: true,
          do: marked([{ table: "x" }, { lose: "d13" }, ...each.do]),
        },
  );
  return {
    ...pack,
    triggers,
    tables: [...pack.tables, { name: "CANARY table", rows: ["CANARY row", "CANARY other row"] }],
  };
}

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  "seed %i: no name, die, tag or table of a secret trigger reaches anyone but the DM",
  (seed) => {
    const { table, random } = randomTable(seed, BOTH_SYSTEMS);
    const outside = [SPECTATOR, ...[...table.state.seats.values()].filter(({ role }) => role === "player")];
    const leak = /CANARY|"sides":13|"secret":true/;
    for (let step = 0; step < 150; step++) {
      if (step % 30 === 0) table.send({ type: "setRules", rules: withCanaries(randomPack(random)) });
      const seat = random.chance(0.7) ? table.dm : random.pick(outside.slice(1));
      const result = table.attempt(
        randomCommand(table.view(seat), random, {
          log: table.log(seat, 8),
          without: [...ACCESS_COMMANDS, "setRules"],
          replays: true,
        }),
        seat,
      );
      if (isRefusal(result) && seat !== table.dm) expect(result.message).not.toMatch(leak);
      for (const viewer of outside)
        expect(JSON.stringify([table.view(viewer), packFileOf(table.view(viewer))])).not.toMatch(leak);
    }
    for (const viewer of outside) expect(JSON.stringify(table.log(viewer))).not.toMatch(leak);
    expect(table.ledger.some(({ events }) => events.some(({ secret }) => secret))).toBe(true);
  },
);

test("a player who guesses a secret button is told what anyone would be of one that does not exist", () => {
  const { table, player, characterId } = solo();
  const tap = { type: "useTrigger", characterId, trigger: "Pact" };
  const before = table.refusal(tap, player);
  table.send({
    type: "setRules",
    rules: { triggers: [{ name: "Pact", when: "tapped", secret: true, do: [{ lose: 1 }] }] },
  });
  expect(table.refusal(tap, player)).toEqual(before);
  expect(table.log(player).map(({ type }) => type)).toEqual(["addCharacter"]);
});
