import { describe, expect, test } from "vitest";
import { describeEntry } from "@/lib/words/wording";
import { BOTH_SYSTEMS, solo } from "@/test/support/table";
import { SPECTATOR } from "../state";

const numbers = (given) => ({ type: "setRules", rules: { numbers: given } });
const id = { characterId: "id-2-1" };
const cast = (more) => ({ type: "cast", ...id, level: 3, ...more });
const answer = (faces) => ({ type: "answerSave", promptId: "id-4-1", faces });

test.each([
  [{ strainFromLevel: 0 }, { incarnum: 44 }, cast({ level: 0, faces: [1, 2, 2, 2] })],
  [{ strainFromLevel: 4 }, { incarnum: 50 }, cast()],
  [{ strainAbility: "int" }, { incarnum: 47 }, cast({ faces: [9, 2, 2, 2] })],
  [{ strainDc: "8 + 4 * level" }, { incarnum: 44 }, cast({ faces: [19, 2, 2, 2] })],
  [{ strainLoss: "(level)d4 + 1" }, { incarnum: 37 }, cast({ faces: [1, 4, 4, 4] })],
  [{ strainOnSuccess: "none" }, { incarnum: 50 }, cast({ faces: [20, 6, 6, 6] })],
  [{ holyWords: ["Silver Tide"] }, { incarnum: 50 }, cast({ spell: "Greater silver-tide" })],
  [{ holyRadiant: false }, { incarnum: 47 }, cast({ spell: "Moonbeam", faces: [1, 1, 1, 1] })],
  [
    { vileTypes: ["fey"], vileAbility: "int", vileDc: "cr * 3", vileLoss: "cr * 2" },
    { incarnum: 40, foesMet: ["fey"] },
    {
      type: "vileFoe",
      foes: [
        { type: "Fey", cr: 5 },
        { type: "undead", cr: 9 },
      ],
    },
    answer([10]),
  ],
  [
    { whisperDice: ["d20"] },
    { incarnum: 31, whisperBonus: 19 },
    { type: "offerWhisper", ...id },
    { type: "acceptWhisper", promptId: "id-4-1", die: "d20", faces: [19] },
  ],
  [{ tasteCost: "2d6" }, { incarnum: 43 }, { type: "tasteOfDarkness", ...id, faces: [3, 4] }],
  [{ longRestGain: "(100 - incarnum) / 2" }, { incarnum: 87 }, { type: "longRest", nights: 2 }],
  [
    { pushDie: "d20", lethalExhaustion: 2 },
    { incarnum: 70, dead: true },
    { type: "pushPast", ...id, toLevel: 1, faces: [20] },
    { type: "pushPast", ...id, toLevel: 2 },
  ],
  [{ maxIntegrity: 4 }, { void: 4, integrity: 4 }, { type: "markCorruption", ...id, marks: 6 }],
  [{ corruptsFromLevel: 3 }, { integrity: 5 }, cast({ level: 2 }), cast()],
  [
    { anchorHit: 3, anchorRuleOf7: 0 },
    { integrity: 5 },
    { type: "markCorruption", ...id, marks: 4 },
    { type: "longRest" },
    { type: "anchor", ...id, outcome: "hit" },
  ],
])("%j gives %j", (given, expected, ...commands) => {
  const { table, now } = solo({ incarnum: 50, abilities: { int: 18 } }, BOTH_SYSTEMS);
  for (const command of [numbers(given), ...commands]) table.send(command);
  expect(now()).toMatchObject(expected);
});

describe("a maximum", () => {
  const wizard = (level) => ({ classes: [{ name: "Wizard", level }] });

  test("lowers those above it, starts newcomers full, moves the bands, and adds nothing as it grows", () => {
    const { table, characterId, now } = solo(wizard(2));
    const entry = table.send(numbers({ maxIncarnum: "50 + 5 * characterLevel" }));
    expect(describeEntry(entry, table.state.settings)).toBe(
      "House rules. Maximum Incarnum: 50 + 5 × your level (was 100). Wren: Maximum Incarnum 100 to 60. A new maximum: loses 40 (100 to 60).",
    );
    expect(table.character(table.add(wizard(20))).incarnum).toBe(150);
    table.send({ type: "editCharacter", characterId, sheet: wizard(6) });
    expect(table.view(SPECTATOR).characters[0]).toMatchObject({ incarnum: 60, maxIncarnum: 80, band: "dimming" });
    expect(table.refusal({ type: "correct", characterId, values: { incarnum: 81 } }).status).toBe(400);
    table.send({ type: "adjustIncarnum", characterIds: [characterId], by: 50 });
    expect(now().incarnum).toBe(80);
  });

  test("gives the difference when asked, to all but the Possessed, and one undo takes it back", () => {
    const { table } = solo({ incarnum: 40 });
    const lost = table.add({ name: "Vex" });
    table.send({ type: "narrativeLoss", characterIds: [lost], amount: 100 });
    const pools = () => table.view().characters.map(({ incarnum, maxIncarnum }) => `${incarnum}/${maxIncarnum}`);
    const { version } = table.send({ ...numbers({ maxIncarnum: 262 }), topUp: true });
    expect(pools()).toEqual(["202/262", "0/262"]);
    table.send({ type: "undo", version });
    expect(pools()).toEqual(["40/100", "0/100"]);
  });

  test("that is undone brings a later arrival within the old one", () => {
    const { table } = solo();
    const { version } = table.send(numbers({ maxIncarnum: 200 }));
    const late = table.add();
    table.send({ type: "undo", version, replay: true });
    expect(table.character(late)).toMatchObject({ incarnum: 100, maxIncarnum: 100 });
  });
});

