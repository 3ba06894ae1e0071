import { expect, test } from "vitest";
import { storyOf } from "@/lib/words/story";
import { TestTable } from "@/test/support/table";
import { drainOffers } from "./offers";

const foe = (name, type, cr) => ({ name, type, cr });

function metUndead() {
  const table = new TestTable();
  const [ana, bram] = [table.add({ name: "Ana" }), table.add({ name: "Bram" })];
  table.send({ type: "vileFoe", foes: [foe("Wraith", "undead", 5)] });
  table.send({ type: "vileFoe", foes: [foe("Imp", "fiend", 1)], characterIds: [ana] });
  table.send({ type: "answerAllSaves" });
  function call(...foes) {
    const { version } = table.send({ type: "vileFoe", foes });
    return () =>
      drainOffers(
        table.log().find((entry) => entry.version === version),
        storyOf(table.log()),
      );
  }
  return { table, ana, bram, call };
}

test("only those spared a stronger foe are offered its loss, until it is taken", () => {
  const { table, ana, call } = metUndead();
  const offers = call(foe("Balor", "fiend", 19), foe("Skeleton", "undead", 0.25));
  const command = { type: "narrativeLoss", characterIds: [ana], amount: 19 };
  expect(offers()).toEqual([{ label: "Drain 19 from Ana anyway", command }]);
  table.send({ type: "answerAllSaves" });
  expect(offers()).toHaveLength(1);
  const { version } = table.send(command);
  expect(offers()).toEqual([]);
  table.send({ type: "undo", version });
  expect(offers()).toHaveLength(1);
  table.send({ type: "newDay" });
  expect(offers()).toEqual([]);
});

test("a foe no stronger than one already met is not offered", () => {
  const { call } = metUndead();
  expect(call(foe("Zombie", "undead", 0.25))()).toEqual([]);
  expect(call(foe("Wraith", "undead", 5))()).toEqual([]);
  expect(call(foe("Lich", "undead", 21))()[0].label).toBe("Drain 21 from Ana, Bram anyway");
});
