import { describe, expect, test } from "vitest";
import { CORRUPTION_ONLY, solo, TestTable } from "@/test/support/table";
import { pactLevel, savesOf } from "./characters/classes";
import { LIMITS } from "./limits";
import { characterSchema } from "./schema/character";
import { DEFAULT_SETTINGS, SPECTATOR } from "./state";

describe("what a bot is told", () => {
  const characterId = "id-2-1";
  const cast = { type: "cast", characterId, level: 1 };
  const loss = { type: "narrativeLoss", characterIds: [characterId] };

  test.each([
    [400, null],
    [400, { type: "constructor" }],
    [400, { ...cast, level: 10 }],
    [400, { ...cast, level: "1" }],
    [400, { ...cast, face: [10, 1, 1, 1] }],
    [400, { ...cast, faces: [0, 1, 1, 1] }],
    [400, { ...cast, faces: [21, 1, 1, 1] }],
    [400, { ...cast, faces: [10, { total: 2 }] }],
    [400, { ...cast, faces: [10, { total: 19 }] }],
    [400, { ...cast, faces: [10] }],
    [400, { ...cast, faces: [10, 1, 1, 1, 1] }],
    [400, { ...loss, amount: -3 }],
    [400, { ...loss, amount: "lots" }],
    [400, { ...loss, amount: 1, reason: "\0" }],
    [400, { ...loss, amount: 1, characterIds: [] }],
    [400, { type: "vileFoe", foes: [{ type: "undead", cr: 1.5 }] }],
    [400, { type: "addCharacter", character: { name: " " } }],
    [400, { type: "addCharacter", character: { name: "Oda", incarnum: 101 } }],
    [400, { type: "release", characterId, incarnum: 0 }],
    [400, { type: "pushPast", characterId, toLevel: 6 }],
    [400, { type: "acceptWhisper", promptId: "any", die: "d12" }],
    [400, { type: "replaceLink", link: "personal" }],
    [404, { ...cast, characterId: "nobody" }],
    [404, { ...loss, amount: "2d6", characterIds: [characterId, "nobody"] }],
    [404, { type: "longRest", characterIds: ["nobody"] }],
    [404, { type: "undo", version: 99 }],
    [409, { type: "answerSave", promptId: "closed" }],
    [409, { type: "endShortRest" }],
    [409, { type: "markCorruption", characterId }],
    [409, { type: "addCharacter", character: { name: "Oda", maxHp: 5, hp: 6 } }],
  ])("%i for %j", (status, command) => {
    const { table } = solo();
    expect(table.refusal(command).status).toBe(status);
  });

  test("a malformed command's message names the field", () => {
    expect(solo().table.refusal({ ...cast, level: 10 }).message).toBe("level: Spell levels run from 0 to 9.");
  });

  test("a name is enough, and every viewer gets the documented fields", () => {
    const { table, player, now } = solo({ abilities: { con: 15, wis: 7 } });
    expect(now()).toMatchObject({ abilities: { int: 10, cha: 10 }, saves: { con: 2, wis: -2 } });
    const pool = { status: "active", incarnum: 100, exhaustion: 0, tempHp: 0, hp: null, hitDice: {} };
    for (const viewer of [table.dm, player, SPECTATOR]) {
      expect(table.view(viewer).characters).toMatchObject([
        { id: characterId, name: "Wren", ...pool, integrity: 6, void: 1, mutations: [] },
      ]);
    }
  });

  test("faces go d20s first, then bonus dice, then the loss, and the app rolls nothing", () => {
    const { table, now } = solo();
    const { events } = table.roll({ ...cast, save: { advantage: true, bless: true }, faces: [3, 8, 2, 6, 5, 4] }, []);
    expect([events[1].total, events[1].d20s[0].typed, now().incarnum]).toEqual([10, true, 85]);
  });

  test("faces are refused where the app rolls every die", () => {
    const { table } = solo({}, { typedDice: false });
    expect(table.refusal({ ...cast, faces: [10, 1, 1, 1] })).toMatchObject({ status: 409, code: "typed_dice_off" });
  });

  test("a campaign of Corruption alone has no Incarnum to lose", () => {
    const { table } = solo({}, CORRUPTION_ONLY);
    const commands = [
      { ...loss, amount: 1 },
      { type: "startShortRest" },
      { type: "vileFoe", foes: [{ type: "fiend", cr: 1 }] },
    ];
    expect(commands.map((command) => table.refusal(command).code)).toEqual(Array(3).fill("system_off"));
  });
});

