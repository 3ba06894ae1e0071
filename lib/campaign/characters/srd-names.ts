import { spellKey } from "@/lib/rules/incarnum/holy";
import { type Edition, findSrdSpell, srdSpells } from "@/lib/srd/spells";
import type { Lore } from "./spells";

const SRD_NAMES = new Map([...srdSpells("2014"), ...srdSpells("2024")].map(({ name }) => [spellKey(name), name]));

/** The SRD's own spelling of a spell in either edition, if it has one. */
export function srdName(name: string): string | undefined {
  return SRD_NAMES.get(spellKey(name));
}

/** A spell that only the other edition's SRD has is taken as that one gives it. */
export function srdLore(name: string, edition: Edition): Lore | undefined {
  const spell = findSrdSpell(name, edition) ?? findSrdSpell(name, edition === "2014" ? "2024" : "2014");
  return spell && { concentration: spell.concentration };
}
