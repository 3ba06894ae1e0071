import { usualConcentration } from "@/lib/rules/incarnum/concentration";
import { type SpellFacts, spellKey, srdRadiance } from "@/lib/rules/incarnum/holy";
import type { Character } from "../schema/character";
import type { CampaignSpell } from "../schema/library";
import type { Settings } from "../schema/settings";

export interface KnownSpell extends SpellFacts {
  marksCorruption: boolean;
  /** Whether the DM has it on the campaign's list. */
  listed: boolean;
  /** What this caster last said about a conditionally radiant spell. */
  answer: boolean | undefined;
  /** Undefined if neither a spell list nor the caster has said. */
  concentration: boolean | undefined;
}

export function findSpell<Spell extends { name: string }>(spells: readonly Spell[], name: string): Spell | undefined {
  const key = spellKey(name);
  return spells.find((spell) => spellKey(spell.name) === key);
}

/** What the SRD, or the tool that sent the cast, says of a spell. */
export type Lore = Pick<SpellFacts, "radiant" | "school"> & { concentration?: boolean };

/** The DM's list outranks all else, and a guess from the name comes last. */
export function knownSpell(
  name: string,
  caster: Pick<Character, "favourites" | "radiantAnswers" | "concentrationAnswers">,
  campaignSpells: readonly CampaignSpell[],
  { edition }: Settings,
  lore: Lore = {},
): KnownSpell {
  const listed = findSpell(campaignSpells, name);
  const favourite = findSpell(caster.favourites, name);
  const isAbout = ({ spell }: { spell: string }): boolean => spellKey(spell) === spellKey(name);
  return {
    name: listed?.name ?? name,
    school: listed?.school ?? lore.school,
    holy: listed?.holy,
    radiant: listed?.radiant ?? favourite?.radiant ?? lore.radiant ?? srdRadiance(name, edition),
    marksCorruption: listed?.marksCorruption ?? false,
    listed: listed !== undefined,
    answer: caster.radiantAnswers.find(isAbout)?.radiant,
    concentration:
      listed?.concentration ??
      lore.concentration ??
      caster.concentrationAnswers.find(isAbout)?.concentration ??
      favourite?.concentration ??
      usualConcentration(name, edition),
  };
}
