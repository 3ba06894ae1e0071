import type { Rulings } from "@/lib/rules/pack/rulings";
import { spellKey } from "./holy";
import { half } from "./soul";

/** Half the damage, and at least 10. The 2024 rules stop at 30. */
export function concentrationDc(damage: number, { edition }: Rulings): number {
  const dc = Math.max(10, half(damage));
  return edition === "2024" ? Math.min(30, dc) : dc;
}

/** The save toggle that a spell holds on its targets, if it is Bless or Bane. */
export function toggleOf(spell: string): "bless" | "bane" | null {
  const key = spellKey(spell);
  return key === "bless" || key === "bane" ? key : null;
}

/** A few spells stop needing Concentration in a high enough slot. */
export function concentratesAt(
  spell: { concentration: boolean; noConcentrationFrom?: number },
  level: number,
): boolean {
  return spell.concentration && level < (spell.noConcentrationFrom ?? Number.POSITIVE_INFINITY);
}

/** These took Concentration in the 2014 books, and reached an SRD only in 2024. */
const OUTSIDE_THE_2014_SRD = [
  ...["Aura of Life", "Dragon's Breath", "Ensnaring Strike", "Hex", "Mind Spike", "Phantasmal Force"],
  ...["Searing Smite", "Tsunami"],
].map(spellKey);

/** The answer that a caster is offered for a spell outside their edition's SRD, if there is a usual one. */
export function usualConcentration(spell: string, edition: Rulings["edition"]): true | undefined {
  return (edition === "2014" && OUTSIDE_THE_2014_SRD.includes(spellKey(spell))) || undefined;
}
