import { describe, expect, test } from "vitest";
import { SPECTATOR } from "@/lib/campaign/state";
import { OUR_PACKS } from "@/lib/packs/ours";
import { stakesOf } from "@/lib/risk/risk";
import { stepsInWords } from "@/lib/rulebook/trigger-words";
import { rulesOf } from "@/lib/rules/pack/pack";
import { describeEntry } from "@/lib/words/wording";
import { RECIPES } from "@/test/support/recipes";
import { BOTH_SYSTEMS, TestTable } from "@/test/support/table";
import { priceOfChoosing, whyNotForPossessed } from "./buttons";

/** Three players at 50 Incarnum and 20 HP, with no bonus to any save. */
function party(rules, settings = {}) {
  const table = new TestTable(settings);
  const seats = ["Ines", "Tomas", "Oda"].map((name) => table.join(name));
  const ids = ["Wren", "Ash", "Vex"].map((name, at) => table.add({ name, incarnum: 50, maxHp: 20 }, seats[at]));
  table.send({ type: "setRules", rules });
  const [wren, ash, vex] = ids;
  const each = (field) => ids.map((id) => table.character(id)[field]);
  const cast = (level, dice, more = {}) =>
    table.roll({ type: "cast", characterId: wren, level, ...more }, dice, seats[0]);
  const set = (characterId, values) => table.send({ type: "correct", characterId, values });
  const said = (viewer = SPECTATOR) => describeEntry(table.log(viewer).at(-1), table.state.settings);
  return { table, seats, ids, wren, ash, vex, each, cast, set, said };
}

const FAIL = [1, 4, 4, 4];
const SAVE = [20, 4, 4, 4];
const AMULET = { name: "Jade amulet", changes: { strainLoss: "value - 3" } };

