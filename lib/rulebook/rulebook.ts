import type { RuledTable } from "@/lib/campaign/characters/status";
import { DEFAULT_SETTINGS } from "@/lib/campaign/state";
import { NO_PACK, rulesOf } from "@/lib/rules/pack/pack";
import { termsOf } from "@/lib/words/terms";
import { atTheTable } from "./at-the-table";
import { coexistence } from "./coexistence";
import { corruptionSections } from "./corruption";
import { withoutFeatures } from "./features-off";
import { fightSections } from "./fight";
import { houseSections } from "./house-rules";
import { incarnumFeatures } from "./incarnum-features";
import { incarnumLosses } from "./incarnum-losses";
import type { Section } from "./section";
import { moonSections, wordsSections } from "./world";

/** The licence fixes this wording. */
export const SRD_CREDITS: string[] = [
  'This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by Wizards of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.',
  'This work includes material from the System Reference Document 5.2 ("SRD 5.2") by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2 is licensed under the Creative Commons Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.',
];

/** The rules page of a table, with its own numbers, triggers and tables. Leave its secrets out first. */
export function rulebookFor(table: RuledTable): Section[] {
  const { settings, spells = [] } = table;
  const numbers = rulesOf(table);
  const incarnum = settings.systems.includes("incarnum");
  const corruption = settings.systems.includes("corruption");
  const { dm } = termsOf(settings);
  return [
    ...wordsSections(table.rules),
    ...houseSections(table.rules, settings),
    ...(incarnum
      ? withoutFeatures(
          [...incarnumLosses(numbers, moonSections(spells)), ...incarnumFeatures(numbers), ...fightSections(settings)],
          numbers.off,
        )
      : []),
    ...(corruption ? corruptionSections(numbers, dm) : []),
    ...(incarnum && corruption ? [coexistence(numbers)] : []),
    atTheTable(dm, incarnum),
  ];
}

/** The author's rules with everything switched on, for a reader who has no campaign. */
export const WHOLE_GAME: RuledTable = {
  settings: { ...DEFAULT_SETTINGS, systems: ["incarnum", "corruption"], concentration: true, slots: true },
  rules: NO_PACK,
};
