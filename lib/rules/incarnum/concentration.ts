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