describe("the recipes", () => {
  test("an amulet absorbs 3 of each Strain, after the save and before the loss can Possess", () => {
    const { table, wren, each, cast, set, said } = party({ tags: [AMULET] });
    table.send({ type: "setTag", characterId: wren, text: "jade AMULET", on: true });
    cast(1, SAVE);
    expect(each("incarnum")).toEqual([47, 50, 50]);
    expect(said()).toContain("half = 6, Jade amulet −3 = 3");
    set(wren, { incarnum: 10 });
    cast(1, FAIL);
    expect(table.character(wren)).toMatchObject({ incarnum: 1, possessed: false });
    cast(1, [20, 1, 1, 1]);
    expect(table.character(wren).incarnum).toBe(1);
  });

  test("on cursed ground magic costs more, for the whole party by one command and one undo", () => {
    const { table, ids, each, cast } = party({ tags: [{ name: "Blight", changes: { strainLoss: "value * 2" } }] });
    const { version } = table.send({ type: "setTag", characterIds: ids, text: "Blight" });
    expect(table.view(SPECTATOR).characters.map(({ tags }) => tags)).toEqual(
      ids.map(() => [{ text: "Blight", count: 1 }]),
    );
    cast(1, FAIL);
    expect(each("incarnum")[0]).toBe(26);
    table.send({ type: "undo", version, replay: true });
    expect([each("incarnum")[0], each("tags")]).toEqual([38, [[], [], []]]);
  });

  test("under a new moon, spells of level 4 and up risk Exhaustion until dawn", () => {
    const save = { ability: "con", dc: 12, failed: [{ exhaustion: 1 }] };
    const { table, each, cast } = party({
      tags: [{ name: "New moon", until: "dawn" }],
      triggers: [{ name: "Dark sky", when: "cast", if: "count('New moon') * (level >= 4)", do: [{ save }] }],
    });
    cast(4, SAVE);
    table.send({ type: "setTag", table: true, text: "New moon" });
    cast(3, SAVE);
    cast(4, [...SAVE, 11]);
    expect(each("exhaustion")).toEqual([1, 0, 0]);
    table.send({ type: "newDay" });
    expect(table.view().tags).toEqual([]);
    cast(4, SAVE);
  });

  test("spell points cost 2, 3, 5, 6, 7 and so on, with no save to fail", () => {
    const { each, cast } = party({
      numbers: { strainSave: false, strainLoss: "pick(spell level, 2, 3, 5, 6, 7, 9, 10, 11, 13)" },
      triggers: ["strained", "failedStrain"].map((when) => ({ name: when, when, do: [{ tag: when }] })),
    });
    const left = [1, 2, 3, 4, 5, 9].map((level) => cast(level, []) && each("incarnum")[0]);
    expect(left).toEqual([48, 45, 40, 34, 27, 14]);
    expect(each("tags")[0]).toEqual([{ text: "strained", count: 6 }]);
  });

  test("a surge grows likelier until it strikes, on the dice that its table was written for", () => {
    const { each, cast, said } = party({ ...RECIPES.surge, numbers: { strainFromLevel: 10 } });
    cast(1, [3]);
    cast(1, [3]);
    expect(each("tags")[0]).toEqual([{ text: "Surge", count: 2 }]);
    cast(1, [3, 3, 4]);
    expect(said()).toContain("“Seven”");
    expect(each("tags")[0]).toEqual([]);
  });

  test("taint has a save each dawn, whose DC rises by 5", () => {
    const { table, wren } = party(RECIPES.taint);
    table.send({ type: "setTag", characterId: wren, text: "Taint" });
    const { events } = table.roll({ type: "longRest", nights: 3 }, [15, 15, 15]);
    const saves = events.filter(({ type }) => type === "save").map(({ dc, succeeded }) => [dc, succeeded]);
    expect(saves).toEqual([
      [10, true],
      [15, true],
      [20, false],
    ]);
  });

  test("a healer gives another what was really paid", () => {
    const { table, seats, wren, ash, each, set } = party(RECIPES.healer);
    const share = { type: "useTrigger", characterId: wren, trigger: "Share", allyId: ash };
    table.roll(share, [6], seats[0]);
    expect(each("incarnum")).toEqual([44, 56, 50]);
    set(wren, { incarnum: 2 });
    table.roll(share, [6], seats[0]);
    expect(each("incarnum")).toEqual([0, 58, 50]);
  });

  test("defiling is chosen at the cast, hurts those present, and is warned of", () => {
    const { table, seats, wren, ash, vex, each, cast, set } = party(RECIPES.defiling);
    cast(3, FAIL);
    table.send({ type: "setAway", characterId: vex, away: true });
    cast(3, FAIL, { tags: ["defile"] });
    expect([each("incarnum"), each("tags")[0]]).toEqual([[38, 47, 50], []]);
    set(ash, { incarnum: 3 });
    const { risks } = stakesOf(table.view(seats[0]), { type: "cast", characterId: wren, level: 3, tags: ["Defile"] });
    expect(
      risks.filter(({ possession }) => +possession > 0).map(({ before, possession }) => [before.name, +possession]),
    ).toEqual([["Ash", 1]]);
  });

  test("blood magic is paid in HP, and a drop to 0 offers A Taste of Darkness", () => {
    const { table, wren, each, cast } = party(RECIPES.blood);
    cast(4, FAIL, { tags: ["Blood"] });
    expect([each("incarnum")[0], each("hp")[0], table.prompts()]).toEqual([50, 8, []]);
    cast(4, FAIL, { tags: ["Blood"] });
    expect(table.prompts(wren).map(({ kind }) => kind)).toEqual(["taste"]);
  });

  test("a chip that was forgotten, or tapped by mistake, is amended with the same dice", () => {
    const { table, each, cast } = party(RECIPES.blood);
    const { version } = cast(2, FAIL);
    const amended = table.send({ type: "amend", version, changes: { tags: ["Blood"] } });
    expect([each("incarnum")[0], each("hp")[0]]).toEqual([50, 14]);
    table.send({ type: "amend", version: amended.version, changes: { tags: [] } });
    expect([each("incarnum")[0], each("hp")[0]]).toEqual([38, 20]);
  });

  test("a caster reads what a chip will cost before the roll, and nothing of other triggers", () => {
    const always = { name: "Hum", when: "cast", do: [{ lose: 1 }] };
    const { table, wren } = party({ ...RECIPES.blood, triggers: [always, ...RECIPES.blood.triggers] });
    const price = (level, chosen) =>
      priceOfChoosing(table.character(wren), { level, chosen, strains: true }, rulesOf(table.state)).map((each) =>
        stepsInWords(each.do),
      );
    expect([price(9, ["Blood"]), price(9, []), price(0, ["Blood"])]).toEqual([["take 27 damage"], [], []]);
  });

  test("A way back reads as one ally's, and only its gift of Incarnum is no use to the Possessed", () => {
    const { triggers } = OUR_PACKS.find(({ pack }) => pack.name === "A way back").pack;
    expect(triggers.slice(0, 2).map((each) => [stepsInWords(each.do), !!whyNotForPossessed(each)])).toEqual([
      ["lose 1d8 Incarnum, then have an ally regain that much Incarnum", true],
      ["lose 1d8 Incarnum, then have an ally add 1 to “Resolve”, then have them be rid of “Spent”", false],
    ]);
  });

  test("stress counts up to a breaking point", () => {
    const { each, cast } = party(RECIPES.stress);
    const after = [FAIL, SAVE, FAIL, FAIL].map(
      (dice) => cast(1, dice) && [each("tags")[0].length, each("exhaustion")[0]],
    );
    expect(after).toEqual([
      [1, 0],
      [1, 0],
      [1, 0],
      [0, 1],
    ]);
  });

  test("one class is exempt", () => {
    const { table, wren, each, cast } = party(RECIPES.exempt);
    cast(1, FAIL);
    table.send({ type: "editCharacter", characterId: wren, sheet: { classes: [{ name: "cleric", level: 1 }] } });
    cast(1, [1]);
    expect(each("incarnum")[0]).toBe(38);
  });

  test("in A way back, an ally's flame helps the Possessed to fight free from her own phone", () => {
    const { pack } = OUR_PACKS.find((each) => each.pack.name === "A way back");
    const { table, seats, wren, ash, each, set } = party(pack);
    const fight = { type: "useTrigger", characterId: wren, trigger: "Fight the rider" };
    expect(table.refusal(fight, seats[0]).code).toBe("not_possessed");
    set(wren, { incarnum: 0 });
    table.roll(fight, [17], seats[0]);
    expect(table.refusal(fight, seats[0]).code).toBe("not_lit");
    table.roll({ type: "useTrigger", characterId: ash, trigger: "Call them back", allyId: wren }, [5], seats[1]);
    table.roll(fight, [14, 3, 4], seats[0]);
    expect([each("incarnum"), each("possessed")[0], each("tags")[0]]).toEqual([[7, 45, 50], false, []]);
  });
});