describe("a shared table", () => {
  test("a command from a stale screen applies to the pool as it is now", () => {
    const { table, player, characterId } = solo({ incarnum: 50, hitDice: { d8: 1 } });
    table.send({ type: "narrativeLoss", characterIds: [characterId], amount: 10 });
    table.roll({ type: "mightOfTheSoul", characterId, die: "d8" }, [4], player);
    expect([table.dm, player, SPECTATOR].map((viewer) => table.view(viewer).characters[0].incarnum)).toEqual([
      36, 36, 36,
    ]);
  });

  test("a player who slept through 30 losses can read them all", () => {
    const { table, player, characterId } = solo();
    for (let loss = 0; loss < 30; loss++) table.send({ type: "narrativeLoss", characterIds: [characterId], amount: 1 });
    expect(table.log(player, 30).map(({ events }) => events[0].to)).toEqual(
      Array.from({ length: 30 }, (_, n) => 99 - n),
    );
    expect(table.view(player).characters[0].incarnum).toBe(70);
  });

  test("a save waits for an absent player, and the first answer wins", () => {
    const table = new TestTable();
    const players = ["A", "B", "C", "D"].map((name) => table.join(name));
    for (const player of players) table.add({}, player);
    table.send({ type: "vileFoe", foes: [{ type: "undead", cr: 4 }] });
    const answers = players.map((player) => ({ type: "answerSave", promptId: table.view(player).prompts[0].id }));
    for (const index of [0, 1, 2]) table.roll(answers[index], [20], players[index]);
    expect(table.view().prompts).toMatchObject([{ id: answers[3].promptId, kind: "save" }]);
    table.roll(answers[3], [1]);
    expect(table.refusal(answers[3], players[3]).code).toBe("prompt_closed");
    expect(table.view().characters.map(({ incarnum }) => incarnum)).toEqual([100, 100, 100, 96]);
  });

  test("an offer answers a request, is no saving throw, and can be declined for nothing", () => {
    const { table, player, characterId, now } = solo();
    table.send({ type: "askDm", characterId, asks: "whisper" }, player);
    table.send({ type: "offerWhisper", characterId });
    const promptId = table.promptId(characterId);
    expect(table.refusal({ type: "answerSave", promptId }).code).toBe("wrong_prompt");
    table.send({ type: "dismissPrompt", promptId }, player);
    expect([table.prompts(), now().incarnum]).toEqual([[], 100]);
  });

  test("a full queue of saves refuses an Assault before its dice are rolled", () => {
    const { table, characterId } = solo();
    const assault = {
      type: "assault",
      characterIds: [characterId],
      amount: "d6",
      save: { ability: "dex", dc: 9, onSuccess: "none" },
    };
    for (let sent = 0; sent < LIMITS.promptsEach; sent++) table.send(assault);
    expect(table.refusal(assault).code).toBe("too_many_prompts");
  });

  test("a field sent as undefined changes nothing", () => {
    const { table, characterId, now } = solo({}, { edition: undefined });
    const before = now();
    table.send({ type: "editCharacter", characterId, sheet: { name: undefined, magic: undefined } });
    table.send({ type: "setToggles", characterId, toggles: { flat: undefined } });
    table.send({ type: "placeCharacter", characterId, hidden: undefined });
    table.send({ type: "changeSettings", settings: { systems: undefined } });
    expect([now(), table.state.settings]).toEqual([before, DEFAULT_SETTINGS]);
  });
});

describe("sheets", () => {
  test("levelling keeps what is spent, and a save follows its score", () => {
    const sheet = {
      hitDice: { d8: 3 },
      hitDiceSpent: { d8: 2 },
      maxHp: 20,
      hp: 8,
      abilities: { con: 14 },
      saves: { con: 5 },
    };
    const { table, characterId, now } = solo(sheet);
    table.send({
      type: "editCharacter",
      characterId,
      sheet: { hitDice: { d8: 4, d10: 1 }, maxHp: 33, abilities: { con: 16 } },
    });
    expect(now()).toMatchObject({ hitDice: { d8: { max: 4, left: 2 }, d10: { left: 1 } }, hp: 21, saves: { con: 6 } });
  });

  test("only the first class gives proficiency, which grows with the total level", () => {
    const scores = { str: 10, dex: 10, con: 14, int: 10, wis: 10, cha: 10 };
    const classes = [
      { name: "wizard", level: 4 },
      { name: "Fighter", level: 1 },
    ];
    expect(savesOf(classes, scores)).toMatchObject({ con: 2, wis: 3 });
    expect(savesOf(classes.toReversed(), scores)).toMatchObject({ con: 5, wis: 0 });
  });

  test("pact slots rise every other level, to 5", () => {
    expect([1, 2, 3, 6, 9, 20].map((level) => pactLevel([{ name: "Warlock", level }]))).toEqual([1, 1, 2, 3, 5, 5]);
    expect(pactLevel([{ name: "Wizard", level: 9 }])).toBeNull();
  });

  test("a correction leaves room for the Mutations still to come", () => {
    const { table, characterId, now } = solo({}, CORRUPTION_ONLY);
    const scarred = (count) => ({
      type: "correct",
      characterId,
      values: { mutations: Array(count).fill({ atVoid: 1, text: "" }) },
    });
    expect(table.refusal(scarred(LIMITS.mutations - 4)).code).toBe("impossible_values");
    table.send(scarred(LIMITS.mutations - 5));
    table.send({ type: "markCorruption", characterId, marks: 15 });
    expect(characterSchema.parse(now()).mutations).toHaveLength(LIMITS.mutations);
  });

  test("a spell name that grows when normalised is still remembered", () => {
    const spell = "\uFDFA".repeat(LIMITS.name);
    const { table, characterId, now } = solo({ favourites: [{ name: spell, level: 1, radiant: "conditional" }] });
    table.send({ type: "cast", characterId, level: 1, spell, radiant: false });
    expect(characterSchema.parse(now()).radiantAnswers).toEqual([{ spell, radiant: false }]);
  });
});
