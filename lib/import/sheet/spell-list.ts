import { spellLevel } from "@/lib/campaign/schema/fields";
import type { CampaignSpell } from "@/lib/campaign/schema/library";
import type { SpellsPreview } from "@/lib/protocol/previews";
import { type Radiance, spellKey, srdRadiance } from "@/lib/rules/incarnum/holy";
import { type Edition, findSrdSpell } from "@/lib/srd/spells";
import { wrongFile } from "../file";
import { fitName } from "../fit";
import { damageTypesIn, radianceOfTypes } from "../radiance";
import { quote, wordsOf } from "../text";
import { type Warn, warnAbout } from "../warnings";
import { type CellReader, cellReader, parseWhole, parseYesNo } from "./cells";
import { type Row, readTable, type Tab, type Table } from "./table";

const SPELL_HEADERS = {
  name: ["spell name", "name of spell", "spell", "name", "spells", "title"],
  level: ["spell level", "level", "lvl", "lv", "spell lvl", "slot level", "base level", "circle", "tier"],
  school: ["school", "spell school", "school of magic", "magic school"],
  radiant: ["radiant", "radiant damage", "is radiant", "deals radiant", "deals radiant damage", "radiant dmg"],
  damage: ["damage type", "damage types", "dmg type", "damage", "damage/effect", "dmg"],
  holy: ["holy", "is holy", "holy spell"],
  corruption: ["marks corruption", "mark corruption", "corruption", "corruption mark", "corrupts", "corrupting"],
  concentration: ["concentration", "conc", "needs concentration", "requires concentration"],
  duration: ["duration"],
  /** Only to tell a party sheet from a spell list. */
  party: ["con", "constitution", "hp", "max hp", "hit points"],
};

const SRD_SAYS: Record<Radiance, string> = { always: "always", conditional: "only sometimes", never: "never" };

type SpellField = keyof typeof SPELL_HEADERS;

type ListedSpell = Omit<CampaignSpell, "level"> & { level?: number };

/** A DM's own spells, one to a row. Of two rows with one name, the first counts. */
export function readSpellList(tabs: readonly Tab[], edition: Edition, warn: Warn): Omit<SpellsPreview, "warnings"> {
  const table = readTable(tabs, SPELL_HEADERS, warn);
  if (!table) {
    throw wrongFile('A spell list needs a header row with a "Name" column, such as: Name, Level, School, Radiant.');
  }
  if (table.columns.party && !table.columns.school) throw wrongFile("This looks like a party, not a spell list.");

  const spells = new Map<string, ListedSpell>();
  for (const row of table.rows) {
    const spell = readRow(row, table.columns, edition, warnAbout(row.name, warn));
    if (spell.name === "") warn(`${row.place} has no name, so it was skipped.`);
    else if (spells.has(spellKey(spell.name))) warn(`${row.place} repeats ${quote(spell.name)}, so it was skipped.`);
    else spells.set(spellKey(spell.name), spell);
  }
  if (spells.size === 0) throw wrongFile("This list has no spells. Each row needs a name and a level from 0 to 9.");
  const all = [...spells.values()];
  return {
    spells: all.filter((spell): spell is CampaignSpell => spell.level !== undefined),
    unlevelled: all.filter((spell) => spell.level === undefined),
  };
}

function readRow(
  row: Row<SpellField>,
  columns: Table<SpellField>["columns"],
  edition: Edition,
  warn: Warn,
): ListedSpell {
  const read = cellReader(row.cells, columns, warn);
  const name = fitName(row.name, warn);
  const srd = findSrdSpell(name, edition);
  const given = read("level", parseLevel);
  const level = given ?? srd?.level;
  if (level === undefined) warn(`${row.place} has no level from 0 to 9. Without one, the spell is left out.`);
  else if (given === undefined) warn(`The SRD's level, ${level}, was used.`);

  const school = read("school", (cell) => fitName(cell, warn));
  // A Damage column is a summary, such as "Radiant (...)", and the SRD knows its own spells better.
  const radiant =
    readRadiance(row, read, edition, warn) ?? (srd ? undefined : radianceOfDamage(row.cells.damage ?? ""));
  // A "no" is not kept: as the DM's ruling it would overrule the school, the name and the damage.
  const holy = read("holy", parseYesNo);
  const marksCorruption = read("corruption", parseYesNo);
  const concentration = read("concentration", parseConcentration) ?? parseConcentration(row.cells.duration ?? "");
  return {
    name,
    ...(level !== undefined && { level }),
    ...(school && { school }),
    ...(radiant && { radiant }),
    ...(holy && { holy }),
    ...(marksCorruption && { marksCorruption }),
    ...(concentration !== undefined && !srd && { concentration }),
  };
}

function parseLevel(cell: string): number | undefined {
  return /^(c|cantrips?)$/i.test(cell) ? 0 : spellLevel.safeParse(parseWhole(cell)).data;
}

function parseConcentration(cell: string): boolean | undefined {
  return /^(c|conc|concentration)\b/i.test(cell) || parseYesNo(cell);
}

/** A Radiant column is the DM's word, so it may overrule the SRD, but never silently. */
function readRadiance(
  { name, cells }: Row<SpellField>,
  read: CellReader<SpellField>,
  edition: Edition,
  warn: Warn,
): Radiance | undefined {
  const written = read("radiant", parseRadiance);
  if (written === undefined || !findSrdSpell(name, edition)) return written;
  const bySrd = srdRadiance(name, edition);
  if (bySrd === "conditional" && written === "always" && !/^always$/i.test(cells.radiant ?? "")) {
    warn('It is radiant only when its caster says so, as in the SRD. Write "always" to overrule that.');
    return "conditional";
  }
  if (bySrd !== written) warn(`The list overrules the SRD, where it is ${SRD_SAYS[bySrd]} radiant.`);
  return written;
}

function parseRadiance(cell: string): Radiance | undefined {
  const answer = parseYesNo(cell);
  if (answer === true || /^(always|radiant)$/i.test(cell)) return "always";
  if (answer === false || /^never$/i.test(cell)) return "never";
  return /^(conditional(ly)?|sometimes|maybe|optional|choice|depends|varies)$/i.test(cell) ? "conditional" : undefined;
}

/** D&D Beyond's lists write "Radiant (...)" for a spell with other types too, and do not say how they combine. */
function radianceOfDamage(cell: string): Radiance | undefined {
  if (!wordsOf(cell).includes("radiant")) return undefined;
  return /\.\.\.|…/.test(cell) ? "conditional" : radianceOfTypes(damageTypesIn(cell), cell);
}