describe("a gift of Incarnum to a Possessed ally", () => {
  function giving() {
    const all = party(OUR_PACKS.find(({ pack }) => pack.name === "A way back").pack);
    const drain = (id, amount) => all.table.send({ type: "narrativeLoss", characterIds: [id], amount }).version;
    const gift = { type: "useTrigger", characterId: all.ash, trigger: "Share the light", allyId: all.wren };
    return { ...all, drain, gift };
  }

  test("is refused before it costs anything", () => {
    const { table, seats, wren, drain, gift } = giving();
    drain(wren, 50);
    expect([seats[1], table.dm].map((from) => table.refusal(gift, from).code)).toEqual(["possessed", "possessed"]);
  });

  test("is taken while Hold hides the Possession, and a replay keeps it", () => {
    const { table, seats, wren, ash, each, drain, gift } = giving();
    table.send({ type: "setStage", holdReveals: true });
    const version = drain(ash, 10);
    drain(wren, 50);
    table.roll(gift, [5], seats[1]);
    table.send({ type: "undo", version, replay: true });
    expect(each("incarnum")).toEqual([0, 45, 50]);
  });

  test("is taken back by an amendment that Possesses the ally before it", () => {
    const { table, seats, wren, each, drain, gift } = giving();
    const version = drain(wren, 5);
    table.roll(gift, [5], seats[1]);
    table.send({ type: "amend", version, changes: { amount: 50 }, replay: true });
    expect(each("incarnum")).toEqual([0, 50, 50]);
  });
});

