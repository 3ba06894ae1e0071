import type { KnownSpell } from "../favourites";
import { radianceOf, radianceOfTypes } from "../radiance";
import { quote, withoutTags } from "../text";
import type { Warn } from "../warnings";
import type { BeyondCharacter, BeyondClass } from "./schema";

/** A name proves nothing: Sculpt Spells and Beast Spells give none. */
const NAMED_FOR_SPELLS = /\bspells$/i;
/** These only lengthen the list that spells are chosen from. */
const ONLY_OFFERS = /^(signature|expanded|additional \w+) spells$/i;
const SUBCLASS_SPELLS = /\b(domain|oath|circle) spells$/i;
const SAYS_PREPARED = /<table|always (have|prepared)/i;
/** Every subclass of these has such spells, whatever its features are called. */
const ALWAYS_GIVEN_SPELLS = ["Cleric", "Paladin"];

export function readSpells(character: BeyondCharacter, warn: Warn): KnownSpell[] {
  const { classSpells, spells } = character;
  const prepared = classSpells.flatMap((list) => list.alwaysPreparedSpells);
  const entries = [...classSpells.flatMap((list) => list.spells), ...prepared, ...Object.values(spells).flat()];
  const listed = entries.map(({ definition: { name, level, concentration, description, modifiers } }) => {
    const damage = modifiers.filter(({ type }) => type === "damage");
    const types = damage.map(({ subType }) => subType);
    // A note on the radiant type means that it is an alternative.
    const isNoted = damage.some(({ subType, restriction }) => subType === "radiant" && restriction !== "");
    const radiant = isNoted
      ? radianceOf(
          types.map((type) => [type]),
          description,
        )
      : radianceOfTypes(types, description);
    return { name, level, radiant, concentration };
  });
  if (prepared.length > 0) return listed;
  const granting = new Set(spells.class.map(({ componentId }) => componentId));
  return [...listed, ...character.classes.flatMap((entry) => alwaysPrepared(entry, granting, warn))];
}

/** D&D Beyond's own file leaves out a domain's or an oath's spells, and names them only in the feature's description. */
function alwaysPrepared(entry: BeyondClass, granting: ReadonlySet<number | undefined>, warn: Warn): KnownSpell[] {
  const { level = 1, definition, subclassDefinition: subclass } = entry;
  const all = [...entry.classFeatures.map((feature) => feature.definition), ...subclass.classFeatures];
  const features = all.filter(
    ({ name, description }) =>
      NAMED_FOR_SPELLS.test(name) &&
      !ONLY_OFFERS.test(name) &&
      (SUBCLASS_SPELLS.test(name) || SAYS_PREPARED.test(description)),
  );
  const owed = features.filter(({ id = -1, requiredLevel = 1 }) => requiredLevel <= level && !granting.has(id));
  const names = owed.flatMap(({ description }) => spellsInTable(description, level));
  const isUnnamed = features.length === 0 && subclass.name !== "" && ALWAYS_GIVEN_SPELLS.includes(definition.name);
  if (names.length === 0 && (owed.length > 0 || isUnnamed)) {
    const whose = quote(subclass.name || definition.name);
    warn(`The file leaves out the always-prepared spells of ${whose}. Pin them from the spell picker.`);
  }
  return names.map((name) => ({ name }));
}

/** The spells in the rows up to a class level. Several tables are a choice, as of a druid's land, which we cannot see. */
function spellsInTable(html: string, level: number): string[] {
  if (html.split(/<table/i).length !== 2) return [];
  const rows = html.split(/<tr\b/i).map((row) =>
    row
      .split(/(?=<t[dh]\b)/i)
      .slice(1)
      .map(withoutTags),
  );
  if (rows.some(([heading = ""]) => /^spell level$/i.test(heading))) return [];
  return rows
    .filter(([from = ""]) => Number.parseInt(from, 10) <= level)
    .flatMap(([, names = ""]) => names.split(",").map((name) => name.replace(/\*/g, "").trim()))
    .map((name) => name.replace(/(?<=^|\s)(?!(?:of|and|from|with|the|to)\s)\p{Ll}/gu, (first) => first.toUpperCase()));
}
