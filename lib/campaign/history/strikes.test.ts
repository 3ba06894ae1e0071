import { expect, test } from "vitest";
import { replicaOf, withEntry } from "@/lib/live/replica";
import { isRefusal } from "@/lib/refusal";
import { randomPlay } from "@/test/support/random-play";
import { solo, TestTable } from "@/test/support/table";
import { SPECTATOR } from "../state";

const undo = (version) => ({ type: "undo", version, replay: true });
const bytes = (value) => JSON.stringify(value).length;

test("small undos after a long replay store a few KB each, and the log does not grow by the replay again", () => {
  const { table, characterId, now } = solo();
  const rules = (numbers) => table.send({ type: "setRules", rules: { numbers } }).version;
  rules({ strainLoss: 1, strainOnSuccess: "none" });
  const mistake = rules({ strainLoss: 1, strainOnSuccess: "none", strainDc: 2 });
  const casts = Array.from(
    { length: 200 },
    () => table.send({ type: "cast", characterId, level: 1, faces: [20] }).version,
  );
  expect(table.send(undo(mistake)).replayed).toHaveLength(200);
  const page = bytes(table.log(SPECTATOR));

  for (const version of casts.slice(-13)) expect(bytes(table.send(undo(version)))).toBeLessThan(1000);
  expect(bytes(table.log(SPECTATOR))).toBeLessThan(page + 1000);
  const saves = table
    .log()
    .flatMap(({ undoneBy, events }) => (undoneBy ? [] : events.filter(({ type }) => type === "save")));
  expect([saves.length, now().incarnum]).toEqual([187, 100]);
});

test("a replay that changes more than one entry can hold is refused with its true bound, and one that changes less is not", () => {
  const table = new TestTable();
  const [first] = Array.from({ length: 20 }, (_, index) => table.add({ name: `Soul ${index}`, incarnum: 50 }));
  const onAll = table.send({ type: "narrativeLoss", amount: 5 }).version;
  const tag = table.send({ type: "setTag", characterId: first, text: "Moonlit", on: true }).version;
  const reason = "Long. ".repeat(80);
  for (let count = 0; count < 260; count++) table.send({ type: "adjustIncarnum", by: count % 2 ? 1 : -1, reason });
  expect(table.refusal(undo(onAll))).toMatchObject({
    code: "replay_too_long",
    message: expect.stringMatching(/must fit in 3.8 MB/),
  });
  expect(table.send(undo(tag)).replayed).toBeUndefined();
});

test("a screen that follows each entry holds the log that the server would send", () => {
  const told = (entries) => entries.filter(({ events }) => events.length > 0);
  let struck = 0;
  for (let seed = 1; seed <= 40 && struck <= 5; seed++) {
    let replica = null;
    for (const { table, result } of randomPlay(seed, 200, { replays: true })) {
      replica ??= { ...replicaOf(table.version, table.view()), entries: table.log(), logTo: table.version };
      if (isRefusal(result)) continue;
      replica = withEntry(replica, table.version, table.log(table.dm, 1)[0]);
      if (!result.strikes) continue;
      struck++;
      expect(told(replica.entries), `seed ${seed}, entry ${table.version}`).toEqual(told(table.log()));
    }
  }
  expect(struck).toBeGreaterThan(5);
});
