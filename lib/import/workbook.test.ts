import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { bytesOf, DESTINATION, input } from "./fixtures/files";
import { previewCharacters, previewSpells } from "./preview";
import { openFile } from "./workbook";

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

function cell(value, at) {
  if (typeof value === "string") return `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
  return value.date ? `<c r="${at}" s="1"><v>${value.date}</v></c>` : `<c r="${at}"><v>${value}</v></c>`;
}

function rowsXml(rows) {
  const row = (cells, at) => cells.map((value, column) => cell(value, "ABCDEF"[column] + at)).join("");
  return rows.map((cells, index) => `<row r="${index + 1}">${row(cells, index + 1)}</row>`).join("");
}

/** Each tab is its rows, or their XML. */
function workbook(tabs) {
  const each = (write) => Object.keys(tabs).map(write).join("");
  const sheets = Object.values(tabs).map((rows, index) => [
    `xl/worksheets/s${index}.xml`,
    `<worksheet ${MAIN}><sheetData>${Array.isArray(rows) ? rowsXml(rows) : rows}</sheetData></worksheet>`,
  ]);
  const parts = {
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${each((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="s" Type="${RELATIONS}/styles" Target="styles.xml"/>${each((_, at) => `<Relationship Id="r${at}" Type="${RELATIONS}/worksheet" Target="worksheets/s${at}.xml"/>`)}</Relationships>`,
    "xl/styles.xml": `<styleSheet ${MAIN}><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(sheets),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
}

const party = async (bytes) => previewCharacters(await openFile(bytes), DESTINATION);

test("a workbook is read like any sheet", async () => {
  const { characters } = await party(input("party.xlsx"));
  expect(characters).toMatchObject([
    { name: "Ilse Varn", classes: [{ name: "Bard", level: 3 }], hitDice: { d8: 3 }, saves: { cha: 5 } },
  ]);
});

test("the party and the spell list are each found on their own tab", async () => {
  const bytes = workbook({
    Notes: [["Name"], ["The innkeeper"]],
    Party: [["Our party"], [], ["Name", "Class", "Con"], ["Éowyn, the\tBold", "Bard 3", 14]],
    Magic: [
      ["Spell", "Level", "School"],
      ["Moon Lance", 2, "Moon"],
    ],
  });
  const { characters, warnings } = await party(bytes);
  expect(characters).toMatchObject([{ name: "Éowyn, the Bold", abilities: { con: 14 } }]);
  expect(warnings).toContain('Of the workbook\'s 3 tabs, only "Party" was read.');
  expect(previewSpells(await openFile(bytes)).spells).toEqual([{ name: "Moon Lance", level: 2, school: "Moon" }]);
});

test("a 4/6 that the spreadsheet made a date is named, and not read as a number", async () => {
  const rows = [
    ["Name", "HP"],
    ["Tam", { date: 46118 }],
  ];
  const { characters, warnings } = await party(workbook({ Party: rows }));
  expect(characters[0].maxHp).toBeNull();
  expect(warnings).toContain('Tam: "2026-04-06" under "HP" was not understood.');
});

test.each([
  [/damaged or truncated/, () => input("party.xlsx").subarray(0, 900)],
  [/is not xlsx/, () => zipSync({ "content.xml": bytesOf("<office/>") })],
  [/16 MB unpacked/, () => workbook({ Party: " ".repeat(2 ** 24) })],
  [/4 million cells/, () => workbook({ Party: `<row r="1048576">${cell(1, "XFD1048576")}</row>` })],
  [/4 million cells/, () => workbook({ Party: "<row r='1e12'/>" })],
  [/50 tabs/, () => workbook(Object.fromEntries(Array.from({ length: 51 }, (_, at) => [`Tab ${at}`, []])))],
])("a refusal says %s", async (message, make) => {
  await expect(party(make())).rejects.toMatchObject({ name: "Refusal", message: expect.stringMatching(message) });
});
