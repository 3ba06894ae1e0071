import { type SpellFacts, spellKey, srdRadiance } from "@/lib/rules/incarnum/holy";
import type { Character } from "./schema/character";
import type { CampaignSpell } from "./schema/library";
import type { Settings } from "./schema/settings";

export interface KnownSpell extends SpellFacts {
  marksCorruption: boolean;
  /** Whether the DM has it on the campaign's list. */
  listed: boolean;
  /** What this caster last said about a conditionally radiant spell. */
  answer: boolean | undefined;
}

export function findSpell<Spell extends { name: string }>(spells: readonly Spell[], name: string): Spell | undefined {
  const key = spellKey(name);
  return spells.find((spell) => spellKey(spell.name) === key);
}

/** The DM's list outranks the player's favourite, which outranks a guess from the name. */
export function knownSpell(
  name: string,
  caster: Pick<Character, "favourites" | "radiantAnswers">,
  campaignSpells: readonly CampaignSpell[],
  { edition }: Settings,
): KnownSpell {
  const listed = findSpell(campaignSpells, name);
  return {
    name: listed?.name ?? name,
    school: listed?.school,
    holy: listed?.holy,
    radiant: listed?.radiant ?? findSpell(caster.favourites, name)?.radiant ?? srdRadiance(name, edition),
    marksCorruption: listed?.marksCorruption ?? false,
    listed: listed !== undefined,
    answer: caster.radiantAnswers.find(({ spell }) => spellKey(spell) === spellKey(name))?.radiant,
  };
}
