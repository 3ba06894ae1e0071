import { expect, test } from "vitest";
import { chronicleOf } from "@/lib/chronicle/chronicle";
import { isRefusal } from "@/lib/refusal";
import { storyOf, storyPlace } from "@/lib/words/story";
import { COMMAND_TYPES, randomCommand } from "@/test/support/arbitraries";
import { randomPack } from "@/test/support/makers/packs";
import { Hand, POLICIES, SPARE_DICE } from "@/test/support/people";
import { randomTable } from "@/test/support/random-play";
import { isUndoable } from "../play";
import { ordered } from "../state";

// One table makes a mistake, plays on, and puts it right. At its twin the same people never meet the mistake.

const CORRECTIONS = ["undo", "amend"];
const PLAYED = COMMAND_TYPES.filter((type) => !CORRECTIONS.includes(type));

function gameOf({ state: { table, settings, rules, library, characters, prompts } }) {
  const waiting = ordered(prompts).map(({ id: _, order, ...prompt }) => prompt);
  return { table, settings, rules, library, characters: ordered(characters), waiting };
}

/** What was said aloud or done to seats is not part of the game, and no undo takes it back. */
const gameLog = (table) => table.log().filter(({ undoable, undoes }) => undoable || undoes);
const toldOf = (table) => storyOf(gameLog(table)).map((entry) => [storyPlace(entry), entry.events]);

async function expectTwins(table, twin, where) {
  expect(gameOf(table), where).toEqual(gameOf(twin));
  expect(toldOf(table), where).toEqual(toldOf(twin));
  expect(await chronicleOf([gameLog(table)]), where).toEqual(await chronicleOf([gameLog(twin)]));
}

function opening(seed) {
  const { table, random } = randomTable(seed);
  if (seed % 3 > 0) table.send({ type: "setRules", rules: randomPack(random) });
  return { table, random };
}

/** A seat's own screen, where the DM has said aloud what type of foe each save is against. */
function screenOf(table, seat) {
  const view = table.view(seat);
  if (view.role === "dm" || view.prompts.length === 0) return view;
  return { ...view, prompts: table.view().prompts.filter(({ id }) => view.prompts.some((own) => own.id === id)) };
}

/** Plays a night, and notes who wished what. */
function night(table, random, length) {
  const played = [];
  while (played.length < length) {
    const seat = random.chance(0.7) ? table.dm : random.pick([...table.state.seats.values()]);
    const view = screenOf(table, seat);
    const { faces: _, ...chosen } = randomCommand(view, random, { without: CORRECTIONS });
    if (chosen.seatId === table.dm.id) continue;
    const [wish, hand] = [POLICIES[chosen.type](chosen, view, random), new Hand()];
    const command = wish(view, false);
    const entry = command && table.attempt(command, seat, { dice: hand.dice(table.view(), random) });
    if (entry && !isRefusal(entry)) played.push({ seat, wish, hand, entry });
  }
  return played;
}

/** The same people's night, with each mistake left out or put right. Gives the versions at which they did nothing. */
function twinNight(table, played, corrections) {
  const [characterId] = table.state.characters.keys();
  const idle = [];
  for (const { seat, wish, hand, entry } of played) {
    const changes = corrections.get(entry.version);
    const command = changes !== null && wish(screenOf(table, seat), true);
    const result = command && table.attempt({ ...command, ...changes }, seat, { dice: hand.dice(table.view()) });
    if (result && !isRefusal(result)) continue;
    if (changes !== null && entry.before) idle.push(entry.version);
    // Something that tells nothing, to keep the versions in step.
    table.send({ type: "setToggles", characterId, toggles: {} });
  }
  return idle;
}

const undo = (version) => ({ type: "undo", version, replay: true });
const isDrain = ({ entry }) => ["narrativeLoss", "assault"].includes(entry.type);
const putRight = (table, fix) => table.send(fix, table.dm, { dice: SPARE_DICE });

test("every command has a person who sends it", () => {
  expect(Object.keys(POLICIES).sort()).toEqual(PLAYED.toSorted());
});

