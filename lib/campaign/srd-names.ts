import { spellKey } from "@/lib/rules/incarnum/holy";
import { srdSpells } from "@/lib/srd/spells";

const SRD_NAMES = new Map([...srdSpells("2014"), ...srdSpells("2024")].map(({ name }) => [spellKey(name), name]));

/** The SRD's own spelling of a spell in either edition, if it has one. */
export function srdName(name: string): string | undefined {
  return SRD_NAMES.get(spellKey(name));
}
