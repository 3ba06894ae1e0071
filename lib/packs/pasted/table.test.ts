import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rangesOf } from "../row-ranges";
import { readPastedTable, tableAsText } from "./table";

const ROWS = ["Counts every door", "Hears her name, softly", "Sees 3 moons"];
const [A, B, C] = ROWS;

describe("a pasted table", () => {
  test.each([
    ["plain lines", `${A}\n${B}\n${C}`],
    ["Windows line ends, a byte-order mark and empty lines", `\uFEFF${A}\r\n\r\n${B}  \r\n${C}\r\n`],
    ["numbers with full stops", `1. ${A}\n2. ${B}\n3. ${C}`],
    ["bare numbers under a header", `d3 Effect\n1 ${A}\n2 ${B}\n3 ${C}`],
    ["numbers and dashes", `1 - ${A}\n2 – ${B}\n3: ${C}`],
    ["a word processor's list", `1)\t${A}\n2)\t${B}\n3)\t${C}`],
    ["Markdown's all ones", `## Madness\n\n1. ${A}\n1. ${B}\n1. ${C}`],
    ["bullets under a title", `Madness\n• ${A}\n- ${B}\n* ${C}`],
    ["a Markdown table", `| d3 | Effect |\n|:--|---|\n| 1 | ${A} |\n| 2 | **${B}** |\n| 3 | ${C} |`],
    ["a Markdown table of one column", `| Madness |\n|---|\n| ${A} |\n| ${B} |\n| ${C} |`],
    ["a chat's code block", `\`\`\`\n${A}\n${B}\n${C}\n\`\`\``],
    ["a spreadsheet's cells", `Madness\t\n\t\nRoll\tResult\t\n1\t${A}\t\n2\t${B}\t\n3\t${C}\t`],
    ["a column under its header", `Effect\n${A}\n"${B}"\n${C}`],
    ["CSV", `Roll,Result\n1,${A}\n2,"${B}"\n3,${C}`],
    ["CSV with semicolons", `sep=;\n"Roll";"Result"\n"1";"${A}"\n"2";"${B}"\n"3";"${C}"`],
    ["the die's column last", `Result,Roll\n${A},1\n"${B}",2\n${C},3`],
    ["wide digits", `１. ${A}\n２. ${B}\n３. ${C}`],
    ["commas typed by hand", `1, ${A}\n2, ${B}\n3, ${C}`],
    ["a cell with a line break", `1\t${A}\n2\t"Hears her name,\nsoftly"\n3\t${C}`],
    ["a PDF's broken lines", `1 ${A}\n2 Hears her\nname, softly\n3 ${C}`],
    ["each number on its own line", `1\n${A}\n2\n${B}\n3\n${C}`],
    ["two halves side by side", `1\t${A}\t3\t${C}\n2\t${B}`],
    ["a PDF's two halves", `d3 Effect d3 Effect\n1 ${A} 3 ${C}\n2 ${B}`],
  ])("reads %s", (_, text) => {
    expect(readPastedTable(text).rows).toEqual(ROWS);
  });

  test.each([
    [["3 rats follow you", "10 gold goes missing", "2 teeth fall out"]],
    [["1,000 eyes", "1d4 fingers", "2.5 hearts"]],
    [['"Run," she says', '"Stay" and "go"', "Hides under the table"]],
    [["Paranoia (1d4)", "Tremors (1d6)", "You whisper:", "Mute", "Deaf (1d8)"]],
    [["Paranoia (1d4)", "Mute", "Deaf"]],
    [["Hum", "Die, slowly", "Shout"]],
    [["1/2 speed", "50% deaf", "1 or 2 teeth fall out", "<3 is all you write"]],
    [["1 extra eye", "Grey blood", "No shadow"]],
  ])("keeps %j as it is", (rows) => {
    expect(readPastedTable(rows.join("\n"))).toEqual({ rows, notes: [] });
  });

  test("a range is as likely as it is wide, and 00 is 100", () => {
    const { rows } = readPastedTable(`d100\tEffect\n01–10\t${A}\n11-95\t${B}\n96 — 00\t${C}`);
    expect(ROWS.map((row) => rows.filter((each) => each === row).length)).toEqual([10, 85, 5]);
    expect([rows[9], rows[10], rows[99]]).toEqual(ROWS);
  });

  test.each([
    ["2d6 Omen\n2 A\n3–11 B\n12 C", "2d6", "2 A, 3–11 B, 12 C"],
    ["3d6\tScar\n3-4\tA\n5-17\tB\n18\tC", "3d6", "3–4 A, 5–17 B, 18 C"],
    ["d66 Omen\n11-26 A\n31 B\n32-66 C", "d66", "11–26 A, 31 B, 32–66 C"],
    ["11-36 A\n41-66 B", "d66", "11–36 A, 41–66 B"],
    ["1d4 + 1d8 Omen\n6 or less A\n7-10 B\n11 or higher C", "d4+d8", "2–6 A, 7–10 B, 11–12 C"],
    ["d20,Omen\n≤6,A\n7-16,B\n17+,C", undefined, "1–6 A, 7–16 B, 17–20 C"],
    ["Omens (2d2)\nA\nB\nC", "2d2", "2 A, 3 B, 4 C"],
    ["d10\n1-8 A\n9 B\n0 C", undefined, "1–8 A, 9 B, 10 C"],
    ["1-8 A\n9-0 B", undefined, "1–8 A, 9–10 B"],
    ["0 A\n1-4 B\n5-9 C", undefined, "1–4 B, 5–9 C, 10 A"],
    ["01-25 A 51-75 C\n26-50 B 76-00 D", undefined, "1–25 A, 26–50 B, 51–75 C, 76–100 D"],
    ["1. Lose 3-4 HP\n2. Lose 5-6 HP", undefined, "1 Lose 3-4 HP, 2 Lose 5-6 HP"],
    ["1 Lose 3 HP\n2 Lose 4 HP", undefined, "1 Lose 3 HP, 2 Lose 4 HP"],
    ["d6 Omen\n1 or 2 A\n3 B\n4, 5, 6 C", undefined, "1–2 A, 3 B, 4–6 C"],
    ["1, 2\tA\n3/4\tB\n5 & 6\tC", undefined, "1–2 A, 3–4 B, 5–6 C"],
    ["1,2 bandits\n2,3 wolves\n3,4 rats", undefined, "1 2 bandits, 2 3 wolves, 3 4 rats"],
    ["d% Omen\n01–60% A\n61%-100% B", undefined, "1–60 A, 61–100 B"],
    ["2d6 Omen\n<5 A\n5-9 B\n>9 C", "2d6", "2–4 A, 5–9 B, 10–12 C"],
    [
      "1. {@spell Sleep|phb} for `dice: 1d4` days\n2. {@item rope|phb|Ropes}",
      undefined,
      "1 Sleep for 1d4 days, 2 Ropes",
    ],
    ["0001 A\n0002 B\n0003 C", undefined, "1 A, 2 B, 3 C"],
    ["1 A\n3 C\n2 B\n4 D".replace(/ /g, ". "), undefined, "1 A, 2 B, 3 C, 4 D"],
    [
      '{"formula":"2d2","results":[{"text":"<p>A</p>","range":[2,3]},{"name":"B","description":"@UUID[x.y]{Fog} for [[/r 1d4]] days","range":[4,4]}]}',
      "2d2",
      "2–3 A, 4 B: Fog for 1d4 days",
    ],
  ])("%j keeps its dice, also once opened for editing", (text, dice, printed) => {
    const table = readPastedTable(text);
    expect(table.dice).toBe(dice);
    expect(
      rangesOf(table.rows, dice)
        .map(({ label, text }) => `${label} ${text}`)
        .join(", "),
    ).toBe(printed);
    expect(readPastedTable(tableAsText(table.rows, dice))).toEqual({ ...table, notes: [] });
  });

  test("a table wrapped at any width reads as it was printed", () => {
    const rows = [
      "Frost spreads 2 feet from you, and lasts for 3 rounds.",
      "You fail Wisdom saves. Your next 10 spells smell of rain.",
      "A Wraith follows you, and cannot be lost for 5 days.",
      "You age 1 year, or 4 if you are an Elf.",
    ];
    for (let width = 14; width < 70; width++) {
      const wrap = (line) => line.match(new RegExp(`\\S.{0,${width}}(?= |$)`, "g")).join("\n");
      const text = ["d4 Surge", ...rows.map((row, at) => wrap(`${at + 1} ${row}`))].join("\n");
      expect(readPastedTable(text).rows, text).toEqual(rows);
    }
  });

  test("marks for Markdown, Obsidian and Homebrewery reach no row", () => {
    const cells = [
      "*Sleep* for 1d4*10 or 2*5 turns",
      "[[Rules#Prone\\|Prone]],<br>[alone](a/b.md)",
      "{{pen Odd}} \\| even",
    ];
    const lines = cells.map((cell, at) => `| ${at + 1} | ${cell} |`);
    const text = [
      "{{classTable,frame",
      "##### Omens",
      "| `dice: 1d3` | Omen |",
      "|:-:|:--|",
      ...lines,
      "}}",
      "^omens",
    ].join("\n");
    const rows = ["Sleep for 1d4*10 or 2*5 turns", "Prone, alone", "Odd | even"];
    expect([text, text.replace(/^/gm, "> ")].map((each) => readPastedTable(each).rows)).toEqual([rows, rows]);
  });

  test.each(["Effect;Mood", "Effect; Mood", "Omens\nBy;Tam\nDraft;yes\n\nEffect;Mood"])(
    "a sheet with no numbers loses %j",
    (top) => {
      const { rows } = readPastedTable(`${top}\nYou <b>float</b>; Good\n"You sink; slowly";Bad`);
      expect(rows).toEqual(["You float: Good", "You sink; slowly: Bad"]);
    },
  );

  test("a name and its description are one row", () => {
    expect(readPastedTable("1,Gills,You breathe water\n2,Horns,You gore").rows).toEqual([
      "Gills: You breathe water",
      "Horns: You gore",
    ]);
  });

  test.each([
    [`Madness\n1. ${A}\n2. ${B}`, /Line 1, "Madness", was taken for a heading/],
    [`1. ${A}\n3. ${B}`, /No row has the number 2/],
    ["1\tGills\tchecked\n2\tHorns\tchecked", /columns were joined/],
    [`2. ${A}\n3. ${B}`, /start at 2/],
    [`d6 Effect\n${A}\n${B}`, /says d6, but no numbers were found/],
  ])("says what it guessed in %j", (text, note) => {
    expect(readPastedTable(text).notes.join()).toMatch(note);
  });

  test.each([
    ["nothing", " \n", /one to a line/],
    ["ranges that overlap", `1-5. ${A}\n5-6. ${B}`, /Lines 1 and 2 both cover 5/],
    ["ranges with a gap", "d6 Omen\n1-2 A\n4 B\n5-6 C", /No row has the number 3/],
    ["a gap under no heading", "1-2 A\n4 B\n5-6 C", /No row has the number 3/],
    ["an open range with no dice", "1-10\tA\n11+\tB", /Line 2 runs from 11 up/],
    [
      "a page's foot",
      "d3 Omen\n1 You hum.\n14\nCHAPTER 3\n2 You glow.\n3 You sink.",
      /Line 3, "14", looks like the foot/,
    ],
    ["two wrapped halves", "01-25 You 51-75 You\nglow. hum.\n26-50 Fog. 76-00 Rain.", /one half at a time/],
    ["ranges that became dates", "d6\tOmen\n2-Jan\tA\n6-Mar\tB", /Line 2 starts with 2-Jan/],
    ["other JSON", '{"name": "Tam"}', /not one Foundry RollTable/],
    ["a range that runs backwards", `1. ${A}\n9-2. ${B}`, /Line 2 runs backwards/],
    ["a row without its number", `1. ${A}\n2. ${B}\n${C}`, /Line 3, "Sees 3 moons", has no number/],
    ["a number without its row", `1. ${A}\n2. ${B}\n3.`, /Line 3 has no words/],
    ["too many rows", "Row\n".repeat(101), /101 rows, and a table holds 100/],
    ["too long a row", "x".repeat(501), /Line 1 has 501 characters/],
    ["too long a text", "x\n".repeat(60_000), /too long/],
  ])("refuses %s", (_, text, why) => {
    expect(() => readPastedTable(text)).toThrow(why);
  });

  test("rows opened for editing read back the same", () => {
    const row = fc.constantFrom(
      ...ROWS,
      "1. Again",
      "3 rats",
      "- a dash",
      "a; b",
      "this | that",
      "Effect",
      "2-4 teeth",
      '"Run"',
      "ends,",
      "# One",
      "12",
      "*starred* [[and]] `ticked` ^id",
      "a\\*b {{c d}}",
      "{@spell x} `dice: 1d4`",
    );
    fc.assert(
      fc.property(fc.array(row, { minLength: 1, maxLength: 8 }), (rows) => {
        expect(readPastedTable(tableAsText(rows))).toEqual({ rows, notes: [] });
      }),
      { seed: 12, numRuns: 500 },
    );
  });
});
