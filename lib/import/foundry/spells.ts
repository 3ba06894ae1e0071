import type { KnownSpell } from "../favourites";
import { radianceOf } from "../radiance";
import { changesOf } from "./effects";
import type { Item } from "./schema";

export function spellsOf(items: readonly Item[]): KnownSpell[] {
  return items
    .filter(({ type }) => type === "spell")
    .map((item) => ({
      name: item.name,
      level: item.system.level,
      radiant: radianceOf(waysToDamage(item), item.system.description.value),
      concentration: needsConcentration(item),
    }));
}

/** A flag before dnd5e 3.0, and one of a list of properties since. */
function needsConcentration({ system: { components, properties } }: Item): boolean | undefined {
  return properties.length > 0 ? properties.includes("concentration") : components.concentration;
}

/** Before dnd5e 4.0 a spell had one list of [formula, type]. Since then it has activities, whose parts offer types. */
function waysToDamage({ system, effects }: Item): string[][] {
  const activities = system.activities.flatMap(({ damage: { parts } }) => {
    const certain = parts.flatMap(({ types }) => (types.length === 1 ? types : []));
    const choices = parts.flatMap(({ types }) => (types.length > 1 ? types : []));
    return choices.length === 0 || certain.includes("radiant") ? [certain] : choices.map((type) => [type]);
  });
  const ways = [system.damage.parts.map(([, type = ""]) => type), ...activities].filter((types) => types.some(Boolean));
  if (ways.length > 0) return ways;
  // A spell that adds its damage to weapon hits does so through an effect.
  const riders = effects.flatMap(changesOf).filter(({ key }) => key.includes("damage"));
  return riders.some(({ value }) => /radiant/i.test(value)) ? [["radiant"]] : [];
}
