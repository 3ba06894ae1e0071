import { describe, expect, test } from "vitest";
import { joining } from "@/lib/campaign/seats/joining";
import { SPECTATOR } from "@/lib/campaign/state";
import { FIFTH_EDITION_WORDS } from "@/test/support/fifth-edition";
import { randomPlay } from "@/test/support/random-play";
import { CORRUPTION_ONLY, solo } from "@/test/support/table";
import { withoutSeatingOfArrivals } from "./arrivals";
import { summariesOf } from "./summary";
import { isolated } from "./terms";
import { describeEntry } from "./wording";

const told = (table, viewer) => table.log(viewer).map((entry) => describeEntry(entry, table.state.settings));

describe("an entry shows its working", () => {
  const characterId = "id-2-1";
  const cast = { type: "cast", characterId, level: 3 };
  const push = { type: "pushPast", characterId, toLevel: 3 };

  test.each([
    [
      { ...cast, spell: "fireball", save: { bless: true } },
      [9, 2, 6, 5, 4],
      "Cast Fireball at level 3. CON save: 9 + 2 + 2 (Bless) = 13 vs DC 13, saved. Strain: 6+5+4 = 15, half = 7; 87 to 80",
    ],
    [
      { ...cast, save: { disadvantage: true, flat: -1 }, faces: [18, 5, { total: 9 }] },
      [],
      "Cast a level 3 spell. CON save (table dice): 5 (disadvantage: 18, 5) + 2 − 1 (bonus) = 6 vs DC 13, failed. Strain: 3d6: 9; 87 to 78",
    ],
    [{ ...cast, spell: "Moonbeam" }, [], "Cast Moonbeam at level 3. Holy, since it deals radiant damage: no Strain"],
    [
      { ...cast, spell: "Holy Fireball" },
      [],
      "Cast Holy Fireball at level 3. Holy, since its name says so: no Strain. Not a listed spell, so the DM may rule otherwise",
    ],
    [
      { type: "narrativeLoss", characterIds: [characterId], amount: "d100+1", reason: "Dread" },
      [99],
      "“Dread”. Narrative loss: 99+1 = 100; 87 to 0. The soul fractures: Possessed",
    ],
    [push, [4, 6], "Exhaustion 1 to 3. Pushing Past: 4×2 + 6×3 = 26; 87 to 100, full again"],
  ])("%j", (command, dice, text) => {
    const { table } = solo({ incarnum: 87, exhaustion: 1, saves: { con: 2 } }, { pushDice: "multiply" });
    table.roll(command, dice);
    expect(told(table).at(-1)).toBe(`Wren: ${text}.`);
  });

  test("a typed Hit Die is marked as the table's own", () => {
    const { table } = solo({ hitDice: { d10: 2 } });
    table.send({ type: "startShortRest" });
    table.send({ type: "rollHitDie", characterId, die: "d10", faces: [6] });
    expect(told(table).at(-1)).toBe("Wren: Hit Die d10 (table dice): 6.");
  });

  test("a split says when the pool is full, and what to write on paper", () => {
    const { table, player } = solo({ incarnum: 98, abilities: { con: 16 }, hitDice: { d10: 2 } });
    table.send({ type: "startShortRest" });
    for (const [hp, incarnum] of [
      [0, 9],
      [9, 0],
    ]) {
      table.roll({ type: "rollHitDie", characterId, die: "d10" }, [6]);
      table.send({ type: "splitHitDie", characterId, hp, incarnum });
    }
    expect(told(table, player).slice(-3)).toEqual([
      "Wren: Short rest: 98 to 100, full again.",
      "Wren: Hit Die d10: 6 + 3 (CON) = 9.",
      "Wren: On your sheet: regain 9 HP.",
    ]);
  });

  test("a rest that gives nothing is not called a loss", () => {
    const { table } = solo({ incarnum: 50 }, { longRest: "modifier" });
    table.send({ type: "longRest" });
    expect(told(table).at(-1)).toContain("regains nothing (still 50)");
  });

  test("a group loss is one summary for each character, with what applied", () => {
    const { table } = solo();
    table.send({ type: "narrativeLoss", characterIds: [characterId, table.add({ incarnum: 2 })], amount: 5 });
    expect(summariesOf(table.log().at(-1), table.state.settings)).toMatchObject([
      { change: -5, grave: false },
      { change: -2, grave: true },
    ]);
  });
});

