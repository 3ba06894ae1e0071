import { type ClassLevels, findClass, proficiencyBonus } from "@/lib/campaign/classes";
import { sum } from "@/lib/dice/dice";
import { MAGICS } from "@/lib/rules/corruption/track";
import { ABILITIES, type Ability, modifier, sidesOf } from "@/lib/rules/incarnum/soul";
import { ABILITY_NAMES, type DicePool, type Draft, eachAbility, totalLevel } from "../draft";
import type { KnownSpell } from "../favourites";
import { wrongFile } from "../file";
import { quote, wordsOf } from "../text";
import { type Warn, warnAbout } from "../warnings";
import { type CellReader, cellReader, parseOutOf, parseWhole, parseYesNo } from "./cells";
import { readClasses } from "./class-cell";
import { PARTY_HEADERS, type PartyField, PLAYER_HEADERS } from "./party-headers";
import { type Row, readTable, type Table } from "./table";

type Read = CellReader<PartyField>;
type Columns = Table<PartyField>["columns"];

const CORRUPTION_FIELDS = ["name", "integrity", "void", "magic"];
const HP_FIELDS = ["maxHp", "hp", "currentHp"] as const;

/** One character for each named row of a party sheet. */
export function readParty(text: string, warn: Warn): Draft[] {
  const table = readTable(text, { ...PARTY_HEADERS, school: ["school"] }, warn);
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
  warnOfMissingColumns(columns, warn);
  return rows.map((row) => readRow(row, columns, warnAbout(row.name, warn)));
}

function hasScoreColumn(columns: Columns, ability: Ability): boolean {
  return Boolean(columns[ability] ?? columns[`${ability}Modifier`]);
}

function warnOfMissingColumns(columns: Columns, warn: Warn): void {
  if (PLAYER_HEADERS.includes(wordsOf(columns.name ?? "").join(" "))) {
    warn("No column names the characters, so the players' names were used.");
  }
  // A sheet for Corruption alone is not missing anything.
  const fields = Object.keys(columns);
  if (fields.length > 1 && fields.every((field) => CORRUPTION_FIELDS.includes(field))) return;
  const missing = ABILITIES.filter((ability) => !hasScoreColumn(columns, ability));
  if (missing.length > 0) warn(`There is no column for ${missing.join(", ").toUpperCase()}, so 10 was used.`);
  if (!columns.class) warn("There is no Class column, so no Hit Dice or save proficiencies follow from one.");
  else if (!columns.proficientSaves && !(columns.conSave && columns.wisSave)) {
    warn("Saves that the sheet does not give follow from the first class, with no feats or items.");
  }
  if (!HP_FIELDS.some((field) => columns[field])) warn("There is no HP column, so hit points are not tracked.");
}

function readRow({ name, cells }: Row<PartyField>, columns: Columns, warn: Warn): Draft {
  const read = cellReader(cells, columns, warn);
  const levels = [...(read("level", parseLevels) ?? []), ...(read("secondLevel", parseLevels) ?? [])];
  const classCell = [cells.class, cells.secondClass].filter((cell) => cell && parseYesNo(cell) === undefined).join("/");
  const classes = classCell ? readClasses(classCell, levels, warn) : [];
  if (columns.class && !classCell) warn("No class is given.");
  const level = totalLevel(classes) || sum(levels);
  const abilities = readScores(read, columns, warn);
  const hitPoints = readHitPoints(read, warn);
  if (hitPoints.maxHp === undefined && HP_FIELDS.some((field) => columns[field])) {
    warn("No HP is given, so hit points are not tracked.");
  }
  return {
    name,
    classes,
    hitDice: spendHitDice(readHitDice(read, classes, level, warn), read),
    abilities,
    saves: readSaves(read, abilities, classes, level),
    ...hitPoints,
    exhaustion: read("exhaustion", parseOutOf)?.value,
    incarnum: read("incarnum", parseOutOf)?.value,
    integrity: read("integrity", parseOutOf)?.value,
    void: read("void", parseOutOf)?.value,
    magic: read("magic", (cell) => MAGICS.find((magic) => magic === cell.toLowerCase())),
    spells: read("spells", parseSpells) ?? [],
  };
}

/** "7", or "5/2" for two classes. */
function parseLevels(cell: string): number[] | undefined {
  const whole = parseWhole(cell);
  const levels = whole === undefined ? cell.split(/[/|+;,&]/, 20).map(parseWhole) : [whole];
  return levels.every((level) => level !== undefined) ? levels : undefined;
}

function readScores(read: Read, columns: Columns, warn: Warn): Record<Ability, number> {
  const written = eachAbility((ability) => read(ability, parseScore));
  const numbers = Object.values(written).filter((value) => value !== undefined);
  // Nobody has 5 or less in every ability, or 0 in one and nothing above 10.
  const areModifiers = Math.max(...numbers) <= (Math.min(...numbers) <= 0 ? 10 : 5);
  return eachAbility((ability) => {
    const score = written[ability];
    if (score !== undefined && !areModifiers) return score;
    const bonus = score ?? read(`${ability}Modifier`, parseWhole);
    if (bonus !== undefined) warn("Abilities are given as modifiers, so each score is a guess: +3 became 16.");
    else if (hasScoreColumn(columns, ability)) warn(`No ${ability.toUpperCase()} score is given, so 10 was used.`);
    return 10 + 2 * (bonus ?? 0);
  });
}

