import { describe, expect, test } from "vitest";
import { BOTH_SYSTEMS, solo } from "@/test/support/table";
import { SPECTATOR } from "../state";

function watched(sheet, settings) {
  const scene = solo(sheet, settings);
  const { table, characterId } = scene;
  return {
    ...scene,
    outsiders: [table.join("Tomas"), SPECTATOR],
    known: (viewer) => JSON.stringify([table.view(viewer), table.log(viewer)]),
    onBoard: () => table.view(SPECTATOR).characters[0],
    lose: (amount) => table.send({ type: "narrativeLoss", characterIds: [characterId], amount }),
  };
}

describe("secrets", () => {
  const foes = [{ name: "CANARY", type: "fiend", cr: 9 }];

  test.each([
    [
      "a private loss's reason",
      true,
      (id) => ({ type: "narrativeLoss", characterIds: [id], amount: 3, reason: "CANARY", private: true }),
    ],
    ["a temptation", true, (id) => ({ type: "offerWhisper", characterId: id, text: "CANARY" })],
    ["a request", true, (id) => ({ type: "askDm", characterId: id, asks: "whisper", text: "CANARY" })],
    ["an Assault's name", false, (id) => ({ type: "assault", characterIds: [id], amount: 3, name: "CANARY" })],
    ["a foe", false, () => ({ type: "vileFoe", foes })],
    ["a prepared encounter", false, () => ({ type: "saveEncounter", encounter: { name: "Crypt", foes } })],
    ["a preset", false, () => ({ type: "savePreset", preset: { name: "CANARY", amount: 1 } })],
    ["the notes", false, () => ({ type: "setNotes", notes: "CANARY" })],
    ["a hidden NPC", false, () => ({ type: "addCharacter", character: { name: "CANARY", hidden: true } })],
  ])("%s reaches the DM, no outsider, and the owner: %s", (_, ownerKnows, command) => {
    const { table, player, characterId, outsiders, known } = watched();
    table.send(command(characterId));
    const readers = [table.dm, player, ...outsiders];
    expect(readers.map((viewer) => known(viewer).includes("CANARY"))).toEqual([true, ownerKnows, false, false]);
  });

  test("no view or log holds a token, a topic or a code, but for a join code put on show", () => {
    const { table, player, characterId, known } = watched();
    for (const link of ["join", "board", "recovery", "tv", "personal"])
      table.send({ type: "replaceLink", link, characterId });
    for (const viewer of [table.dm, player, SPECTATOR]) {
      expect(known(viewer)).not.toMatch(/hash-|topic-|(join|board|recovery|tv|personal)-\d/);
    }
    table.send({ type: "setStage", showJoin: true });
    expect(table.view(SPECTATOR).joinCode).toBe(table.state.links.join);
  });

  test("a foe's DC and flag wait for the reveal", () => {
    const { table, player, characterId, onBoard } = watched();
    table.send({ type: "vileFoe", foes: [...foes, { type: "undead", cr: 2 }] });
    table.roll({ type: "answerSave", promptId: table.promptId(characterId) }, [20], player);
    expect(table.log(player).at(-1).events).toMatchObject([{ type: "save", dc: null }]);
    expect(table.view(player)).toMatchObject({ prompts: [{ dc: null, foe: null }], characters: [{ foesMet: [] }] });
    table.send({ type: "revealFoes" });
    expect(table.view(player).prompts).toMatchObject([{ dc: 11, foe: { type: "undead" } }]);
    expect(onBoard().foesMet).toEqual(["fiend"]);
  });

  test("from outside, a Whisper is a private loss, undone or not", () => {
    const [tempted, drained] = [watched(), watched()];
    const { characterId } = tempted;
    tempted.table.send({ type: "offerWhisper", characterId });
    tempted.table.roll({ type: "acceptWhisper", promptId: tempted.table.promptId(characterId), die: "d8" }, [6]);
    drained.table.send({ type: "setNotes", notes: "" });
    drained.table.roll({ type: "narrativeLoss", characterIds: [characterId], amount: "2d6", private: true }, [2, 4]);
    expect(tempted.known(SPECTATOR)).toBe(drained.known(SPECTATOR));
    for (const { table } of [tempted, drained]) table.send({ type: "undo", version: table.version });
    expect(tempted.known(SPECTATOR)).toBe(drained.known(SPECTATOR));
  });

  test("a loss moved off a hidden NPC does not point back at it", () => {
    const { table, characterId } = watched();
    const { version } = table.send({ type: "narrativeLoss", characterIds: [table.add({ hidden: true })], amount: 4 });
    table.send({ type: "amend", version, changes: { characterIds: [characterId] } });
    const seen = table.log(SPECTATOR).at(-1);
    expect([seen.undoes, seen.events]).toMatchObject([undefined, [{ type: "incarnum", to: 96 }]]);
  });

  test("with bands only, two runs of luck within one band look alike to all but the owner", () => {
    const [a, b] = [
      [70, 2, 1],
      [64, 19, 3],
    ].map(([incarnum, d20, pip]) => {
      const scene = watched({ incarnum, hitDice: { d8: 2 } }, { bandsOnly: true });
      const { table, characterId } = scene;
      table.roll({ type: "cast", characterId, level: 1 }, [d20, pip, pip, pip]);
      table.roll({ type: "mightOfTheSoul", characterId, die: "d8" }, [pip]);
      table.send({ type: "startShortRest" });
      table.roll({ type: "rollHitDie", characterId, die: "d8" }, [pip]);
      table.send({ type: "splitHitDie", characterId, hp: 0, incarnum: pip });
      table.roll({ type: "pushPast", characterId, toLevel: 1 }, [pip]);
      return scene;
    });
    for (const viewer of a.outsiders) expect(a.known(viewer)).toBe(b.known(viewer));
    expect(a.onBoard()).toMatchObject({ incarnum: null, band: "dimming" });
    expect(a.table.view(a.player).characters[0].incarnum).toBe(68);
  });
});