describe("tags", () => {
  test("change each number in the pack's order, once whatever their count, and are named in the working", () => {
    const changes = (formula) => ({ vileDc: formula, vileLoss: formula, assaultLoss: formula, longRestGain: formula });
    const { table, wren, each, said } = party({
      tags: [
        { name: "Ward", changes: changes("value - 2") },
        { name: "Pall", changes: changes("value * 2") },
      ],
    });
    table.send({ type: "setTag", table: true, text: "Pall", count: 3 });
    table.send({ type: "setTag", characterId: wren, text: "Ward" });
    table.send({ type: "assault", amount: 5 });
    expect(each("incarnum")).toEqual([44, 40, 40]);
    table.send({ type: "longRest" });
    expect(each("incarnum")).toEqual([60, 60, 60]);
    table.send({ type: "vileFoe", characterIds: [wren], foes: [{ type: "undead", cr: 4 }] });
    table.roll({ type: "answerAllSaves" }, [1]);
    expect(said(table.dm)).toMatch(/vs DC 20 \(Ward −2, Pall \+10\).*loses 4, Ward −2, Pall \+2 = 4/s);
    // The foe is not revealed, so neither is its DC.
    expect(table.log(SPECTATOR).at(-1).events[0]).not.toHaveProperty("changes");
  });

  test("end after their moment's own gains, so only the first of several nights has them", () => {
    const until = ["shortRest", "longRest", "dawn"];
    const { table, wren, each } = party({
      tags: until.map((each) => ({ name: each, until: each, changes: { longRestGain: "value + 1" } })),
    });
    for (const text of until) table.send({ type: "setTag", table: true, text });
    table.send({ type: "startShortRest" });
    table.send({ type: "endShortRest" });
    table.send({ type: "longRest", characterIds: [wren] });
    expect(table.view().tags.map(({ text }) => text)).toEqual(["longRest", "dawn"]);
    table.send({ type: "longRest", nights: 2 });
    expect([each("incarnum"), table.view().tags]).toEqual([[84, 72, 72], []]);
  });

  test.each([
    [{ text: "Jade amulet" }, "malformed"],
    [{ table: true, text: "Jade amulet", secret: true }, "open_tag"],
    [{ table: true, text: "Defile" }, "chosen_tag"],
    [{ table: true, text: "Jade amulet", on: false }, "no_such_tag"],
  ])("setTag %j is refused as %s", (fields, code) => {
    const { table } = party({ tags: [AMULET, ...RECIPES.defiling.tags] });
    expect(table.refusal({ type: "setTag", ...fields }).code).toBe(code);
  });

  test("a caster cannot choose a tag that is not for choosing", () => {
    const { table, wren } = party({ tags: [AMULET] });
    expect(table.refusal({ type: "cast", characterId: wren, level: 1, tags: [AMULET.name] }).code).toBe("no_such_tag");
  });

  test.each([
    [1, [{ text: "Shaken" }]],
    [2, [{ text: "Shaken", count: 2 }]],
  ])("from a pack of format %i, a tag given twice is %j", (formatVersion, tags) => {
    const { table, each } = party({
      formatVersion,
      triggers: [{ name: "Dread", when: "dawn", do: [{ tag: "Shaken" }] }],
    });
    table.send({ type: "longRest", nights: 2 });
    expect(each("tags")[0]).toEqual(tags);
  });
});

