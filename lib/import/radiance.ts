import type { Radiance } from "@/lib/rules/incarnum/holy";
import { withoutTags, wordsOf } from "./text";

const DAMAGE_TYPES = [
  ...["acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic"],
  ...["piercing", "poison", "psychic", "radiant", "slashing", "thunder"],
];

const AMOUNT = String.raw`(?:\d*d?\d+ )?`;
const TYPE = `${AMOUNT}(?:${DAMAGE_TYPES.join("|")})(?: damage)?`;
const RADIANT = `${AMOUNT}radiant(?: damage)?`;
const ASIDE = String.raw`(?: \([^()]{0,80}\))?`;

/** "Cold or radiant", "radiant, necrotic, or cold", "radiant damage (if you are good) or 3d8 necrotic". */
const AS_A_CHOICE = new RegExp(
  `${TYPE}${ASIDE} ?,? or ${RADIANT}|${RADIANT}(?: ?, ${TYPE}){0,12}${ASIDE} ?,? or ${TYPE}`,
  "i",
);
/** "4d6 fire damage and 4d6 radiant damage", "radiant + cold". */
const TOGETHER = new RegExp(`${TYPE} ?(?:and|plus|[+&]) ?${RADIANT}|${RADIANT} ?(?:and|plus|[+&]) ?${TYPE}`, "i");

export function damageTypesIn(text: string): string[] {
  return wordsOf(text).filter((word) => DAMAGE_TYPES.includes(word));
}

/** Each of `ways` lists the damage types that one way of casting the spell deals. */
export function radianceOf(ways: readonly (readonly string[])[], description = ""): Radiance {
  const radiant = ways.filter((types) => types.includes("radiant"));
  if (radiant.length === 0) return "never";
  return radiant.length === ways.length && !AS_A_CHOICE.test(withoutTags(description)) ? "always" : "conditional";
}

/**
 * For a file that lists types without saying how they combine. Unless the words say "and", they are taken for a choice:
 * then the caster is asked, where a wrong "always" would make the spell free for good.
 */
export function radianceOfTypes(types: readonly string[], description: string): Radiance {
  const ways = TOGETHER.test(withoutTags(description)) ? [types] : types.map((type) => [type]);
  return radianceOf(ways, description);
}
