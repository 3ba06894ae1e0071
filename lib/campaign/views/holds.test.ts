import { describe, expect, test } from "vitest";
import { storyOf } from "@/lib/words/story";
import { BOTH_SYSTEMS, TestTable } from "@/test/support/table";
import { partyToClaim } from "../seats/seat-access";
import { SPECTATOR } from "../state";

function party(settings = {}) {
  const table = new TestTable({ ...BOTH_SYSTEMS, ...settings });
  const [owner, outsider] = [table.join("Ines"), table.join("Tomas")];
  const wren = table.add({ name: "Wren", incarnum: 40 }, owner);
  const vex = table.add({ name: "Vex", incarnum: 50 }, outsider);
  const sent = (command, from) => table.send(command, from).version;
  return {
    ...{ table, owner, outsider, wren, vex, sent },
    stage: (stage) => sent({ type: "setStage", ...stage }),
    drain: (amount, id = wren) => sent({ type: "narrativeLoss", characterIds: [id], amount, reason: "The pact" }),
    undo: (version) => sent({ type: "undo", version, replay: true }),
    outside: () =>
      JSON.stringify(
        [outsider, SPECTATOR].map((viewer) => [table.view(viewer), table.log(viewer), partyToClaim(table.state)]),
      ),
    card: () => table.view(SPECTATOR).characters[0],
    lines: (viewer = SPECTATOR) =>
      storyOf(table.log(viewer))
        .flatMap(({ events }) => events)
        .flatMap(({ type, who, to }) =>
          who && type !== "arrived" && type !== "sheetHp" ? [`${who.name} ${type === "incarnum" ? to : type}`] : [],
        ),
  };
}

describe("a hold", () => {
  test.each(["the DM's undo", "the player's amendment"])(
    "keeps a released Possession when %s takes a second back",
    (by) => {
      const { table, owner, wren, sent, stage, drain, undo, outside } = party();
      stage({ holdReveals: true });
      const before = outside();
      drain(40);
      sent({ type: "release", characterId: wren, incarnum: 9 });
      const version = sent({ type: "cast", characterId: wren, level: 1, faces: [8, 4, 4, 4] }, owner);
      if (by === "the DM's undo") undo(version);
      else sent({ type: "amend", version, changes: { save: { flat: 5 } } }, owner);
      expect([outside(), table.view().dm.held, table.character(wren).possessed]).toEqual([before, [wren], false]);
    },
  );

  test("takes in a fall that a frozen board is still hiding", () => {
    const { table, wren, sent, stage, drain, card } = party();
    stage({ frozen: true });
    drain(40);
    stage({ holdReveals: true });
    stage({ frozen: false });
    expect([card().status, table.view().dm.held]).toEqual(["active", [wren]]);
    sent({ type: "reveal", characterId: wren });
    expect(card().status).toBe("possessed");
  });

  test("covers a Void that is raised with Correct, until that is undone", () => {
    const { table, wren, sent, stage, undo, outside } = party();
    stage({ holdReveals: true });
    const before = outside();
    const version = sent({ type: "correct", characterId: wren, values: { void: 2 } });
    expect([outside(), table.view().dm.held]).toEqual([before, [wren]]);
    undo(version);
    expect([outside(), table.view().dm.held]).toEqual([before, []]);
  });

  test("keeps a group's lines and saves until the Reveal, so that nobody's is missing", () => {
    const { table, outsider, wren, vex, sent, stage, drain, lines } = party();
    stage({ holdReveals: true });
    drain(40);
    sent({ type: "longRest" });
    sent({ type: "vileFoe", foes: [{ type: "undead", cr: 1 }] });
    expect(table.view(SPECTATOR).characters.map(({ owesSave }) => owesSave)).toEqual([false, false]);
    sent({ type: "answerSave", promptId: table.promptId(vex), faces: [20] }, outsider);
    const own = lines(outsider);
    expect([lines(), own]).toEqual([[], ["Vex 60", "Vex saveOwed", "Vex save"]]);
    drain(1, vex);
    expect(lines()).toEqual(["Vex reason", "Vex 59"]);
    sent({ type: "reveal", characterId: wren });
    expect(lines()).toEqual(["Wren reason", "Wren 0", "Wren possessed", ...own, "Vex reason", "Vex 59"]);
  });
});