test.each([
  [[4, 2], 10, [8, 2]],
  [[3, 2], 4, [3, 2]],
  [[6, 5], 4, [4, 3]],
  [[6, 6], 8, [8, 8]],
])("Integrity and Void %j on dice of %i are %j", ([integrity, voidDie], maxIntegrity, expected) => {
  const { table, now } = solo({ integrity, void: voidDie }, BOTH_SYSTEMS);
  table.send(numbers({ maxIntegrity }));
  expect([now().integrity, now().void]).toEqual(expected);
});

test("a change first says whom it would kill and which roll it would close", () => {
  const { table } = solo({ exhaustion: 4 });
  const other = table.add({ name: "Vex" });
  table.send({ type: "vileFoe", foes: [{ type: "undead", cr: 1 }], characterIds: [other] });
  const change = numbers({ lethalExhaustion: 3, vileTypes: ["fiend"] });
  expect(table.preview(change)).toMatchObject({
    characters: [{ after: { status: "dead", exhaustion: 3 } }, {}],
    closed: [{ characterId: other }],
  });
  expect(table.send(change).events.at(-1)).toMatchObject({ type: "dismissed", lapsed: true });
});

test("a year of triggers for a crowd is refused whole, and a week of them is not", () => {
  const { table } = solo();
  for (let count = 0; count < 20; count++) table.add();
  const triggers = ["A", "B", "C"].map((name) => ({ name, when: "dawn", do: [{ lose: "d2" }] }));
  table.send({ type: "setRules", rules: { triggers } });
  expect(table.attempt({ type: "longRest", nights: 365 }).code).toBe("too_much_at_once");
  expect(table.attempt({ type: "longRest", nights: 146 }).message).toContain("Take fewer nights");
  expect([table.send({ type: "longRest", nights: 7 }).type, table.view().day]).toEqual(["longRest", 8]);
});

test("a pack sets the rulings that it names, and leaves the rest", () => {
  const { table } = solo({}, { edition: "2024" });
  table.send({ type: "setRules", rules: { settings: { longRest: "modifier" } } });
  table.send({ type: "setRules", rules: {} });
  expect(table.state.settings).toMatchObject({ edition: "2024", longRest: "modifier" });
});

test("a change of settings is logged in the table's words", () => {
  const { table } = solo();
  const entry = table.send({ type: "changeSettings", settings: { ...BOTH_SYSTEMS, pushDice: "multiply" } });
  expect(describeEntry(entry, table.state.settings)).toBe(
    "Pushing Past now multiplies one die by the level. The table now plays Incarnum and Corruption.",
  );
});

const trigger = (more) => ({ triggers: [{ name: "Ring", when: "dawn", do: [], ...more }] });
const nested = (depth) => (depth === 0 ? [] : [{ save: { ability: "con", dc: 10, failed: nested(depth - 1) } }]);

test.each([
  [{ numbers: { strainLoss: "3d" } }, /numbers\.strainLoss: This is not a formula/],
  [{ numbers: { strainDC: 12 } }, /strainDC/],
  [{ numbers: { lethalExhaustion: 11 } }, /lethalExhaustion: Give a whole number from 2 to 10/],
  [{ format: "incarnum-campaign" }, /not a pack/],
  [{ formatVersion: 3 }, /newer format/],
  [{ settings: { bandsOnly: true } }, /bandsOnly/],
  [trigger({ do: [{ lose: "level" }] }), /triggers\.0\.do\.0\.lose: "level".*"Ring"/],
  [trigger({ do: [{ table: "Fears" }] }), /no table "Fears"/],
  [trigger({ do: [{ lose: 1, gain: 1 }] }), /does one thing/],
  [trigger({ when: "fallsBelow" }), /below/],
  [trigger({ do: nested(4) }), /at most 3 deep/],
  [trigger({ do: Array(11).fill(nested(3)[0]) }), /at most 30 steps/],
  [{ triggers: [...trigger().triggers, ...trigger({ name: "RING" }).triggers] }, /Two triggers/],
  [{ triggers: Array(51).fill(trigger().triggers[0]) }, /at most 50 triggers/],
  [{ tables: [{ name: "Long", rows: Array(101).fill("row") }] }, /at most 100 rows/],
])("bad pack %# is refused with its cause", (rules, why) => {
  expect(solo().table.refusal({ type: "setRules", rules })).toMatchObject({
    status: 400,
    message: expect.stringMatching(why),
  });
});

test("a ruling that a spell is not Holy lists it and Strains each cast of it since, in one entry", () => {
  const { table, player, characterId, now } = solo();
  table.send({ type: "setRules", rules: { numbers: { strainDc: 99, strainLoss: 10 } } });
  const lance = { type: "cast", characterId, level: 2, spell: "Holy Lance" };
  expect(table.refusal({ ...lance, holy: true }, player).status).toBe(403);
  const { version } = table.send(lance, player);
  table.send(lance, player);

  const ruling = table.send({ type: "amend", version, changes: { holy: false }, replay: true });
  expect([ruling.version, now().incarnum]).toEqual([version + 2, 80]);
  expect(table.view(player).spells).toEqual([{ name: "Holy Lance", level: 2, holy: false }]);

  table.send({ type: "undo", version: ruling.version, replay: true });
  expect([now().incarnum, table.view().spells]).toEqual([100, []]);

  const ruled = { type: "amend", version: table.send({ ...lance, holy: false }).version };
  expect(table.refusal({ ...ruled, changes: { holy: true } }, player).status).toBe(403);
  expect(table.send({ ...ruled, changes: { level: 3 } }, player).undoes).toBe(ruled.version);
});