/** A score may come with its modifier, on either side: "16 (+3)", "16/+3" or "+3 (16)". */
function parseScore(cell: string): number | undefined {
  const pair = /^(\d+)[\s/]+[+−-]\d+$|^[+−-]\d+\s*\((\d+)\)$/.exec(cell);
  return parseWhole(pair?.[1] ?? pair?.[2] ?? cell);
}

function readSaves(
  read: Read,
  scores: Record<Ability, number>,
  classes: readonly ClassLevels[],
  level: number,
): Record<Ability, number> {
  const proficient = read("proficientSaves", parseAbilities) ?? findClass(classes[0]?.name ?? "")?.saves ?? [];
  return eachAbility((ability) => {
    // A save column holds the bonus, or a tick for proficiency.
    const given = read(`${ability}Save`, (cell) => parseWhole(cell) ?? parseYesNo(cell));
    if (typeof given === "number") return given;
    const isProficient = given ?? proficient.includes(ability);
    return modifier(scores[ability]) + (isProficient ? proficiencyBonus([{ name: "", level }]) : 0);
  });
}

function parseAbilities(cell: string): Ability[] | undefined {
  const words = wordsOf(cell);
  const named = ABILITIES.filter((ability) => words.includes(ability) || words.includes(ABILITY_NAMES[ability]));
  return named.length > 0 ? named : undefined;
}

/** A plain "HP" column is the maximum, unless another column already is. */
function readHitPoints(read: Read, warn: Warn): Pick<Draft, "maxHp" | "hp"> {
  const [max, plain, current] = HP_FIELDS.map((field) => read(field, parseOutOf));
  const maxHp = max?.outOf ?? max?.value ?? plain?.outOf ?? current?.outOf ?? plain?.value;
  if (maxHp === undefined && current) warn("Only current HP is given, so it was taken as the maximum too.");
  return { maxHp: maxHp ?? current?.value, hp: (current ?? plain ?? max)?.value };
}

function readHitDice(read: Read, classes: readonly ClassLevels[], level: number, warn: Warn): DicePool[] {
  const derived = classes.flatMap(({ name, level: count }) => {
    const die = findClass(name)?.die;
    return die ? [{ sides: sidesOf(die), count, spent: 0 }] : [];
  });
  const unknown = classes.filter(({ name }) => !findClass(name));
  const written = read("hitDice", (cell) => parseHitDice(cell, derived, Math.max(1, level)));
  if (!written || written === derived) {
    for (const { name } of unknown) warn(`${quote(name)} is not a known class, so it adds no Hit Dice.`);
  }
  if (classes[0] && unknown.includes(classes[0]))
    warn(`The save proficiencies of ${quote(classes[0].name)} are unknown.`);
  return written ?? derived;
}

/** "5d10 + 2d8" stands as written. A bare "d8" or "8" names the die for the levels that no known class covers. */
function parseHitDice(cell: string, derived: DicePool[], level: number): DicePool[] | undefined {
  const dice = [...cell.slice(0, 200).matchAll(/(?:\b(\d+) ?[x×]? ?)?d ?(\d+)/gi)].map(([, count, sides]) => ({
    sides: Number(sides),
    count: Number(count ?? 0),
    spent: 0,
  }));
  // Character sheets print "1d8" for a die a level, whatever the level.
  const isPerLevel = dice.every(({ count }) => count <= 1) && dice.length < level;
  if (dice.length > 0 && dice.every(({ count }) => count > 0) && !isPerLevel) return dice;

  const number = parseWhole(cell);
  const sizes = number === undefined ? dice.map(({ sides }) => sides) : [number];
  const uncovered = level - sum(derived.map(({ count }) => count));
  const fresh = sizes.filter((size) => !derived.some(({ sides }) => sides === size));
  if (sizes.length === 0) return undefined;
  if (uncovered <= 0 && (fresh.length === 0 || number === level)) return derived;
  const sides = fresh[0] ?? sizes[0] ?? 0;
  if (fresh.length > 1 || (number !== undefined && (uncovered <= 0 || ![6, 8, 10, 12].includes(number)))) {
    return undefined;
  }
  if (uncovered > 0) return [...derived, { sides, count: uncovered, spent: 0 }];
  return sizes.length === 1 ? [{ sides, count: level, spent: 0 }] : undefined;
}

/** A sheet gives only a count, so the largest dice are taken to be the spent ones. */
function spendHitDice(pools: readonly DicePool[], read: Read): DicePool[] {
  const total = sum(pools.map(({ count }) => count));
  let owed = read("hitDiceSpent", parseOutOf)?.value ?? total - (read("hitDiceLeft", parseOutOf)?.value ?? total);
  return pools
    .toSorted((a, b) => b.sides - a.sides)
    .map((pool) => {
      const spent = Math.max(0, Math.min(pool.count, owed));
      owed -= spent;
      return { ...pool, spent };
    });
}

/** "Bless, Moonbeam", with a level after any spell that the SRD lacks: "Moon Lance (2)" or "Moon Lance*2". */
function parseSpells(cell: string): KnownSpell[] {
  return cell.split(/[,;|\n]/).map((entry) => {
    const level = /[(*](\d)\)?$/.exec(entry.trim());
    return level ? { name: entry.trim().slice(0, level.index), level: Number(level[1]) } : { name: entry };
  });
}