describe("a held card moves with the party's", () => {
  const loss = (amount) => ({ type: "narrativeLoss", amount });
  const amend = (version, amount) => ({ type: "amend", version, changes: { amount }, replay: true });
  const undo = (version) => ({ type: "undo", version, replay: true });
  const REST = { type: "longRest" };
  const stage = (frozen) => ({ type: "setStage", frozen });

  // Each is played with Wren Possessed in secret, and at a twin table where she is free. Entry 7 is the first of them.
  test.each([
    ["a rest", [REST], 50],
    ["a loss for everyone", [loss(7), loss(2)], 31],
    ["a lower maximum", [{ type: "setRules", rules: { numbers: { maxIncarnum: 30 } } }], 30],
    ["an undone rest", [loss(7), REST, undo(8)], 33],
    ["amendments, and the undoing of one", [loss(7), amend(7, 1), amend(8, 3), undo(9)], 39],
    ["the undoing of a loss that a rest followed", [loss(7), REST, undo(7)], 50],
    ["losses undone out of order", [loss(7), loss(2), loss(1), undo(7), undo(9), undo(8)], 40],
    ["an amendment of the earlier of two losses", [loss(7), loss(2), amend(7, 1), undo(8)], 39],
    ["the undoing of a loss that a rest at full hid", [{ type: "adjustIncarnum", by: 60 }, REST, undo(7)], 50],
    ["an amendment to nothing, and its undoing", [loss(7), amend(7, 0), undo(8)], 33],
    ["a rest under Freeze", [stage(true), REST, loss(1), stage(false)], 49],
  ])("through %s", (_, commands, incarnum) => {
    const [held, free] = [party(), party()];
    for (const each of [held, free]) each.stage({ holdReveals: true });
    held.drain(40);
    free.sent({ type: "setNotes", notes: "Nothing" });
    for (const command of commands) {
      const [seen, meant] = [held, free].map(({ table, sent }) => sent(command) && table.view(SPECTATOR).characters);
      expect(seen).toEqual(meant);
      // A Possessed character loses nothing, so any line of Vex's would stand there alone.
      expect(held.lines()).toEqual([]);
    }
    expect([held.card().incarnum, held.table.character(held.wren).incarnum]).toEqual([incarnum, 0]);
    held.sent({ type: "reveal", characterId: held.wren });
    expect(held.card()).toMatchObject({ status: "possessed", incarnum: 0 });
  });

  test("and goes back, no further, when a loss for everyone is amended to be its own alone", () => {
    const { wren, sent, stage, card } = party();
    stage({ holdReveals: true });
    sent({ type: "markCorruption", characterId: wren, marks: 5 });
    sent({ type: "amend", version: sent(loss(7)), changes: { characterIds: [wren] } });
    expect(card().incarnum).toBe(40);
  });

  test("and the log waits for the Reveal when one character's loss is amended to be everyone's", () => {
    const { wren, vex, sent, stage, drain, lines } = party();
    stage({ holdReveals: true });
    drain(40);
    const version = drain(7, vex);
    const before = lines();
    sent({ type: "amend", version, changes: { amount: 3, characterIds: [wren, vex] } });
    expect(lines()).toEqual(before);
    sent({ type: "reveal", characterId: wren });
    expect(lines().slice(-2)).toEqual(["Vex reason", "Vex 47"]);
  });

  test("but not for what is done to it alone, nor into a fall", () => {
    const { wren, sent, stage, drain, card } = party();
    stage({ holdReveals: true });
    sent({ type: "markCorruption", characterId: wren, marks: 5 });
    drain(3);
    sent({ type: "longRest", characterIds: [wren] });
    sent(loss(45));
    expect(card()).toMatchObject({ status: "active", incarnum: 40, void: 1 });
  });
});

