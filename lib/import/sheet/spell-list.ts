import { spellLevel } from "@/lib/campaign/schema/fields";
import type { CampaignSpell } from "@/lib/campaign/schema/library";
import { type Radiance, spellKey } from "@/lib/rules/incarnum/holy";
import { findSrdSpell } from "@/lib/srd/spells";
import { wrongFile } from "../file";
import { fitName } from "../fit";
import { quote, wordsOf } from "../text";
import { type Warn, warnAbout } from "../warnings";
import { cellReader, parseWhole, parseYesNo } from "./cells";
import { type Row, readTable, type Table } from "./table";

const SPELL_HEADERS = {
  name: ["spell name", "name of spell", "spell", "name", "spells", "title"],
  level: ["spell level", "level", "lvl", "lv", "spell lvl", "slot level", "base level", "circle", "tier"],
  school: ["school", "spell school", "school of magic", "magic school"],
  radiant: ["radiant", "radiant damage", "is radiant", "deals radiant", "deals radiant damage", "radiant dmg"],
  damage: ["damage type", "damage types", "dmg type", "damage", "damage/effect", "dmg"],
  holy: ["holy", "is holy", "holy spell"],
  corruption: ["marks corruption", "mark corruption", "corruption", "corruption mark", "corrupts", "corrupting"],
  /** Only to tell a party sheet from a spell list. */
  party: ["con", "constitution", "hp", "max hp", "hit points"],
};

type SpellField = keyof typeof SPELL_HEADERS;

/** A DM's own spells, one to a row. Of two rows with one name, the first counts. */
export function readSpellList(text: string, warn: Warn): CampaignSpell[] {
  const table = readTable(text, SPELL_HEADERS, warn);
  if (!table) {
    throw wrongFile('A spell list needs a header row with a "Name" column, such as: Name, Level, School, Radiant.');
  }
  if (table.columns.party && !table.columns.school) throw wrongFile("This looks like a party, not a spell list.");

  const spells = new Map<string, CampaignSpell>();
  for (const row of table.rows) {
    const spell = readRow(row, table.columns, warnAbout(row.name, warn));
    if (!spell) continue;
    if (spells.has(spellKey(spell.name))) warn(`${row.place} repeats ${quote(spell.name)}, so it was skipped.`);
    else spells.set(spellKey(spell.name), spell);
  }
  if (spells.size === 0) throw wrongFile("This list has no spells. Each row needs a name and a level from 0 to 9.");
  return [...spells.values()];
}

function readRow(row: Row<SpellField>, columns: Table<SpellField>["columns"], warn: Warn): CampaignSpell | null {
  const read = cellReader(row.cells, columns, warn);
  const name = fitName(row.name, warn);
  const given = read("level", parseLevel);
  const level = given ?? (findSrdSpell(name, "2014") ?? findSrdSpell(name, "2024"))?.level;
  if (name === "" || level === undefined) {
    warn(`${row.place} has no name or no level from 0 to 9, so it was skipped.`);
    return null;
  }
  if (given === undefined) warn(`The SRD's level, ${level}, was used.`);

  const school = read("school", (cell) => fitName(cell, warn));
  const radiant = read("radiant", parseRadiance) ?? radianceOfDamage(row.cells.damage ?? "");
  // A "no" is not kept: as the DM's ruling it would overrule the school, the name and the damage.
  const holy = read("holy", parseYesNo);
  const marksCorruption = read("corruption", parseYesNo);
  return {
    name,
    level,
    ...(school && { school }),
    ...(radiant && { radiant }),
    ...(holy && { holy }),
    ...(marksCorruption && { marksCorruption }),
  };
}

function parseLevel(cell: string): number | undefined {
  return /^(c|cantrips?)$/i.test(cell) ? 0 : spellLevel.safeParse(parseWhole(cell)).data;
}

function parseRadiance(cell: string): Radiance | undefined {
  const answer = parseYesNo(cell);
  if (answer === true || /^(always|radiant)$/i.test(cell)) return "always";
  if (answer === false || /^never$/i.test(cell)) return "never";
  return /^(conditional(ly)?|sometimes|maybe|optional|choice|depends|varies)$/i.test(cell) ? "conditional" : undefined;
}

/** "4d6 fire + 4d6 radiant" always is, and "radiant or necrotic" only sometimes. */
function radianceOfDamage(cell: string): Radiance | undefined {
  const words = wordsOf(cell);
  if (!words.includes("radiant")) return undefined;
  return words.includes("or") ? "conditional" : "always";
}
