import { describe, expect, test } from "vitest";
import { SPECTATOR } from "@/lib/campaign/state";
import { randomPlay } from "@/test/support/random-play";
import { BOTH_SYSTEMS, CORRUPTION_ONLY, solo } from "@/test/support/table";
import { chronicleOf } from "./chronicle";
import { chatSafe, recapOf } from "./recap";

function told(table, from = 1, to = table.version) {
  const log = table.log(SPECTATOR).filter(({ version }) => version >= from);
  return recapOf([log], table.view(SPECTATOR), { from, to });
}

const recap = async (table) => (await told(table)).text;

describe("the chronicle", () => {
  test("follows a character through a rename, and leaves out what was undone", async () => {
    const { table, characterId } = solo({ incarnum: 30 }, BOTH_SYSTEMS);
    const lose = (amount) => table.send({ type: "narrativeLoss", characterIds: [characterId], amount });
    table.send({ type: "startNight" });
    table.send({ type: "undo", version: lose(30).version });
    table.send({ type: "markCorruption", characterId, marks: 6 });
    table.send({ type: "longRest" });
    table.send({ type: "anchor", characterId, outcome: "hit", work: "A koan" });
    table.send({ type: "editCharacter", characterId, sheet: { name: "Ash" } });
    lose(55);
    table.send({ type: "endNight" });
    const log = table.log();
    expect(await chronicleOf([log.slice(0, 4), [], log.slice(4)])).toMatchObject({
      stories: [
        {
          name: "Ash",
          points: [
            [2, 30],
            [7, 40],
            [10, 0],
          ],
          losses: { narrative: 40 },
          marks: 6,
          works: [{ outcome: "hit", text: "A koan" }],
          turningPoints: [{ type: "mutation" }, { type: "possessed" }],
        },
      ],
      nights: [{ number: 1, from: 3, to: 11 }],
      days: [{ version: 7, day: 2 }],
    });
  });

  test.each([1, 2, 3])("seed %i: every chart ends where its character stands", async (seed) => {
    const [{ table }] = [...randomPlay(seed, 300, { settings: BOTH_SYSTEMS, without: ["changeSettings"] })];
    const { stories } = await chronicleOf([table.log()]);
    for (const { id, incarnum } of table.view().characters) {
      expect(stories.find((story) => story.id === id).points.at(-1)[1]).toBe(incarnum);
    }
  });

  test("a long history is thinned without losing its ends or its one fall", async () => {
    const who = { id: "wren", name: "Wren" };
    const entries = Array.from({ length: 20_000 }, (_, index) => ({
      version: index + 1,
      events: [{ type: "incarnum", cause: "strain", who, from: 60, to: index === 12_345 ? 0 : 50 + (index % 7) }],
    }));
    const [{ points }] = (await chronicleOf([entries])).stories;
    expect(points.length).toBeLessThan(1300);
    expect([points[0][0], points.at(-1)[0]]).toEqual([0, 20_000]);
    expect(points).toContainEqual([12_346, 0]);
  });
});

