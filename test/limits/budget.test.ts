import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { countWork, REQUEST_BUDGET } from "@/lib/budget";
import { decideInSlices } from "@/lib/campaign/decide";
import { LIMITS } from "@/lib/campaign/limits";
import { scratchSending } from "@/lib/campaign/scratch";
import { DEFAULT_SETTINGS } from "@/lib/campaign/state";
import { OPERATIONS } from "@/lib/dice/arithmetic";
import { middlingDice, randomDice, sum } from "@/lib/dice/dice";
import { problemsIn } from "@/lib/packs/problems";
import { packAsFragment, readPackLink } from "@/lib/packs/sharing";
import { inSlices } from "@/lib/server/fair-share";
import { api, withBackend } from "../support/app";
import { refused } from "../support/client";
import { solo } from "../support/table";
import { LOUD_DICE, longText, SILENT_DICE, SLOW_TO_CHECK } from "./worst-packs";

const backend = withBackend();

test("the worst packs and commands end or are refused within the budget, in a heap of 256 MB", async () => {
  // Bundled, since under tsx it takes half as long again.
  const entryPoints = ["test/limits/worst-play.ts"];
  const { outputFiles } = await build({ entryPoints, bundle: true, platform: "node", format: "esm", write: false });
  const playing = promisify(execFile)(process.execPath, ["--max-old-space-size=256", "--input-type=module"]);
  playing.child.stdin.end(outputFiles[0].text);
  const report = JSON.parse((await playing).stdout);
  expect(report.nightsRefused).toEqual([]);
  expect(report.most.dice).toBeLessThanOrEqual(1_000_000);
  expect(report.most.sums).toBeLessThanOrEqual(1_000_000);
  expect(report.most.bytes).toBeLessThanOrEqual(3_800_000);
  // The run did press against the limits.
  expect(Math.min(...Object.values(report.most))).toBeGreaterThan(200_000);
  expect(Math.min(report.tooMuch, report.packsCut)).toBeGreaterThanOrEqual(5);
  expect(report.types).toBeGreaterThanOrEqual(40);

  expect(report.replays.slice(0, 3)).toEqual(["played", "played", "too_much_at_once"]);
  for (const outcome of report.replays) expect(["played", "too_much_at_once", "replay_too_long"]).toContain(outcome);
}, 360_000);

/** A campaign of one character, as an earlier release could have left it. */
async function stored(change) {
  const dm = await api.create();
  await dm.add();
  const file = await dm.get("GET /export");
  return api.import(JSON.stringify({ ...file, ...change(file) }));
}

const copies = (character, count) => Array.from({ length: count }, (_, n) => ({ ...character, id: `c${n}`, order: n }));

test.each([
  ["slow to check", SLOW_TO_CHECK, "too long to check"],
  ["silent dice", SILENT_DICE, "pass a night"],
  ["loud dice", LOUD_DICE, "pass a night"],
])(
  "a pack of %s is not taken anew, but opens where it is stored or linked, and says what to cut",
  async (_, rules, why) => {
    const dm = await stored((file) => ({
      rules: { ...file.rules, ...rules },
      characters: copies(file.characters[0], 6),
    }));
    const answers = [
      await api.ask("POST /campaigns", { json: { name: "Heavy", rules } }),
      await dm.send({ type: "setRules", rules }),
      await dm.ask("POST /forecast", { json: { characterId: "c0", days: 1, casts: [], rules } }),
    ];
    for (const answer of answers) expect(answer).toMatchObject(refused(400, "bad_rules", why));
    expect(await dm.send({ type: "longRest", nights: 365 })).toMatchObject(refused(409, "too_much_at_once", "to cut"));

    const { view } = await dm.get();
    expect(view.rules.triggers).toEqual(rules.triggers);
    expect(readPackLink(packAsFragment(rules))).toEqual(rules);
    expect(problemsIn(view.rules, DEFAULT_SETTINGS)).toEqual([
      { blank: expect.stringMatching(/^triggers\.\d+\.do/), why: expect.stringContaining(why) },
    ]);
  },
);

