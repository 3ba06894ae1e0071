import type { System } from "@/lib/campaign/schema/character";
import { termsOf } from "@/lib/chronicle/terms";
import { atTheTable } from "./at-the-table";
import { COEXISTENCE } from "./coexistence";
import { corruptionSections } from "./corruption";
import { INCARNUM_FEATURES } from "./incarnum-features";
import { INCARNUM_LOSSES } from "./incarnum-losses";
import type { Section } from "./section";

/** The licence fixes this wording. */
export const SRD_CREDITS: string[] = [
  'This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by Wizards of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.',
  'This work includes material from the System Reference Document 5.2 ("SRD 5.2") by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2 is licensed under the Creative Commons Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.',
];

/** The rules page for a campaign that plays these systems. */
export function rulebookFor(systems: System[]): Section[] {
  const incarnum = systems.includes("incarnum");
  const corruption = systems.includes("corruption");
  const { dm } = termsOf({ systems });
  return [
    ...(incarnum ? [...INCARNUM_LOSSES, ...INCARNUM_FEATURES] : []),
    ...(corruption ? corruptionSections(dm) : []),
    ...(incarnum && corruption ? [COEXISTENCE] : []),
    atTheTable(dm, incarnum),
  ];
}