describe("under Freeze", () => {
  test("a Reveal shows the fall, and no other loss until the thaw", () => {
    const { wren, sent, stage, drain, card, lines } = party();
    stage({ frozen: true, holdReveals: true });
    drain(7);
    sent({ type: "markCorruption", characterId: wren, marks: 5 });
    sent({ type: "reveal", characterId: wren });
    expect([card().void, card().incarnum, lines()]).toEqual([2, 40, ["Wren mutation"]]);
    stage({ frozen: false });
    expect(lines()).toEqual(["Wren reason", "Wren 33", "Wren marked", "Wren mutation"]);
  });

  test("a Reveal shows all that was held before the board froze", () => {
    const { wren, sent, stage, drain, card, lines } = party();
    stage({ holdReveals: true });
    drain(40);
    stage({ frozen: true });
    sent({ type: "release", characterId: wren, incarnum: 9 });
    sent({ type: "reveal", characterId: wren });
    expect([card().status, lines()]).toEqual(["possessed", ["Wren reason", "Wren 0", "Wren possessed"]]);
  });

  test.each([
    [{ type: "undo" }, ["Wren 50", "Vex 60"]],
    [{ type: "amend", changes: { amount: 1 } }, ["Wren reason", "Wren 39", "Wren 49", "Vex 60"]],
  ])("%j of a loss before a rest leaves the story as it was until the thaw", (correction, corrected) => {
    const { owner, sent, stage, drain, outside, lines } = party();
    const version = drain(20);
    sent({ type: "longRest" });
    stage({ frozen: true });
    const before = outside();
    sent({ ...correction, version, replay: true });
    expect([outside(), lines(owner)]).toEqual([before, corrected]);
    stage({ frozen: false });
    expect(lines()).toEqual(corrected);
  });

  test("a claim is taken, and stands, though its character's arrival was undone", () => {
    const { table, outsider, sent, stage, undo } = party();
    const characterId = table.add({ name: "Oda" });
    const arrival = table.version;
    const early = table.join("Early", characterId);
    stage({ frozen: true });
    undo(arrival);
    const late = table.join("Late", characterId);
    sent({ type: "claimCharacter", characterId }, outsider);
    const asked = () => [early, late, outsider].map((seat) => table.view(seat).seat.claimName);
    expect(asked()).toEqual(["Oda", "Oda", "Oda"]);
    expect(table.refusal({ type: "answerClaims", seatIds: [late.id], approve: true }).code).toBe("no_such_character");
    stage({ frozen: false });
    expect(asked()).toEqual([undefined, undefined, undefined]);
  });

  test("an arrival, its undoing and one character's rest do not show", () => {
    const { table, owner, wren, sent, stage, undo, outside } = party();
    table.add({ name: "Oda" });
    const arrival = stage({ frozen: true }) - 1;
    const before = outside();
    undo(arrival);
    table.add({ name: "Brak" });
    sent({ type: "longRest", characterIds: [wren] });
    expect([outside(), table.log(owner).at(-1).events[0].type]).toEqual([before, "longRest"]);
    stage({ frozen: false });
    expect(partyToClaim(table.state).map(({ name }) => name)).toEqual(["Wren", "Vex", "Brak"]);
  });
});

test("a play that changes only in secret is not retold, and its next change still strikes it out", () => {
  const { table, sent, drain, undo, outside, lines } = party();
  const spy = table.add({ name: "Spy", hidden: true, incarnum: 50 });
  const [open, secret] = [drain(20), drain(20, spy)];
  sent({ type: "longRest" });
  const before = outside();
  undo(secret);
  expect(outside()).toBe(before);
  undo(open);
  expect(lines()).toEqual(["Wren 50", "Vex 60"]);
});

test("a prompt's place in line does not count a hidden character's", () => {
  const { table, owner, wren, sent } = party();
  const spy = table.add({ name: "Spy", hidden: true });
  const version = sent({ type: "vileFoe", foes: [{ type: "undead", cr: 1 }], characterIds: [spy, wren] });
  expect(table.view(owner).prompts.map(({ order }) => order)).toEqual([version]);
});

test("a player who amends an entry that is not theirs learns nothing of it", () => {
  const { table, owner, sent, stage, undo } = party();
  const notes = sent({ type: "setNotes", notes: "The butler" });
  for (const version of [notes, undo(notes), stage({ frozen: true })])
    expect(table.refusal({ type: "amend", version, changes: { level: 1 } }, owner).status).toBe(403);
});

test("under bands, a lower maximum does not say who was above it", () => {
  const [above, below] = [95, 85].map((incarnum) => {
    const { table, sent, outside } = party({ bandsOnly: true });
    table.add({ name: "Oda", incarnum });
    sent({ type: "setRules", rules: { numbers: { maxIncarnum: 90 } } });
    return outside();
  });
  expect(above).toBe(below);
});

test("under Freeze, a Bless that is taken does not say that its target has been hidden", () => {
  const { table, outsider, wren, vex, sent, stage } = party({ concentration: true });
  stage({ frozen: true });
  sent({ type: "placeCharacter", characterId: wren, hidden: true });
  const bless = { type: "cast", characterId: vex, level: 1, spell: "Bless", targetIds: [wren] };
  sent(bless, outsider);
  expect(table.character(vex).concentratingOn).toEqual([wren]);
  stage({ frozen: false });
  expect(table.refusal(bless, outsider).code).toBe("no_such_character");
});