test("an edit too large for one entry is refused, and one of fewer characters is not", async () => {
  const favourites = Array.from({ length: LIMITS.favourites }, (_, n) => ({ name: longText(80, n), level: 1 }));
  const dm = await stored((file) => ({ characters: copies({ ...file.characters[0], favourites }, 35) }));
  const edits = copies({}, 35).map(({ id }) => ({ characterId: id, sheet: { favourites: [] } }));
  expect(await dm.send({ type: "editCharacters", edits })).toMatchObject(refused(409, "too_much_at_once", "fewer"));
  await dm.play({ type: "editCharacters", edits: edits.slice(0, 5) });
});

test("pages of the log are bounded in bytes, and miss no entry, however large one is", async () => {
  const dm = await api.create();
  const characterId = await dm.add();
  for (let edit = 1; edit <= 5; edit++)
    await dm.play({ type: "editCharacter", characterId, sheet: { name: `W${edit}` } });
  // As an earlier release stored the clearing of long lists: four of 0.6 MB, and one of 6 MB.
  await backend.sql(
    `update public.ledger set entry = jsonb_set(entry, '{events,0,changes,0,from}',
       to_jsonb(repeat('魂', case version when 4 then 2000000 else 200000 end)))
     where campaign_id = $1 and version > 1`,
    [dm.campaignId],
  );
  const versions = [];
  for (let after = 0; after !== null; ) {
    const { body, text } = await dm.ask(`GET /log?after=${after}`);
    expect(Buffer.byteLength(text)).toBeLessThan(1_010_000);
    versions.push(...body.entries.map(({ version }) => version));
    after = body.next;
  }
  expect(versions).toEqual([1, 2, 3, 4, 5, 6]);
});

test("a replay gives up the thread between entries, and keeps a stored pack that would not be taken anew", () => {
  const { table, characterId } = solo();
  const { version } = table.send({ type: "narrativeLoss", characterIds: [characterId], amount: 5 });
  for (let cast = 0; cast < 5; cast++) table.send({ type: "cast", characterId, level: 1 });
  table.send({ type: "setRules", rules: { triggers: LOUD_DICE.triggers.slice(0, 1) } });
  table.ledger.at(-1).command.rules.triggers = LOUD_DICE.triggers;
  table.state = { ...table.state, rules: { ...table.state.rules, ...LOUD_DICE } };

  const undo = { type: "undo", version, replay: true };
  const sending = { ...scratchSending(table.state, table.dm), version: table.version + 1 };
  expect([...decideInSlices(table.state, undo, sending, middlingDice, table.rewind(undo))].length).toBeGreaterThan(6);
  table.send(undo);
  expect(table.state.rules.triggers).toHaveLength(50);
});

test.each([
  ["a year of nights", { type: "longRest", nights: 365 }],
  ["a dawn", { type: "newDay" }],
  ["a pack that is slow to check", { type: "setRules", rules: SLOW_TO_CHECK }],
])("%s gives up the thread every few thousand dice or sums, and still has only one budget", (_, command) => {
  const { table } = solo();
  for (let count = 0; count < 19; count++) table.add({ name: `Soul ${count}` });
  table.state = { ...table.state, rules: { ...table.state.rules, ...SILENT_DICE } };
  const slices = [0];
  function counted(result) {
    slices[slices.length - 1]++;
    return result;
  }
  const subtract = OPERATIONS["-"];
  onTestFinished(() => void Object.assign(OPERATIONS, { "-": subtract }));
  OPERATIONS["-"] = (a, b) => counted(subtract(a, b));
  const dice = randomDice(() => counted(1));

  const work = decideInSlices(table.state, command, scratchSending(table.state, table.dm), dice, null);
  expect(() => {
    for (const _ of work) slices.push(0);
  }).toThrow(/one command can work out|too long to check/);
  expect(slices.reduce((most, each) => Math.max(most, each))).toBeLessThan(2000);
  expect(sum(slices)).toSatisfy((all) => all > 20_000 && all < 1_000_000);
});

test("after heavy work a table's next request waits, and another table's does not", async () => {
  const order = [];
  function* work(name, units) {
    yield* [];
    countWork(units);
    order.push(name);
  }
  await Promise.all([
    inSlices("a", work("heavy", REQUEST_BUDGET / 10)),
    inSlices("a", work("its next", 1)),
    inSlices("b", work("another's", 1)),
  ]);
  expect(order).toEqual(["heavy", "another's", "its next"]);
});
