import { concentratesAt } from "@/lib/rules/incarnum/concentration";
import { spellKey } from "@/lib/rules/incarnum/holy";
import { type Edition, findSrdSpell, srdSpells } from "@/lib/srd/spells";
import type { Lore } from "./spells";

const SRD_NAMES = new Map([...srdSpells("2014"), ...srdSpells("2024")].map(({ name }) => [spellKey(name), name]));

/** The SRD's own spelling of a spell in either edition, if it has one. */
export function srdName(name: string): string | undefined {
  return SRD_NAMES.get(spellKey(name));
}

export function srdLore(name: string, level: number, edition: Edition): Lore | undefined {
  const spell = findSrdSpell(name, edition);
  return spell && { concentration: concentratesAt(spell, level) };
}
