import { findSpell } from "@/lib/campaign/characters/spells";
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
  concentration?: boolean;
}

/** Where to look up what a file does not say of a spell. */
export interface SpellSources {
  edition: Edition;
  /** The campaign's own list. */
  spells: readonly { name: string; level: number }[];
}

/** Each spell once, by level and then by name. Those whose level nobody knows are kept apart, to be asked about. */
export function toFavourites(
  spells: readonly KnownSpell[],
  sources: SpellSources,
  warn: Warn,
): { favourites: Favourite[]; unlevelled: Omit<Favourite, "level">[] } {
  const byKey = new Map<string, KnownSpell>();
  for (const spell of spells) {
    // Importers mark the 2014 printing of a spell with this suffix.
    const name = fitName(spell.name.replace(/\(legacy\)/i, ""), warn);
    if (name !== "" && !byKey.has(spellKey(name))) byKey.set(spellKey(name), { ...spell, name });
  }
  const kept = fitList([...byKey.values()], LIMITS.favourites, "spells", warn).map((spell) => lookUp(spell, sources));
  const unlevelled = kept.filter(({ level }) => level === undefined);
  for (const { name } of unlevelled) {
    warn(`The spell ${quote(name)} has no level from 0 to 9. Without one, it is left out.`);
  }
  const favourites = kept.filter((spell): spell is Favourite => spell.level !== undefined);
  return { favourites: favourites.sort((a, b) => a.level - b.level || a.name.localeCompare(b.name, "en")), unlevelled };
}

function lookUp({ name, radiant, concentration, ...given }: KnownSpell, { edition, spells }: SpellSources): KnownSpell {
  const srd = findSrdSpell(name, edition);
  const level = spellLevel.safeParse(given.level).data ?? (findSpell(spells, name) ?? srd)?.level;
  // Files also list a summon's or a rider's radiance, so the SRD has the last word on its own spells.
  const isRadianceNews = !srd && srdRadiance(name, edition) === "never" && (radiant ?? "never") !== "never";
  return {
    name,
    ...(level !== undefined && { level }),
    ...(isRadianceNews && { radiant }),
    ...(!srd && concentration !== undefined && { concentration }),
  };
}
