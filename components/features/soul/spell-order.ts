import { slotsOf } from "@/lib/campaign/characters/slots";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import type { Rulings } from "@/lib/rules/pack/rulings";

interface Listed {
  level: number;
  /** In lower case. */
  classes: readonly string[];
}

/** The caster's classes first, then the levels that they can reach, and cantrips after those. Ties keep their order. */
export function likeliestFirst<Spell extends Listed>(
  spells: readonly Spell[],
  caster: Pick<OwnCharacter, "classes">,
  edition: Rulings["edition"],
): Spell[] {
  const own = caster.classes.map(({ name }) => name.trim().toLowerCase());
  const reach = Math.max(0, ...slotsOf(caster, edition).map(({ level }) => level));
  const rank = ({ level, classes }: Listed): number =>
    (classes.some((name) => own.includes(name)) ? 0 : 3) + (level === 0 ? 1 : level > reach ? 2 : 0);
  return spells.toSorted((a, b) => rank(a) - rank(b) || a.level - b.level);
}
