import { type Caster, findClass } from "@/lib/campaign/characters/classes";
import { wordsOf } from "./text";

/** The subclasses that give spell slots to a class that has none. */
const CASTING_SUBCLASSES: Record<string, RegExp> = {
  Fighter: /\b(eldritch knight|ek)\b/,
  Rogue: /\barcane trickster\b/,
};

const CASTER_WORDS: Record<string, Caster> = {
  full: "full",
  half: "half",
  artificer: "half",
  third: "third",
  pact: "pact",
};

/** A spell slot progression as Foundry and Roll20 name it. */
export function casterNamed(word: string): Caster | undefined {
  return Object.hasOwn(CASTER_WORDS, word) ? CASTER_WORDS[word] : undefined;
}

export function classOfCastingSubclass(text: string): string | undefined {
  const words = wordsOf(text).join(" ");
  return Object.keys(CASTING_SUBCLASSES).find((name) => CASTING_SUBCLASSES[name]?.test(words));
}

/** How a class casts, where its name alone does not say: it is homebrew, or it casts through its subclass. */
export function unusualCaster(className: string, subclass: string, stated?: Caster): Caster | undefined {
  const known = findClass(className);
  if (!known) return stated;
  if (known.caster !== "none") return undefined;
  return stated ?? (CASTING_SUBCLASSES[known.name]?.test(wordsOf(subclass).join(" ")) ? "third" : undefined);
}
