import type { CampaignSpell } from "@/lib/campaign/schema/library";
import { moonSpellsIn } from "@/lib/rules/incarnum/holy";
import type { Pack } from "@/lib/rules/pack/pack";
import { isolated } from "@/lib/words/terms";
import type { Clause, Section } from "./section";

function sectionOf(id: string, title: string, texts: string[]): Section[] {
  const clauses = [...new Set(texts)].filter(Boolean).map((text): Clause => ({ source: "table", text }));
  return clauses.length > 0 ? [{ id, title, clauses }] : [];
}

/** The table's own words, which open its rulebook. */
export function wordsSections({ name, by, about, clauses }: Pack): Section[] {
  const prose = clauses.map(({ title, text }) => `${isolated(title)}. ${text}`);
  return sectionOf("words", name || "Our world", [by && `By ${isolated(by)}.`, about, ...prose]);
}

/** One line for each spell level. */
export function spellsByLevel(spells: readonly CampaignSpell[]): string[] {
  const levels = [...new Set(spells.map(({ level }) => level))].sort((a, b) => a - b);
  return levels.map((level) => {
    const names = spells
      .filter((spell) => spell.level === level)
      .sort((a, b) => a.name.localeCompare(b.name, "en"))
      .map(
        ({ name, holy }) => isolated(name) + (holy === undefined ? "" : holy ? " (ruled Holy)" : " (ruled not Holy)"),
      );
    return `${level === 0 ? "Cantrips" : `Level ${level}`}: ${names.join(", ")}.`;
  });
}

export function moonSections(spells: readonly CampaignSpell[]): Section[] {
  return sectionOf("moon", "The School of the Moon", spellsByLevel(moonSpellsIn(spells)));
}
