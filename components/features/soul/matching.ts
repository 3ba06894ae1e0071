import { spellKey } from "@/lib/rules/incarnum/holy";

/** Forgives case, spacing and punctuation. The whole name comes first, then names that start so. */
export function matching<Item extends { name: string }>(items: readonly Item[], query: string): Item[] {
  const key = spellKey(query);
  const rank = ({ name }: Item): number => (spellKey(name) === key ? 0 : spellKey(name).startsWith(key) ? 1 : 2);
  return items.filter(({ name }) => spellKey(name).includes(key)).sort((a, b) => rank(a) - rank(b));
}
