import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { bytesOf, DESTINATION, input } from "./fixtures/files";
import { previewCharacters, previewSpells } from "./preview";
import { openFile } from "./workbook";

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const TYPES = "application/vnd.openxmlformats-officedocument.spreadsheetml";
const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

const FORMATS = ["General", "0%", "d-mmm", "m/d", "+0;-0;0"];

function cell(value, at) {
  if (typeof value === "string") return `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const style = FORMATS.indexOf(value.format ?? "General");
  return `<c r="${at}" s="${style}"><v>${value.number ?? value}</v></c>`;
}

function rowsXml(rows) {
  const row = (cells, at) => cells.map((value, column) => cell(value, "ABCDEF"[column] + at)).join("");
  return rows.map((cells, index) => `<row r="${index + 1}">${row(cells, index + 1)}</row>`).join("");
}

/** Each tab is its rows, or their XML. */
function workbook(tabs, { hidden = [], merged = [] } = {}) {
  const each = (write) => Object.keys(tabs).map(write).join("");
  const sheets = Object.values(tabs).map((rows, index) => [
    `xl/worksheets/s${index}.xml`,
    `<worksheet ${MAIN}><sheetData>${Array.isArray(rows) ? rowsXml(rows) : rows}</sheetData><mergeCells>${merged.map((ref) => `<mergeCell ref="${ref}"/>`).join("")}</mergeCells></worksheet>`,
  ]);
  const parts = {
    "[Content_Types].xml": `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"><Override PartName="/xl/workbook.xml" ContentType="${TYPES}.sheet.main+xml"/><Override PartName="/xl/styles.xml" ContentType="${TYPES}.styles+xml"/></Types>`,
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${each((name, at) => `<sheet name="${name}" sheetId="${at + 1}" state="${hidden.includes(name) ? "hidden" : "visible"}" r:id="r${at}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="s" Type="${RELATIONS}/styles" Target="styles.xml"/>${each((_, at) => `<Relationship Id="r${at}" Type="${RELATIONS}/worksheet" Target="worksheets/s${at}.xml"/>`)}</Relationships>`,
    "xl/styles.xml": `<styleSheet ${MAIN}><numFmts>${FORMATS.map((code, at) => `<numFmt numFmtId="${164 + at}" formatCode="${code}"/>`).join("")}</numFmts><cellXfs>${FORMATS.map((_, at) => `<xf numFmtId="${164 + at}"/>`).join("")}</cellXfs></styleSheet>`,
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
    ["Tam", { number: 46118, format: "d-mmm" }],
  ];
  const { characters, warnings } = await party(workbook({ Party: rows }));
  expect(characters[0].maxHp).toBeNull();
  expect(warnings).toContain('Tam: "6-Apr" under "HP" was not understood.');
});

test("a cell is read as the sheet shows it", async () => {
  const rows = [
    ["Name", "Incarnum", "HP", "Con"],
    ["Tam", { number: 1, format: "0%" }, { number: 46118, format: "m/d" }, 14],
    ["Ida", { number: 0.58, format: "0%" }, 20, { number: 2, format: "+0;-0;0" }],
  ];
  expect((await party(workbook({ Party: rows }))).characters).toMatchObject([
    { incarnum: 100, hp: 4, maxHp: 6 },
    { incarnum: 58, abilities: { con: 14 } },
  ]);
});

test("a hidden tab is never read, though it has more columns", async () => {
  const tabs = {
    Old: [
      ["Name", "Class", "HP"],
      ["Tam", "Rogue 1", 9],
    ],
    Now: [
      ["Name", "HP"],
      ["Tam", 30],
    ],
  };
  expect((await party(workbook(tabs, { hidden: ["Old"] }))).characters).toMatchObject([{ maxHp: 30 }]);
});

test.each([
  [
    "down",
    ["A1:C1", "C3:C4"],
    [["Our party"], ["Name", "Class", "Level"], ["Tam", "Rogue", 5], ["Ida", "Monk"], ["Odo", "Bard", 2]],
  ],
  [
    "across",
    ["B3:C3"],
    [
      ["Name", "Tam", "Ida", "Odo"],
      ["Class", "Rogue", "Monk", "Bard"],
      ["Level", 5, "", 2],
    ],
  ],
])("a level merged %s the party is each one's", async (_, merged, rows) => {
  const { characters } = await party(workbook({ Party: rows }, { merged }));
  expect(characters.map(({ name, classes }) => `${name} ${classes[0].level}`)).toEqual(["Tam 5", "Ida 5", "Odo 2"]);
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
