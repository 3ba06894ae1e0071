import { sum } from "@/lib/dice/dice";
import { MAGICS } from "@/lib/rules/corruption/kinds";
import { ABILITIES } from "@/lib/rules/fifth-edition";
import { unusualCaster } from "../caster";
import { type Draft, eachAbility, hasGuessedLevel, totalLevel, type WrittenIncarnum } from "../draft";
import type { KnownSpell } from "../favourites";
import { wrongFile } from "../file";
import { quote, wordsOf } from "../text";
import { keepingIfNew, type Warn, warnAbout } from "../warnings";
import { cellReader, parseOutOf, parseWhole, parseYesNo } from "./cells";
import { readClasses } from "./class-cell";
import { readHitDice } from "./hit-dice";
import { hasScoreColumn, readSaves, readScores, SCORE_AND_MODIFIER } from "./party-abilities";
import { type Cells, type Columns, PARTY_HEADERS, type PartyField, PLAYER_HEADERS, type Read } from "./party-headers";
import { type Row, readTable, type Tab } from "./table";

const CORRUPTION_FIELDS = ["name", "integrity", "void", "magic"];
const HP_FIELDS = ["maxHp", "hp", "currentHp"] as const;
/** These make their own sense of brackets. */
const TEXT_FIELDS = ["name", "class", "secondClass", "subclass", "hitDice", "spells"];

/** "38 (+5 temp)". */
const TEMP_HP_NOTE = /\(\+?(\d+) ?(?:temp|temporary|thp)\b[^()\d]*\)$/i;

/** One character for each named row of a party sheet. */
export function readParty(tabs: readonly Tab[], warn: Warn): Draft[] {
  const table = readTable(tabs, { ...PARTY_HEADERS, school: ["school"] }, warn);
  if (!table) {
    throw wrongFile(
      'This is neither a character file nor a party sheet. A sheet needs a header row with a "Name" column, such as: Name, Class, Level, Con, Wis, HP.',
    );
  }
  const { columns, rows } = table;
  if (columns.school && !columns.con && !HP_FIELDS.some((field) => columns[field])) {
    throw wrongFile("This looks like a spell list, not a party. The DM imports it with the campaign's spells.");
  }
  if (rows.length === 0) throw wrongFile("This sheet has a header row but no characters under it.");
  warnOfMissingColumns(columns, (message) => warn(message, "ifNew"));
  return rows.map((row) => keepingIfNew(warn, (own) => readRow(row, columns, warnAbout(row.name, own))));
}

function warnOfMissingColumns(columns: Columns, warn: Warn): void {
  if (PLAYER_HEADERS.includes(wordsOf(columns.name ?? "").join(" "))) {
    warn("No column names the characters, so the players' names were used.");
  }
  // A sheet for Corruption alone is not missing anything.
  const fields = Object.keys(columns);
  if (fields.length > 1 && fields.every((field) => CORRUPTION_FIELDS.includes(field))) return;
  const missing = ABILITIES.filter((ability) => !hasScoreColumn(columns, ability));
  if (missing.length > 0)
    warn(`There is no column for ${missing.join(", ").toUpperCase()}, so a new character has 10.`);
  if (!columns.class) warn("There is no Class column, so no Hit Dice or save proficiencies follow from one.");
  else if (!columns.proficientSaves && !(columns.conSave && columns.wisSave)) {
    warn("Saves that the sheet does not give follow from the first class, with no feats or items.");
  }
  if (!HP_FIELDS.some((field) => columns[field])) warn("There is no HP column, so hit points are not tracked.");
}

function readRow({ name, cells }: Row<PartyField>, columns: Columns, warn: Warn): Draft {
  const read = cellReader(cells, columns, warn);
  warnOfNumbersInNotes(cells, columns, warn);
  const levels = [...(read("level", parseLevels) ?? []), ...(read("secondLevel", parseLevels) ?? [])];
  const classCell = [cells.class, cells.secondClass].filter((cell) => cell && parseYesNo(cell) === undefined).join("/");
  const classes = (classCell ? readClasses(classCell, levels, warn) : []).map((entry) => ({
    ...entry,
    caster: unusualCaster(entry.name, `${classCell} ${cells.subclass ?? ""}`),
  }));
  if (columns.class && !classCell) warn("No class is given.", "ifNew");
  const level = totalLevel(classes) || sum(levels);
  const { scores, modifiers } = readScores(read, cells, columns, warn);
  const abilities = eachAbility((ability) => scores[ability] ?? 10);
  const { isMaxStated, ...hitPoints } = readHitPoints(read, cells, warn);
  if (hitPoints.maxHp === undefined && HP_FIELDS.some((field) => columns[field])) {
    warn("No HP is given, so hit points are not tracked.", "ifNew");
  }
  // "1d8" may mean a die for each level, so it needs a level that is sure.
  const isLevelSure = level > 0 && (!hasGuessedLevel(classes) || levels.length > 0);
  return {
    name,
    classes,
    hitDice: readHitDice(read, classes, level, warn),
    abilities,
    saves: readSaves(read, abilities, classes, level),
    ...hitPoints,
    exhaustion: read("exhaustion", parseOutOf)?.value,
    incarnum: readIncarnum(read),
    integrity: read("integrity", parseOutOf)?.value,
    void: read("void", parseOutOf)?.value,
    magic: read("magic", (cell) => MAGICS.find((magic) => magic === cell.toLowerCase())),
    spells: read("spells", parseSpells) ?? [],
    stated: {
      abilities: ABILITIES.filter((ability) => scores[ability] !== undefined && !modifiers.includes(ability)),
      modifiers,
      // A tick for proficiency gives a bonus only together with a score, so an update works that out anew.
      saves: ABILITIES.filter((ability) => parseWhole(cells[`${ability}Save`] ?? "") !== undefined),
      hitDice: /\d ?d ?\d/i.test(cells.hitDice ?? "") && (isLevelSure || !/\b1 ?d/i.test(cells.hitDice ?? "")),
      maxHp: isMaxStated,
      level: levels.length > 0 ? sum(levels) : undefined,
    },
  };
}

