import { type KnownSpell, radianceOf } from "../favourites";
import { changesOf } from "./effects";
import type { Item } from "./schema";

export function spellsOf(items: readonly Item[]): KnownSpell[] {
  return items
    .filter(({ type }) => type === "spell")
    .map((item) => ({ name: item.name, level: item.system.level, radiant: radianceOf(waysToDamage(item)) }));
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
