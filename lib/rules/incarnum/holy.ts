import type { HouseRules } from "@/lib/rules/pack/pack";
import { BOOK_NAMES } from "./book-names";

export const HOLY_REASONS = ["radiant", "name", "moon", "ruling"] as const;
export type HolyReason = (typeof HOLY_REASONS)[number];

/** "conditional" is radiant by the caster's alignment or choice. */
export type Radiance = "always" | "conditional" | "never";

/** Anything left out is judged from the name. */
export interface SpellFacts {
  name: string;
  radiant?: Radiance;
  school?: string;
  /** The DM's word, which wins over everything else. */
  holy?: boolean;
}

function letters(name: string): string {
  const lower = name.normalize("NFKD").toLowerCase();
  return lower.replace(/[^\p{L}\p{N}]/gu, "") || lower.trim();
}

const SRD_KEYS = new Map(Object.entries(BOOK_NAMES).map(([book, srd]) => [letters(book), letters(srd)]));

/** Spell names match whatever their case, spacing, accents or punctuation, and by the books' name or the SRD's. */
export function spellKey(name: string): string {
  const key = letters(name);
  return SRD_KEYS.get(key) ?? key;
}

// Facts from SRD 5.1 and 5.2 (CC-BY-4.0, credited in docs/rules.md). They differ only on Conjure Celestial.
const ALWAYS_RADIANT = new Set(
  [
    "Sacred Flame",
    "Starry Wisp",
    "Divine Favor",
    "Divine Smite",
    "Guiding Bolt",
    "Branding Smite",
    "Shining Smite",
    "Moonbeam",
    "Guardian of Faith",
    "Flame Strike",
    "Sunbeam",
    "Sunburst",
  ].map(spellKey),
);
const SOMETIMES_RADIANT = new Set(["Spirit Guardians", "Forbiddance"].map(spellKey));

export function srdRadiance(name: string, edition: "2014" | "2024"): Radiance {
  const key = spellKey(name);
  if (ALWAYS_RADIANT.has(key) || (edition === "2024" && key === "conjurecelestial")) return "always";
  return SOMETIMES_RADIANT.has(key) ? "conditional" : "never";
}

/** Whole words only, and every non-letter ends a word: "Holy-Fire" has one, "Unholy" and "Divination" do not. */
export function holyWord(name: string, holyWords: readonly string[]): string | undefined {
  const padded = ` ${words(name).join(" ")} `;
  return holyWords.find((word) => padded.includes(` ${words(word).join(" ")} `));
}

export function isMoonSchool(school: string): boolean {
  return /^(school of )?(the )?moon( school)?$/.test(words(school).join(" "));
}

export function moonSpellsIn<Spell extends SpellFacts>(spells: readonly Spell[]): Spell[] {
  return spells.filter(({ school }) => isMoonSchool(school ?? ""));
}

function words(text: string): string[] {
  return (
    text
      .normalize("NFKC")
      .toLowerCase()
      .match(/\p{L}[\p{L}\p{M}]*/gu) ?? []
  );
}

/** Why a spell is Holy, or null. A conditional spell is radiant unless the caster has said otherwise. */
export function holyReason(spell: SpellFacts, rules: HouseRules, castRadiant = true): HolyReason | null {
  if (spell.holy !== undefined) return spell.holy ? "ruling" : null;
  const radiant = spell.radiant ?? srdRadiance(spell.name, rules.edition);
  if (rules.holyRadiant && (radiant === "always" || (radiant === "conditional" && castRadiant))) return "radiant";
  if (holyWord(spell.name, rules.holyWords)) return "name";
  return isMoonSchool(spell.school ?? "") ? "moon" : null;
}
