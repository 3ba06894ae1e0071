import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readPastedTable, tableAsText } from "./pasted-table";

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
  ])("reads %s", (_, text) => {
    expect(readPastedTable(text).rows).toEqual(ROWS);
  });

  test.each([
    [["3 rats follow you", "10 gold goes missing", "2 teeth fall out"]],
    [["1,000 eyes", "1d4 fingers", "2.5 hearts"]],
    [['"Run," she says', '"Stay" and "go"', "Hides under the table"]],
    [["1 extra eye", "Grey blood", "No shadow"]],
  ])("keeps %j as it is", (rows) => {
    expect(readPastedTable(rows.join("\n"))).toEqual({ rows, notes: [] });
  });

  test("a range is as likely as it is wide, and 00 is 100", () => {
    const { rows } = readPastedTable(`d100\tEffect\n01–10\t${A}\n11-95\t${B}\n96 — 00\t${C}`);
    expect(ROWS.map((row) => rows.filter((each) => each === row).length)).toEqual([10, 85, 5]);
    expect([rows[9], rows[10], rows[99]]).toEqual(ROWS);
  });

  test("a table for 2d6 keeps its curve", () => {
    const { rows } = readPastedTable(`2d6 Omen\n2 ${A}\n3–11 ${B}\n12 ${C}`);
    expect(ROWS.map((row) => rows.filter((each) => each === row).length)).toEqual([1, 34, 1]);
  });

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
  ])("says what it guessed in %j", (text, note) => {
    expect(readPastedTable(text).notes.join()).toMatch(note);
  });

  test.each([
    ["nothing", " \n", /one to a line/],
    ["ranges that overlap", `1-5. ${A}\n5-6. ${B}`, /Lines 1 and 2 both cover 5/],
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
    );
    fc.assert(
      fc.property(fc.array(row, { minLength: 1, maxLength: 8 }), (rows) => {
        expect(readPastedTable(tableAsText(rows))).toEqual({ rows, notes: [] });
      }),
      { seed: 12, numRuns: 500 },
    );
  });
});