describe("a frozen board", () => {
  test("keeps outsiders' view and log still until the thaw, but not the owner's", () => {
    const { table, player, outsiders, known, lose, onBoard } = watched();
    const before = outsiders.map(known);
    table.send({ type: "setStage", frozen: true });
    lose(30);
    table.add({ name: "Oda" });
    expect(outsiders.map(known)).toEqual(before);
    expect(table.view(player).characters).toMatchObject([{ incarnum: 70 }]);
    table.send({ type: "setStage", frozen: false });
    expect([onBoard().incarnum, table.log(SPECTATOR).length]).toEqual([70, 3]);
  });

  test("shows a held reveal, and stays frozen from there", () => {
    const { table, characterId, lose, onBoard } = watched();
    table.send({ type: "setStage", frozen: true, holdReveals: true });
    lose(100);
    table.send({ type: "reveal", characterId });
    table.send({ type: "release", characterId, incarnum: 9 });
    expect(onBoard().status).toBe("possessed");
  });
});

describe("a held reveal", () => {
  function holding(sheet) {
    const scene = watched({ incarnum: 9, ...sheet }, BOTH_SYSTEMS);
    scene.table.send({ type: "setStage", holdReveals: true });
    return scene;
  }

  test.each([
    [(id) => ({ type: "narrativeLoss", characterIds: [id], amount: 9 }), { status: "possessed" }],
    [(id) => ({ type: "markCorruption", characterId: id, marks: 5 }), { void: 2 }],
  ])("hides a fall until the DM tells it: %#", (fall, revealed) => {
    const { table, player, characterId, known, onBoard } = holding();
    const before = known(SPECTATOR);
    table.send(fall(characterId));
    table.send({ type: "setStage", frozen: false, holdReveals: false });
    expect(known(SPECTATOR)).toBe(before);
    expect(table.view(player).characters[0]).toMatchObject(revealed);
    table.send({ type: "reveal", characterId });
    expect(onBoard()).toMatchObject(revealed);
    expect(table.refusal({ type: "reveal", characterId }).code).toBe("nothing_to_reveal");
  });

  test("holds through an amendment that still Possesses, and ends with one that does not", () => {
    const { table, characterId, known, onBoard } = holding();
    const before = known(SPECTATOR);
    table.roll({ type: "cast", characterId, level: 1 }, [8, 4, 4, 4]);
    table.send({ type: "amend", version: table.version, changes: { save: { flat: 1 } } });
    expect(known(SPECTATOR)).toBe(before);
    table.send({ type: "amend", version: table.version, changes: { save: { flat: 3 } } });
    expect([onBoard().incarnum, table.view().dm.held, table.view().reveals]).toEqual([3, [], 1]);
  });

  test("undoing a second fall does not give away the first", () => {
    const { table, characterId, lose, onBoard } = holding();
    table.send({ type: "markCorruption", characterId, marks: 5 });
    table.send({ type: "undo", version: lose(9).version });
    expect([onBoard().void, table.view().dm.held]).toEqual([1, [characterId]]);
  });

  test("undone under a freeze, it leaves the board as it was", () => {
    const { table, known, lose } = holding();
    const before = known(SPECTATOR);
    const { version } = lose(9);
    table.send({ type: "setStage", frozen: true });
    table.send({ type: "undo", version });
    expect([known(SPECTATOR), table.view().dm.held]).toEqual([before, []]);
  });
});