describe("the recap", () => {
  test.each([
    [{}, "100 to 63. Lost 37 to Narrative loss"],
    [{ bandsOnly: true }, "Bright to Dimming"],
  ])("with %j, tells of a private loss but not why", async (settings, line) => {
    const { table, characterId } = solo({}, settings);
    table.send({ type: "narrativeLoss", characterIds: [characterId], amount: 37, reason: "Guilt", private: true });
    table.add({ name: "Spy", hidden: true });
    expect(await recap(table)).toBe(`The Long Dark: the story so far\n• Wren: ${line}.`);
  });

  test("with numbers hidden, names a band once if the night began and ended in it", async () => {
    const { table, characterId } = solo({}, { bandsOnly: true });
    table.send({ type: "narrativeLoss", characterIds: [characterId], amount: 5 });
    expect(await recap(table)).toContain("• Wren: Began and ended Bright.");
  });

  test("of Corruption alone tells of marks and Mutations", async () => {
    const { table, characterId } = solo({}, CORRUPTION_ONLY);
    expect(await recap(table)).toContain("There is nothing to tell yet.");
    table.send({ type: "markCorruption", characterId, marks: 5 });
    expect(await recap(table)).toBe(
      "The Long Dark: the story so far\nWren suffered a Mutation.\n\n• Wren: 5 marks of Corruption.",
    );
  });

  test("tells each Possession once, in a beat or else in the character's line", async () => {
    const { table, characterId } = solo({ incarnum: 5 });
    for (let count = 0; count < 7; count++) {
      table.send({ type: "narrativeLoss", characterIds: [characterId], amount: 5 });
      table.send({ type: "release", characterId, incarnum: 5 });
    }
    expect((await recap(table)).match(/Possessed/g)).toHaveLength(7);
  });

  test("leads with five beats, in order, and passes over the small change", async () => {
    const { table, characterId } = solo({ name: "Isolde", incarnum: 40 }, BOTH_SYSTEMS);
    const cast = (spell, faces) => table.send({ type: "cast", characterId, level: 3, spell, faces });
    table.send({ type: "narrate", text: "Last time.", as: "previously" });
    table.send({ type: "narrate", text: "The *bell* is still ringing." });
    for (let count = 0; count < 13; count++) cast("Haste", [20, 1, 1, 1]);
    table.send({ type: "vileFoe", foes: [{ name: "Lich", type: "undead", cr: 21 }], reveal: true });
    table.send({ type: "markCorruption", characterId, marks: 5 });
    table.send({ type: "describeMutation", characterId, index: 0, text: "Glass teeth" });
    cast("Fear", [2, 6, 6, 6]);
    cast("Fireball", [2, 6, 2, 5]);
    table.send({ type: "release", characterId, incarnum: 10, by: "Ansel" });
    const { beats, text } = await told(table);
    expect(beats).toEqual([
      "“The *bell* is still ringing.”",
      "Out of the dark came Lich (Undead, CR 21).",
      "Isolde suffered a Mutation: “Glass teeth”",
      "Isolde cast Fireball with 9 left, and was Possessed.",
      "Isolde was released from Possession by Ansel.",
    ]);
    expect(text.split("\n").slice(1, 6)).toEqual(beats.with(0, "“The \\*bell\\* is still ringing.”"));
  });

  test("has no beat for an ordinary cast, and one for a table's result unless it is secret", async () => {
    const { table, characterId } = solo({ name: "Isolde", incarnum: 40 });
    const tables = [
      { name: "Omens", rows: ["Crows gather", "Milk sours"] },
      { name: "Dooms", rows: ["Traitor", "Marked"], secret: true },
    ];
    table.send({ type: "setRules", rules: { tables } });
    const cast = (spell, faces) => table.send({ type: "cast", characterId, level: 3, spell, faces });
    cast("Haste", [2, 4, 4, 4]);
    table.send({ type: "rollTable", characterId, table: "Omens", faces: [2] });
    table.send({ type: "rollTable", characterId, table: "Dooms", faces: [1] });
    cast("Fear", [2, 6, 6, 6]);
    expect((await told(table)).beats).toEqual([
      "Isolde rolled on Omens: “Milk sours”",
      "Isolde cast Fear, and it took 18 of the 28 left.",
    ]);
  });

  test("is titled for a night only when it tells that night and no more", async () => {
    const { table } = solo();
    const from = table.send({ type: "startNight" }).version;
    expect((await told(table, from)).title).toBe("The Long Dark: game night 1");
    const to = table.send({ type: "endNight" }).version;
    table.send({ type: "newDay" });
    const titles = [await told(table, from, to), await told(table, 1, to), await told(table, from)];
    expect(titles.map(({ title }) => title.split(": ")[1])).toEqual([
      "game night 1",
      "the story so far",
      "the story so far",
    ]);
  });

  test.each([false, true])("tells an amendment in the night that it amends (replay: %s)", async (replay) => {
    const { table, characterId: wren } = solo({ incarnum: 87 });
    const [vex, cael] = [table.add({ name: "Vex" }), table.add({ name: "Cael" })];
    const from = table.send({ type: "startNight" }).version;
    const assault = table.send({ type: "assault", characterIds: [vex], amount: 12 }).version;
    const cast = table.send({ type: "cast", characterId: wren, level: 3, faces: [12, 6, 5, 4] }).version;
    const to = table.send({ type: "endNight" }).version;
    const second = table.send({ type: "startNight" }).version;
    table.send({ type: "amend", version: assault, changes: { characterIds: [cael] }, replay });
    table.send({ type: "amend", version: cast, changes: { save: { flat: 1 } }, replay });
    expect((await told(table, from, to)).text.split("\n").slice(1)).toEqual([
      "• Wren: 87 to 80. Lost 7 to Strain.",
      "• Cael: 100 to 88. Lost 12 to Assault.",
    ]);
    expect((await told(table, second)).text).toBe("The Long Dark: game night 2\nThere is nothing to tell yet.");
  });

  test("tells what was played again once, in its own night, and not the mistake", async () => {
    const { table, characterId } = solo({ incarnum: 30 });
    const cast = () => table.send({ type: "cast", characterId, level: 1, faces: [2, 2, 2, 1] });
    const from = table.send({ type: "startNight" }).version;
    const { version } = table.send({ type: "narrativeLoss", characterIds: [characterId], amount: 20, reason: "Oops" });
    cast();
    const to = table.send({ type: "endNight" }).version;
    const second = table.send({ type: "startNight" }).version;
    cast();
    table.send({ type: "undo", version, replay: true });
    const nights = [await told(table, from, to), await told(table, second)];
    expect(nights.map(({ text }) => text.split("\n").slice(1).join(" "))).toEqual([
      "• Wren: 30 to 25. Lost 5 to Strain.",
      "• Wren: 25 to 20. Lost 5 to Strain.",
    ]);
  });

  test("makes both the campaign's and the characters' names safe", async () => {
    const { table, characterId } = solo({ name: "@here" }, CORRUPTION_ONLY);
    table.send({ type: "changeSettings", name: "@everyone" });
    table.send({ type: "markCorruption", characterId });
    expect(await recap(table)).not.toMatch(/@\w/);
  });

  test.each([
    ...["Zoë", "李雷", "👩‍🚀", "=1+1", "St. Cael"].map((name) => [name, name]),
    ["שרה", "\u2068שרה\u2069"],
    ["<b>x</b>", "\\<b\\>x\\</b\\>"],
    ["||*Vex*||", "\\|\\|\\*Vex\\*\\|\\|"],
    ["# Big\nWren", "\\# Big Wren"],
    ["/kick", "/\u200Bkick"],
    ["https:\u202E//a.example", "https:\u200B//a.\u200Bexample"],
  ])("%j stays text in a chat", (name, pasted) => {
    expect(chatSafe(name)).toBe(pasted);
  });
});
