import { describe, expect, test } from "vitest";
import { SPECTATOR } from "@/lib/campaign/state";
import { randomPlay } from "@/test/support/random-play";
import { BOTH_SYSTEMS, solo } from "@/test/support/table";
import { lastEvents } from "./last-events";
import { sentenceOf } from "./sentence";
import { momentsOf, revealedBetween } from "./staging";

/** What a board stages for a command, from no more than it is sent. */
function staged(table, command, weighing) {
  const before = table.view(SPECTATOR);
  const { version } = table.send(command);
  const [entry, view] = [table.log(SPECTATOR).find((each) => each.version === version), table.view(SPECTATOR)];
  return [...revealedBetween(before, view), ...(entry ? momentsOf(entry, view, weighing) : [])];
}

const told = (moments) => moments.map((moment) => `${moment.kind}: ${sentenceOf(moment)}`);
const fireball = (characterId, faces) => ({ type: "cast", characterId, level: 3, spell: "Fireball", faces });

describe("a cast", () => {
  test.each([
    [100, [15, 6, 5, 4], ["banner: Wren: Fireball, saved, loses 7 and has 93."]],
    [19, [2, 6, 6, 6], ["banner: Wren: Fireball, failed, loses 18 and has 1."]],
    [18, [15, 1, 1, 1], ["ordeal: Wren: Fireball, saved, loses 1 and has 17."]],
    [9, [2, 6, 2, 5], ["ordeal: Wren: Fireball, failed, loses 9 and has 0.", "possessed: Wren is Possessed."]],
  ])("with %i left and the dice %j", (incarnum, faces, expected) => {
    const { table, characterId } = solo({ incarnum });
    expect(told(staged(table, fireball(characterId, faces)))).toEqual(expected);
  });

  test("shows the faces that were rolled, and which d20 was set aside", () => {
    const { table, characterId } = solo();
    const [{ results }] = staged(table, { ...fireball(characterId, [7, 20, 6, 3, 4]), save: { advantage: true } });
    expect(results[0].d20s.map(({ face, dropped }) => [face, dropped])).toEqual([
      [7, true],
      [20, false],
    ]);
    expect(results[0].dice.map(({ sides, face }) => `d${sides} ${face}`)).toEqual(["d6 6", "d6 3", "d6 4"]);
  });

  test("invents no faces for a typed total", () => {
    const { table, characterId } = solo();
    expect(staged(table, fireball(characterId, [2, { total: 11 }]))[0].results[0].dice).toEqual([]);
  });

  test("answers a gamble in full, whatever it comes to", () => {
    const { table, characterId } = solo();
    expect(staged(table, fireball(characterId, [15, 1, 1, 1]), characterId)[0].kind).toBe("ordeal");
  });

  test("under bands shows no dice and no number, even when it could Possess", () => {
    const { table, characterId } = solo({ incarnum: 17 }, { bandsOnly: true });
    const moments = staged(table, fireball(characterId, [2, 6, 2, 5]));
    expect(told(moments)).toEqual(["banner: Wren: Fireball, Ember."]);
    expect(moments[0].results[0]).toMatchObject({ d20s: [], dice: [], save: null, incarnum: null });
  });
});

test("each turning point has a moment of its own", () => {
  const { table, characterId } = solo({ incarnum: 5, magic: "divine" }, BOTH_SYSTEMS);
  const foes = [{ name: "Lich", type: "undead", cr: 21 }];
  const night = [
    [{ type: "vileFoe", foes }, []],
    [{ type: "revealFoes" }, ["foes: Something vile is here: Lich (Undead, CR 21)."]],
    [
      { type: "narrativeLoss", characterIds: [characterId], amount: 5, reason: "The bell tolls" },
      ["words: “The bell tolls”", "possessed: Wren is Possessed."],
    ],
    [{ type: "release", characterId, incarnum: 10 }, ["released: Wren is released."]],
    [{ type: "markCorruption", characterId, marks: 5 }, ["mutation: Wren suffers a Mutation."]],
    [{ type: "describeMutation", characterId, index: 0, text: "Moss" }, ["words: The scar on Wren: “Moss”"]],
    [{ type: "readAloud", characterId, text: "One\n\nTwo" }, ["words: Wren reads: “One Two”"]],
    [{ type: "narrate", text: "Rain.", as: "previously" }, ["words: Previously…: “Rain.”"]],
    [{ type: "newDay" }, ["dawn: The moon rises on day 2."]],
    [{ type: "markCorruption", characterId, marks: 10 }, ["joinedTheVoid: Wren joins the Void, absorbed by a god."]],
  ];
  for (const [command, expected] of night) expect(told(staged(table, command)), command.type).toEqual(expected);
});

