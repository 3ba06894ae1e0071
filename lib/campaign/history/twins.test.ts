import { expect, test } from "vitest";
import { chronicleOf } from "@/lib/chronicle/chronicle";
import { randomDice, recordingDice } from "@/lib/dice/dice";
import { isRefusal } from "@/lib/refusal";
import { storyOf, storyPlace } from "@/lib/words/story";
import { ACCESS_COMMANDS, randomCommand } from "@/test/support/arbitraries";
import { randomPack } from "@/test/support/makers/packs";
import { randomTable } from "@/test/support/random-play";
import { ordered } from "../state";

const WITHOUT = [...ACCESS_COMMANDS, "claimCharacter", "undo", "amend", "askDm", "setStage", "reveal"];

/** For a die that the mistaken campaign never rolled: the same in both twins, whatever a prompt's id. */
const spareDice = {
  roll: (count, sides, purpose) =>
    randomDice(() => 1 + (purpose.replace(/id-[\d-]+/g, "").length % sides)).roll(count, sides, purpose),
};

function gameOf({ state: { table, settings, rules, library, characters, prompts } }) {
  const waiting = ordered(prompts).map(({ id: _, order, ...prompt }) => prompt);
  return { table, settings, rules, library, characters: ordered(characters), waiting };
}

const toldOf = (table) => storyOf(table.log()).map((entry) => [storyPlace(entry), entry.events]);

function opening(seed) {
  const { table, random } = randomTable(seed);
  if (seed % 3 > 0) table.send({ type: "setRules", rules: randomPack(random) });
  return { table, random };
}

/** Plays a night, and notes what its twin needs to play the same one. */
function night(table, random, length) {
  const played = [];
  while (played.length < length) {
    const seat = random.chance(0.7) ? table.dm : random.pick([...table.state.seats.values()]);
    const { faces: _, ...command } = randomCommand(table.view(seat), random, { without: WITHOUT });
    const entry = table.attempt(command, seat);
    if (isRefusal(entry)) continue;
    const reopens = entry.before.flatMap(({ id }) => table.state.prompts.get(id) ?? []);
    played.push({ command, seat, entry, reopens });
  }
  return played;
}

/** The same night with each mistake left out or put right. Gives the versions that it could not play. */
function twinNight(table, played, corrections) {
  const [characterId] = table.state.characters.keys();
  const refused = [];
  for (const { command, seat, entry, reopens } of played) {
    const changes = corrections.get(entry.version);
    const rigged = { dice: recordingDice(spareDice, { ...entry.rolls }), reopens };
    const result = changes === null ? null : table.attempt({ ...command, ...changes }, seat, rigged);
    if (isRefusal(result)) refused.push(entry.version);
    // Something that tells nothing, to keep the versions in step.
    if (!result || isRefusal(result)) table.send({ type: "setToggles", characterId, toggles: {} });
  }
  return refused;
}

const impossibleIn = ({ events }) => [
  ...new Set(events.flatMap(({ since, version }) => (since === "impossible" ? [version] : []))),
];

test("a mistake that is undone or amended leaves the state and the Chronicle of a campaign that never made it", async () => {
  const seen = { mistakes: new Set(), replayed: new Set(), impossible: 0, triggers: 0 };
  for (let seed = 1; seed <= 200; seed++) {
    const [{ table, random }, { table: twin }] = [opening(seed), opening(seed)];
    const played = night(table, random, 40);
    const { entry, command } = random.pick(played.slice(0, 25).filter((each) => each.entry.before.length > 0));
    const changes = "characterIds" in command && "amount" in command && seed % 2 === 0 ? { amount: 7 } : null;
    const fix = { type: changes ? "amend" : "undo", version: entry.version, replay: true, ...(changes && { changes }) };
    const preview = table.preview(fix);
    const correction = table.send(fix, table.dm, { dice: spareDice });
    const refused = twinNight(twin, played, new Map([[entry.version, changes]]));

    const where = `seed ${seed}: ${JSON.stringify(command)}`;
    expect(gameOf(table), where).toEqual(gameOf(twin));
    expect(toldOf(table), where).toEqual(toldOf(twin));
    expect(await chronicleOf([table.log()]), where).toEqual(await chronicleOf([twin.log()]));
    if (preview.needDice.length === 0)
      expect(
        preview.impossible.map(({ version }) => version),
        where,
      ).toEqual(refused);

    seen.mistakes.add(fix.type === "amend" ? "amend" : command.type);
    for (const { type } of correction.replayed ?? []) seen.replayed.add(type);
    seen.impossible += refused.length;
    seen.triggers += correction.events.filter(({ type }) => type === "triggered").length;
  }
  const kinds = ["cast", "answerSave", "longRest", "setRules", "changeSettings", "vileFoe"];
  expect([...seen.mistakes]).toEqual(expect.arrayContaining([...kinds, "amend"]));
  expect([...seen.replayed]).toEqual(expect.arrayContaining([...kinds, "splitHitDie", "answerAllSaves"]));
  expect(Math.min(seen.impossible, seen.triggers)).toBeGreaterThan(50);
});

test("several mistakes can be undone in any order, also those that a replay has already retold", () => {
  let retoldTargets = 0;
  for (let seed = 1001; seed <= 1080; seed++) {
    const [{ table, random }, { table: twin }] = [opening(seed), opening(seed)];
    const played = night(table, random, 30);
    const corrections = new Map();
    for (let mistakes = 0; mistakes < 4; mistakes++) {
      const { version } = random.pick(played.filter(({ entry }) => !corrections.has(entry.version))).entry;
      const undo = { type: "undo", version, replay: true };
      if (table.rewind(version).holder.version !== version) retoldTargets++;
      const gone = table.preview(undo).impossible;
      const correction = table.send(undo, table.dm, { dice: spareDice });
      const silent = gone.map((each) => each.version).filter((each) => table.rewind(each).undoneBy);
      for (const each of [version, ...impossibleIn(correction), ...silent]) corrections.set(each, null);
    }
    expect(twinNight(twin, played, corrections), `seed ${seed}`).toEqual([]);
    expect(gameOf(table), `seed ${seed}`).toEqual(gameOf(twin));
    expect(toldOf(table), `seed ${seed}`).toEqual(toldOf(twin));
  }
  expect(retoldTargets).toBeGreaterThan(20);
});
