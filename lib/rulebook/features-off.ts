import type { Feature } from "@/lib/rules/pack/pack";
import type { Section } from "./section";

/** The section that each feature has, and the words by which other sections mention it. */
const PLACES: Record<Feature, { id: string; mention: string }> = {
  vileFoe: { id: "vile-foe", mention: "Vile Foe" },
  mightOfTheSoul: { id: "might", mention: "Might of the Soul" },
  darkWhispers: { id: "whispers", mention: "Whisper" },
  tasteOfDarkness: { id: "taste", mention: "Taste of Darkness" },
  pushingPast: { id: "pushing-past", mention: "Pushing Past" },
};

/** The sections with no word of the features that are off. Exhaustion still kills without Pushing Past. */
export function withoutFeatures(sections: Section[], off: readonly Feature[]): Section[] {
  if (off.length === 0) return sections;
  const places = off.map((feature) => PLACES[feature]);
  const isKept = (sentence: string): boolean => !places.some(({ mention }) => sentence.includes(mention));
  return sections.flatMap((section) => {
    if (places.some(({ id }) => id === section.id)) {
      const clauses = section.clauses.filter(({ form }) => form?.includes("{lethalExhaustion}"));
      return clauses.length > 0 ? { id: "exhaustion", title: "Exhaustion", clauses } : [];
    }
    const clauses = section.clauses.flatMap((clause) => {
      const text = clause.text
        .split(/(?<=\.) /)
        .filter(isKept)
        .join(" ");
      return text ? { ...clause, text } : [];
    });
    return { ...section, clauses };
  });
}