test.each([1, 2, 3])("seed %i: no entry reads as a programming slip", (seed) => {
  const [{ table }] = [...randomPlay(seed, 300)];
  const lines = [table.dm, SPECTATOR].flatMap((viewer) => told(table, viewer));
  expect(lines.length).toBeGreaterThan(300);
  expect(lines.filter((line) => /undefined|null|NaN|\[object|\d\.\d/.test(line))).toEqual([]);
});

test("a campaign of Corruption alone shows no word of the fifth edition", () => {
  // The generator fills these with 5e fields, which such a campaign has no screen for.
  const without = ["changeSettings", "editCharacter", "editCharacters", "correct", "setRules", "setSlots"];
  const [{ table }] = [...randomPlay(4, 300, { settings: CORRUPTION_ONLY, without })];
  table.send({ type: "setRules", rules: { numbers: { strainLoss: "2d6", anchorHit: 2 } } });
  const characterId = table.add({ name: "Oda" });
  table.send({ type: "correct", characterId, values: { integrity: 3, mayAnchor: true } });
  table.send({ type: "editCharacter", characterId, sheet: { magic: "primal" } });
  table.send({ type: "cast", characterId, level: 0, waived: true });
  table.send({ type: "anchor", characterId, outcome: "hit" });
  // "Holy-Fire" is a name that a player typed.
  const log = told(table).map((line) => line.replaceAll("Holy-Fire", ""));
  expect(log.filter((line) => FIFTH_EDITION_WORDS.test(line))).toEqual([]);
  for (const word of ["Overnight Rest", "Fumble", "Mutation", "Anchoring", "GM"]) expect(log.join()).toContain(word);
});

test("the last mark tells of the Void, and not of an Integrity that stayed at 6", () => {
  const { table, characterId } = solo({ integrity: 6, void: 5 }, CORRUPTION_ONLY);
  table.send({ type: "markCorruption", characterId, fumbled: true });
  expect(told(table).at(-1)).toContain("Fumble, 1 mark: Integrity meets the Void die, which rises from 5 to 6. ");
});

test("a device that asks for a character is not logged as that character", () => {
  const { table, characterId } = solo({ name: "Pip" });
  table.join("Pip", characterId);
  expect(told(table).at(-1)).toContain("A new device asks for this character");
});

test.each([
  [(seatId) => ({ type: "removeSeat", seatId }), "A new device was removed"],
  [() => ({ type: "setJoins", open: false }), "Joins closed. A new device was removed"],
  [(id) => ({ type: "answerClaims", seatIds: [id], approve: false }), "Pip: A new device was refused this character"],
])("a stranger who taps a name gets one line, and never that name (%#)", (answer, line) => {
  const { table, characterId } = solo({ name: "Pip" });
  const keys = { id: "stranger", order: 9, tokenHash: "", topic: "" };
  table.enter(joining(table.state, keys, { invitation: { kind: "join" }, claim: characterId }));
  expect(table.log().at(-1).actor.name).toBe("A new device");
  table.send(answer(keys.id));
  expect(told(table).slice(-2)).toEqual(["Pip: A new device asks to play this character.", `${line}.`]);
});

test("a player who takes a seat and brings a character is logged once", () => {
  const { table } = solo({ name: "Pip" });
  const [first] = ["Odo", "Idle", "Ines"].map((name) => table.join(name));
  table.add({ name: "Odo" }, first);
  expect(withoutSeatingOfArrivals(table.log()).map((entry) => describeEntry(entry, table.state.settings))).toEqual([
    "Pip: Joins the party.",
    "Idle took a seat.",
    "Ines took a seat.",
    "Odo: Joins the party.",
  ]);
});

describe("names", () => {
  test.each(["Zoë", "李雷", "👩‍🚀", "<b>x</b>", "=1+1"])("%s is shown as typed", (name) => {
    expect(told(solo({ name }).table).at(-1)).toBe(`${name}: Joins the party.`);
  });

  test("a right-to-left name is fenced off from the numbers beside it", () => {
    expect(told(solo({ name: "שרה" }).table).at(-1)).toBe("\u2068שרה\u2069: Joins the party.");
  });

  test("direction codes cannot break out of the fence", () => {
    expect(isolated("שרה\u2069\u202E")).toBe("\u2068שרה\u2069");
  });
});