/** In "20 (38)" or "100 (61 left)", the number in brackets may be the one that was meant. */
function warnOfNumbersInNotes(cells: Cells, columns: Columns, warn: Warn): void {
  for (const [field, cell] of Object.entries(cells) as [PartyField, string][]) {
    const note = /\([^()\d]*\d[^()]*\)/.exec(cell)?.[0];
    if (!note || TEXT_FIELDS.includes(field)) continue;
    const isScore = ABILITIES.some((ability) => ability === field) && SCORE_AND_MODIFIER.test(cell);
    const isTempHp = HP_FIELDS.some((each) => each === field) && TEMP_HP_NOTE.test(cell);
    if (!isScore && !isTempHp) warn(`${quote(note)} under ${quote(columns[field] ?? field)} was not used.`);
  }
}

/** "7", or "5/2" for two classes. */
function parseLevels(cell: string): number[] | undefined {
  const whole = parseWhole(cell);
  const levels = whole === undefined ? cell.split(/[/|+;,&]/, 20).map(parseWhole) : [whole];
  return levels.every((level) => level !== undefined) ? levels : undefined;
}

/** A plain "HP" column is the maximum, unless another column already is. */
function readHitPoints(
  read: Read,
  cells: Cells,
  warn: Warn,
): Pick<Draft, "maxHp" | "hp" | "tempHp"> & { isMaxStated: boolean } {
  const [max, plain, current] = HP_FIELDS.map((field) => read(field, parseOutOf));
  const maxHp = max?.outOf ?? max?.value ?? plain?.outOf ?? current?.outOf ?? plain?.value;
  if (maxHp === undefined && current) warn("Only current HP is given, so it was taken as the maximum too.", "ifNew");
  const lost = read("hpLost", parseWhole);
  const hp = maxHp !== undefined && lost !== undefined && !current ? maxHp - lost : (current ?? plain ?? max)?.value;
  const [noted] = HP_FIELDS.flatMap((field) => TEMP_HP_NOTE.exec(cells[field] ?? "")?.[1] ?? []).map(Number);
  return {
    maxHp: maxHp ?? current?.value,
    hp,
    tempHp: read("tempHp", parseWhole) ?? noted,
    isMaxStated: maxHp !== undefined,
  };
}

function readIncarnum(read: Read): WrittenIncarnum {
  const parsePercent = (cell: string): number | undefined => parseWhole(cell.replace(/%$/, ""));
  const plain = read("incarnum", (cell): WrittenIncarnum | undefined => {
    const [percent, pair] = cell.endsWith("%") ? [parsePercent(cell)] : [undefined, parseOutOf(cell)];
    return percent === undefined ? pair && { left: pair.value, outOf: pair.outOf } : { percent };
  });
  return {
    left: plain?.left,
    percent: plain?.percent ?? read("incarnumPercent", parsePercent),
    lost: read("incarnumLost", parseWhole),
    outOf: plain?.outOf ?? read("maxIncarnum", parseWhole),
  };
}

/** "Bless, Moonbeam", with a level after any spell that the SRD lacks: "Moon Lance (2nd)" or "Moon Lance*2". */
function parseSpells(cell: string): KnownSpell[] {
  return cell.split(/[,;|\n]/).map((written) => {
    // A bullet, a heading such as "1st:", or a mark such as "(ritual)" is no part of the name.
    const entry = written
      .trim()
      .replace(/^[-•*] +|^(cantrips?|(level |lvl )?\d(st|nd|rd|th)?([ -]level)?): */i, "")
      .replace(/\((r|c|ritual|conc|concentration)\)$/i, "")
      .trim();
    const level = /[(*](?:level |lvl )?(\d|cantrip)(?:st|nd|rd|th)?\)?$/i.exec(entry);
    return level ? { name: entry.slice(0, level.index), level: Number(level[1]) || 0 } : { name: entry };
  });
}
