import { describe, expect, test } from "vitest";
import { chronicleOf } from "@/lib/chronicle/chronicle";
import { logOf } from "@/lib/words/story";
import { solo, TestTable } from "@/test/support/table";
import { LIMITS } from "../limits";

const drain = (characterIds, amount) => ({ type: "narrativeLoss", characterIds, amount });
const cast = (characterId, faces = [20, 2, 2, 2]) => ({ type: "cast", characterId, level: 1, faces });
const undo = (version) => ({ type: "undo", version, replay: true });
const pools = (table) => table.view().characters.map(({ incarnum }) => incarnum);

/** As a bot would: every change in every entry that does not read as undone. */
const summed = (table, id) =>
  table
    .log()
    .flatMap(({ undoneBy, events }) => (undoneBy ? [] : events))
    .reduce((total, { type, who, from, to }) => total + (type === "incarnum" && who.id === id ? to - from : 0), 0);

describe("a drain on everyone, noticed three casts later", () => {
  function played() {
    const table = new TestTable();
    const ids = [70, 70, 25, 70].map((incarnum) => table.add({ incarnum }));
    const mistake = table.send(drain(ids, 30)).version;
    const casts = [1, 2, 3].map(() => table.send(cast(ids[0])).version);
    return { table, ids, mistake, casts };
  }

  test("is still blocked without a replay", () => {
    const { table, mistake } = played();
    expect(table.refusal({ type: "undo", version: mistake })).toMatchObject({ code: "undo_blocked", status: 409 });
  });

  test("is put right for all in one entry, once, and the log sums to the truth", () => {
    const { table, ids, mistake, casts } = played();
    const { version } = table.roll(undo(mistake), []);
    expect([pools(table), table.character(ids[2]).possessed, version]).toEqual([[61, 70, 25, 70], false, casts[2] + 1]);
    expect(
      table
        .log()
        .slice(4)
        .map(({ undoneBy }) => undoneBy),
    ).toEqual([version, version, version, version, undefined]);
    expect(summed(table, ids[0])).toBe(-9);
    expect(table.refusal(undo(mistake)).code).toBe("already_undone");
  });

  test("leaves each cast its own Undo and Amend, by its first version", () => {
    const { table, ids, mistake, casts } = played();
    table.send(undo(mistake));
    expect(table.refusal({ type: "undo", version: casts[0] }).details.blocker.version).toBe(casts[2]);
    table.send({ type: "undo", version: casts[2] });
    expect([pools(table)[0], summed(table, ids[0])]).toEqual([64, -6]);
    table.send({ type: "amend", version: casts[0], changes: { waived: true }, replay: true });
    expect([pools(table)[0], summed(table, ids[0])]).toEqual([67, -3]);
    const live = logOf(table.log()).filter(({ undoable, undoneBy }) => undoable && !undoneBy);
    expect(live.slice(4).map(({ version }) => version)).toEqual([casts[1], table.version]);
  });

  test("can be amended to the amount that was meant", () => {
    const { table, mistake } = played();
    table.send({ type: "amend", version: mistake, changes: { amount: 3 }, replay: true });
    expect(pools(table)).toEqual([58, 67, 22, 67]);
    table.send(undo(table.version));
    expect(pools(table)).toEqual([31, 40, 0, 40]);
  });
});

test("a rest taken by mistake goes whole, and the preview says who falls and what cannot happen", () => {
  const { table, characterId, now } = solo({ incarnum: 6, exhaustion: 1, abilities: { int: 18 } });
  const rest = table.send({ type: "longRest" }).version;
  const casts = [1, 2, 3].map(() => table.send(cast(characterId)).version);
  const { state, draws } = table;
  expect(table.preview(undo(rest))).toMatchObject({
    day: 1,
    characters: [
      { before: { incarnum: 15 }, after: { incarnum: 0, status: "possessed", exhaustion: 1 }, uncertain: false },
    ],
    replayed: [{ version: casts[0] }, { version: casts[1] }],
    impossible: [{ version: casts[2], type: "cast", why: expect.stringContaining("Possessed") }],
  });
  expect([table.state === state, table.draws]).toEqual([true, draws]);
  table.send(undo(rest));
  expect(now()).toMatchObject({ incarnum: 0, possessed: true, exhaustion: 1 });
  expect(table.refusal(undo(casts[2])).code).toBe("already_undone");
});

test("a die that was never rolled is named by the preview, and rolled only by the command", () => {
  const { table, characterId, now } = solo({ exhaustion: 3 });
  const cure = table.send({ type: "setExhaustion", characterIds: [characterId], level: 0 }).version;
  const { version } = table.send(cast(characterId));
  expect(table.preview(undo(cure))).toMatchObject({ needDice: [{ version }], characters: [{ uncertain: true }] });
  table.roll(undo(cure), [1]);
  expect(now().incarnum).toBe(94);
});

test("a cast loses a Bless that was switched on by mistake, and keeps one that it named", () => {
  const { table, characterId, now } = solo();
  const toggle = table.send({ type: "setToggles", characterId, toggles: { bless: true } }).version;
  table.send(cast(characterId, [9, 4, 2, 2, 2]));
  table.send({ ...cast(characterId, [9, 4, 2, 2, 2]), save: { bless: true } });
  table.send(undo(toggle));
  expect(now().incarnum).toBe(100 - 6 - 3);
});

test("a save answered later still finds its prompt after the Assault is amended", () => {
  const { table, characterId, now } = solo();
  const { version } = table.send({
    type: "assault",
    characterIds: [characterId],
    amount: 40,
    save: { ability: "wis", dc: 10, onSuccess: "half" },
  });
  table.send({ type: "answerSave", promptId: table.promptId(characterId), faces: [15] });
  table.roll({ type: "amend", version, changes: { amount: 4 }, replay: true }, []);
  expect([now().incarnum, table.prompts()]).toEqual([98, []]);
});