test("a mistake that is undone or amended leaves the state and the Chronicle of a campaign that never made it", async () => {
  const seen = { sent: new Set(), mistakes: new Map(), replayed: new Set(), impossible: 0, triggers: 0 };
  const shapedByTheScreen = ["cast", "answerSave", "answerAllSaves", "pushPast", "splitHitDie", "tasteOfDarkness"];
  const times = (type) => seen.mistakes.get(type) ?? 0;
  const untried = () => [
    ...PLAYED.filter((type) => !seen.sent.has(type) || (isUndoable(type) && times(type) === 0)),
    ...shapedByTheScreen.filter((type) => !seen.replayed.has(type)),
  ];
  for (let seed = 1; seed <= 120 || (seed <= 800 && untried().length > 0); seed++) {
    const [{ table, random }, { table: twin }] = [opening(seed), opening(seed)];
    const played = night(table, random, 36);
    if (seed > 120 && !played.some(({ entry }) => untried().includes(entry.type))) continue;
    const undoable = played.filter(({ entry }) => entry.before);
    const drain = seed % 6 === 0 && undoable.find(isDrain);
    const [rarest] = undoable.toSorted((a, b) => times(a.entry.type) - times(b.entry.type));
    const { entry } = drain || (times(rarest.entry.type) === 0 ? rarest : random.pick(undoable.slice(0, 20)));
    const changes = drain ? { amount: 7 } : null;
    const fix = { ...undo(entry.version), ...(changes && { type: "amend", changes }) };
    const preview = table.preview(fix);
    const correction = putRight(table, fix);
    const idle = twinNight(twin, played, new Map([[entry.version, changes]]));

    const where = `seed ${seed}: ${JSON.stringify(entry.command)}`;
    await expectTwins(table, twin, where);
    const named = preview.impossible.map(({ version }) => version);
    if (preview.needDice.length === 0) expect(named, where).toEqual(idle);

    for (const each of played) seen.sent.add(each.entry.type);
    seen.mistakes.set(entry.type, times(entry.type) + 1);
    for (const { type } of correction.replayed ?? []) seen.replayed.add(type);
    seen.impossible += idle.length;
    seen.triggers += correction.events.filter(({ type }) => type === "triggered").length;
  }
  expect(untried()).toEqual([]);
  expect(Math.min(seen.impossible, seen.triggers)).toBeGreaterThan(25);
});

test("several mistakes can be undone in any order, also those that a replay has already retold", async () => {
  let struck = 0;
  for (let seed = 1001; seed <= 1060; seed++) {
    const [{ table, random }, { table: twin }] = [opening(seed), opening(seed)];
    const played = night(table, random, 30);
    const corrections = new Map();
    for (let mistakes = 0; mistakes < 4; mistakes++) {
      const { version } = random.pick(
        played.filter(({ entry }) => entry.before && !corrections.has(entry.version)),
      ).entry;
      const { replaces = [], strikes = [], replayed = [] } = putRight(table, undo(version));
      struck += strikes.length;
      // What the DM was told can no longer happen stays gone.
      for (const each of [version, ...replaces, ...strikes.flatMap(({ plays }) => plays)]) {
        if (!replayed.some((play) => play.version === each)) corrections.set(each, null);
      }
    }
    expect(twinNight(twin, played, corrections), `seed ${seed}`).toEqual([]);
    await expectTwins(table, twin, `seed ${seed}`);
  }
  expect(struck).toBeGreaterThan(40);
});

test("amendments that are undone leave the campaign as it was, with all that they had made impossible", async () => {
  let dropped = 0;
  for (let seed = 2001; seed <= 2050; seed++) {
    const [{ table, random }, { table: twin }] = [opening(seed), opening(seed)];
    const played = night(table, random, 30);
    let version = played.find(isDrain)?.entry.version;
    if (!version) continue;
    const amendments = [100, random.pick([1, 90])].map((amount) => {
      const fix = { type: "amend", version, changes: { amount }, replay: true };
      dropped += table.preview(fix).impossible.length;
      version = putRight(table, fix).version;
      return version;
    });
    for (const each of amendments.reverse()) putRight(table, undo(each));
    twinNight(twin, played, new Map());
    await expectTwins(table, twin, `seed ${seed}`);
  }
  expect(dropped).toBeGreaterThan(50);
});