describe("a step for others", () => {
  test("is rolled once, each makes their own save, and their triggers follow, each at most once", () => {
    const save = { ability: "wis", dc: 11, failed: [{ lose: "d20" }] };
    const { table, wren, each } = party({
      triggers: [{ name: "Scream", when: "fallsBelow", below: 45, do: [{ save, whom: "others" }] }],
    });
    // Wren's 10, which Ash fails against and Vex does not. Then Ash's 2, which both of them fail against.
    table.roll({ type: "narrativeLoss", characterIds: [wren], amount: 6 }, [10, 1, 20, 2, 1, 1]);
    expect(each("incarnum")).toEqual([42, 40, 48]);
  });

  test("can heal, and remove Corruption", () => {
    const steps = [
      { heal: 4, whom: "party" },
      { unmark: 9, whom: "party" },
    ];
    const { table, wren, ash, each, set } = party(
      { triggers: [{ name: "Hymn", when: "tapped", do: steps }] },
      BOTH_SYSTEMS,
    );
    for (const id of [wren, ash]) set(id, { hp: 10, integrity: 4 });
    table.send({ type: "useTrigger", characterId: wren, trigger: "Hymn" });
    expect([each("hp"), each("integrity")]).toEqual([
      [14, 14, 20],
      [6, 6, 6],
    ]);
  });

  test("needs an ally who is someone else, and here", () => {
    const { table, seats, wren, ash } = party(RECIPES.healer);
    const spy = table.add({ name: "Spy", npc: true, hidden: true });
    table.send({ type: "setAway", characterId: ash, away: true });
    const codes = [undefined, wren, ash, spy].map(
      (allyId) => table.refusal({ type: "useTrigger", characterId: wren, trigger: "Share", allyId }, seats[0]).code,
    );
    expect(codes).toEqual(["malformed", "not_an_ally", "not_an_ally", "no_such_character"]);
  });

  const CURSE = { name: "Death cry", when: "possessed", do: [{ lose: 5, whom: "others" }] };
  test.each([
    ["hidden", CURSE, (wren) => ({ type: "placeCharacter", characterId: wren, hidden: true })],
    ["held", CURSE, () => ({ type: "setStage", holdReveals: true })],
    ["frozen", CURSE, () => ({ type: "setStage", frozen: true })],
    ["secret", { ...CURSE, secret: true }, () => ({ type: "setNotes", notes: "" })],
  ])("moves their numbers with no name when what set it off is %s", (_, trigger, hide) => {
    const { table, seats, wren, each } = party({ triggers: [trigger] });
    table.send(hide(wren));
    table.send({ type: "narrativeLoss", characterIds: [wren], amount: 99 });
    expect(each("incarnum")).toEqual([0, 45, 45]);
    const { events } = table.log(seats[1]).at(-1);
    expect(events).toContainEqual(expect.objectContaining({ cause: "narrative", from: 50, to: 45 }));
    expect(JSON.stringify(events)).not.toContain("Death cry");
  });
});

test("a feature that is off is refused, and what waited on it lapses", () => {
  const { table, wren: characterId } = party({});
  const foes = { type: "vileFoe", foes: [{ type: "undead", cr: 1 }] };
  for (const command of [foes, { type: "offerWhisper", characterId }]) table.send(command);
  const off = ["vileFoe", "mightOfTheSoul", "darkWhispers", "tasteOfDarkness", "pushingPast"];
  table.send({ type: "setRules", rules: { off } });
  table.send({ type: "damage", characterId, amount: 99 });
  expect(table.prompts()).toEqual([]);
  const commands = [
    foes,
    { type: "mightOfTheSoul", characterId, die: "d8" },
    { type: "offerWhisper", characterId },
    { type: "askDm", characterId, asks: "whisper" },
    { type: "tasteOfDarkness", characterId },
    { type: "pushPast", characterId, toLevel: 1 },
  ];
  for (const command of commands) expect(table.refusal(command).code).toBe("feature_off");
});