describe("the rules of its own moment", () => {
  const to2024 = { type: "changeSettings", settings: { edition: "2024" } };
  const amend = (version, replay) => ({ type: "amend", version, changes: {}, replay });

  test.each([false, true])(
    "an Amend with no change, replay %s, changes nothing after a change of edition or pack",
    (replay) => {
      const { table, characterId, now } = solo({ exhaustion: 2 });
      const { version } = table.send(cast(characterId, [12, 6, 5, 4]));
      table.send(to2024);
      table.send({ type: "setRules", rules: { numbers: { strainLoss: 50 } } });
      table.roll(amend(version, replay), []);
      table.roll(amend(table.version, replay), []);
      expect([now().incarnum, table.state.settings.edition, table.state.rules.numbers]).toEqual([
        93,
        "2024",
        { strainLoss: 50 },
      ]);
    },
  );

  test("a change that format 2 undid with no replay still holds for what was played under it", () => {
    const { table, characterId, now } = solo({ exhaustion: 2 });
    const change = table.send(to2024).version;
    const mistake = table.send(drain([characterId], 10)).version;
    table.send(cast(characterId, [12, 6, 5, 4]));
    const alone = { type: "undo", command: { type: "undo", version: change }, before: null, undoes: change };
    table.send({ type: "changeSettings", settings: { edition: "2014" } });
    Object.assign(table.ledger.at(-1), alone);
    table.send(undo(mistake));
    expect([now().incarnum, table.state.settings.edition]).toEqual([85, "2014"]);
  });

  test("a change undone with a replay was never there", () => {
    const { table, characterId, now } = solo({ exhaustion: 2 });
    const change = table.send(to2024).version;
    const { version } = table.send(cast(characterId, [12, 6, 5, 4]));
    table.send(undo(change));
    table.send(amend(version, false));
    expect(now().incarnum).toBe(93);
  });
});

test("a player's blocked amendment becomes a request, which granting closes", () => {
  const { table, player, characterId, now } = solo();
  const { version } = table.send(cast(characterId, [10, 4, 4, 4]), player);
  table.send(drain([characterId], 5));
  const amendment = { type: "amend", version, changes: { save: { flat: 1 } } };
  expect(table.refusal(amendment, player).code).toBe("undo_blocked");
  expect(table.send({ ...amendment, orAsk: true }, player).type).toBe("askDm");
  const [request] = table.view().prompts;
  table.send({ type: "amend", version: request.version, ...request.amendment, replay: true });
  expect([now().incarnum, table.prompts()]).toEqual([89, []]);
});

test("a player cannot amend a cast down to a level that does not Strain", () => {
  const { table, player, characterId } = solo();
  table.send({ type: "setRules", rules: { numbers: { strainFromLevel: 3 } } });
  const { version } = table.send({ ...cast(characterId), level: 3 }, player);
  expect(table.refusal({ type: "amend", version, changes: { level: 2 } }, player).status).toBe(403);
});

test("a replay covers the stated number of entries, and refuses one more", () => {
  const { table, characterId, now } = solo();
  const [first, second] = [1, 2].map(() => table.send(drain([characterId], 10)).version);
  for (let count = 0; count < LIMITS.replay; count++)
    table.send({ type: "adjustIncarnum", characterIds: [characterId], by: count % 2 ? 1 : -1 });
  expect(table.refusal(undo(first)).code).toBe("replay_too_long");
  expect(table.send(undo(second)).replayed).toHaveLength(LIMITS.replay);
  expect(now().incarnum).toBe(90);
});

test("a replayed arrival stays with its seat, and says nothing of seats", () => {
  const { table, player, characterId } = solo();
  const mistake = table.send({ type: "setRules", rules: { numbers: { maxIncarnum: 40 } } }).version;
  const second = table.add({ name: "Pip" }, player);
  const { events } = table.send(undo(mistake));
  expect(events.filter(({ type }) => type === "seat")).toEqual([]);
  expect(table.character(second).incarnum).toBe(100);
  expect(table.state.seats.get(player.id).characterIds).toEqual([characterId, second]);
});

test("a replayed Bless can still be on its player's own hidden character", () => {
  const { table, player, characterId, now } = solo({}, { concentration: true });
  const familiar = table.add({ name: "Pip" }, player);
  table.send({ type: "placeCharacter", characterId: familiar, hidden: true });
  const mistake = table.send(drain([characterId], 10)).version;
  table.send({ ...cast(characterId), spell: "Bless", targetIds: [familiar] }, player);
  table.send(undo(mistake));
  expect([now().incarnum, table.character(familiar).toggles.bless]).toEqual([97, true]);
});

test("an amendment that changes nothing after it is still told in its own place", async () => {
  const { table, characterId } = solo({ incarnum: 5 });
  const { version } = table.send(drain([characterId], 10));
  table.send({ type: "release", characterId, incarnum: 15 });
  table.send({ type: "amend", version, changes: { amount: 7 }, replay: true });
  const [{ turningPoints, points }] = (await chronicleOf([table.log()])).stories;
  expect([turningPoints.map(({ type }) => type), points.at(-1)[1]]).toEqual([["possessed", "released"], 15]);
});

test("a prompt that an amendment opens again keeps its place in line", () => {
  const { table, characterId } = solo({ maxHp: 10 });
  const { version } = table.send({ type: "assault", characterIds: [characterId], amount: 3, damage: 10 });
  table.send({ type: "offerWhisper", characterId, text: "Let go" });
  table.send({ type: "amend", version, changes: { amount: 7 }, replay: true });
  expect(table.prompts().map(({ kind }) => kind)).toEqual(["taste", "whisper"]);
});
