import { LIMITS } from "@/lib/campaign/limits";
import type { Favourite } from "@/lib/campaign/schema/character";
import { spellLevel } from "@/lib/campaign/schema/fields";
import { type Radiance, spellKey, srdRadiance } from "@/lib/rules/incarnum/holy";
import { type Edition, findSrdSpell } from "@/lib/srd/spells";
import { fitList, fitName } from "./fit";
import { quote } from "./text";
import type { Warn } from "./warnings";

/** A spell as a file gives it. */
export interface KnownSpell {
  name: string;
  level?: number;
  radiant?: Radiance;
}

/** Each of `ways` lists the damage types that one way of casting the spell deals. */
export function radianceOf(ways: readonly (readonly string[])[]): Radiance {
  const radiant = ways.filter((types) => types.includes("radiant"));
  if (radiant.length === 0) return "never";
  return radiant.length === ways.length ? "always" : "conditional";
}

/** Each spell once, by level and then by name. */
export function toFavourites(spells: readonly KnownSpell[], edition: Edition, warn: Warn): Favourite[] {
  const favourites = new Map<string, Favourite>();
  for (const spell of spells) {
    // Importers mark the 2014 printing of a spell with this suffix.
    const name = fitName(spell.name.replace(/\(legacy\)/i, ""), warn);
    if (name === "" || favourites.has(spellKey(name))) continue;
    const srd = findSrdSpell(name, edition);
    const level = spellLevel.safeParse(spell.level).data ?? srd?.level;
    if (level === undefined) {
      warn(`The spell ${quote(name)} has no level from 0 to 9, so it was skipped.`);
      continue;
    }
    // Files also list a summon's or a rider's radiance, so the SRD has the last word on its own spells.
    const isNews = !srd && srdRadiance(name, edition) === "never" && (spell.radiant ?? "never") !== "never";
    favourites.set(spellKey(name), isNews ? { name, level, radiant: spell.radiant } : { name, level });
  }
  const kept = fitList([...favourites.values()], LIMITS.favourites, "spells", warn);
  return kept.sort((a, b) => a.level - b.level || a.name.localeCompare(b.name, "en"));
}