test("a long text is paged, and loses no word", () => {
  const { table } = solo();
  const text = `${"a line\n".repeat(11)}${"many words ".repeat(200)}${"x".repeat(700)}`;
  const pages = staged(table, { type: "narrate", text });
  expect(
    pages
      .flatMap(({ lines }) => lines)
      .join("")
      .replace(/\s/g, ""),
  ).toBe(text.replace(/\s/g, ""));
  for (const { lines } of pages) expect(lines.length <= 8 && lines.join("").length <= 520).toBe(true);
});

test("a correction is not staged as play", () => {
  const { table, characterId } = solo({ incarnum: 9 });
  const { version } = table.send(fireball(characterId, [15, 1, 1, 1]));
  expect(staged(table, { type: "amend", version, changes: { save: { flat: -10 } } })).toEqual([]);
  expect(staged(table, { type: "correct", characterId, values: { incarnum: 50 } })).toEqual([]);
});

describe("secrets", () => {
  test("a held Possession waits for its reveal, and has its moment then", () => {
    const { table, characterId } = solo({ incarnum: 9 });
    table.send({ type: "setStage", holdReveals: true });
    expect(staged(table, fireball(characterId, [2, 6, 2, 5]))).toEqual([]);
    expect(told(staged(table, { type: "reveal", characterId }))).toEqual(["possessed: Wren is Possessed."]);
  });

  test("a thaw stages the falls that it shows, and none that were undone", () => {
    const { table, characterId } = solo({ incarnum: 9 }, BOTH_SYSTEMS);
    table.send({ type: "setStage", frozen: true });
    expect(staged(table, { type: "markCorruption", characterId, marks: 5 })).toEqual([]);
    table.send({ type: "undo", version: table.send(fireball(characterId, [2, 6, 2, 5])).version });
    expect(told(staged(table, { type: "setStage", frozen: false }))).toEqual(["mutation: Wren suffers a Mutation."]);
  });

  test("a private loss moves the number, with no dice and no reason", () => {
    const { table, characterId } = solo();
    const loss = { type: "narrativeLoss", characterIds: [characterId], amount: "2d6", faces: [3, 4] };
    const moments = staged(table, { ...loss, reason: "Guilt", private: true });
    expect(told(moments)).toEqual(["banner: Wren: The dark takes its due, loses 7 and has 93."]);
    expect(moments[0].results[0].dice).toEqual([]);
  });
});

test.each([1, 2])("seed %i: whatever is played can be staged and said", (seed) => {
  const [{ table }] = [...randomPlay(seed, 300, { settings: BOTH_SYSTEMS, without: ["setStage", "changeSettings"] })];
  const moments = table.log(SPECTATOR).flatMap((entry) => momentsOf(entry, table.view(SPECTATOR)));
  expect(moments.length).toBeGreaterThan(20);
  for (const moment of moments) expect(sentenceOf(moment)).not.toMatch(/undefined|null|NaN|\[object/);
});

describe("the last events", () => {
  const shown = (table) =>
    lastEvents(table.log(SPECTATOR), table.view(SPECTATOR)).map(({ names, text }) => `${names} ${text}`);

  test("lead with a Possession that came fifth in a group", () => {
    const { table, characterId } = solo();
    const others = [90, 80, 70, 5].map((incarnum) => table.add({ name: `At ${incarnum}`, incarnum }));
    table.send({ type: "narrativeLoss", characterIds: [characterId, ...others], amount: 10 });
    expect(shown(table).slice(0, 2)).toEqual([
      "At 5 Possessed, lost 5 (Narrative loss)",
      "Wren, At 90, At 80, At 70 Lost 10 (Narrative loss)",
    ]);
  });

  test.each([
    [{}, "Wren Saved, lost 7 (Fireball)"],
    [{ bandsOnly: true }, "Wren Cast Fireball, still Bright"],
  ])("tell what came of a cast, and leave its working to the log: %j", (settings, line) => {
    const { table, characterId } = solo({}, settings);
    table.send(fireball(characterId, [15, 6, 5, 4]));
    expect(shown(table)[0]).toBe(line);
  });

  test("keep a Possession that was revealed late, until its Release", () => {
    const { table, characterId } = solo({ incarnum: 5 });
    const brak = table.add({ name: "Brak" });
    const casts = () => Array.from({ length: 14 }, () => table.send(fireball(brak, [20, 1, 1, 1])));
    table.send({ type: "setStage", holdReveals: true });
    table.send({ type: "narrativeLoss", characterIds: [characterId], amount: 5 });
    casts();
    expect(shown(table).join()).not.toContain("Possessed");
    table.send({ type: "reveal", characterId });
    expect(shown(table).at(-1)).toMatch(/^Wren .*Possessed/);
    table.send({ type: "release", characterId, incarnum: 10 });
    casts();
    expect(shown(table).join()).not.toContain("Wren");
  });
});
