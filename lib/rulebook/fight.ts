import type { Settings } from "@/lib/campaign/schema/settings";
import { ruling, srd } from "./clauses";
import type { Section } from "./section";

const CONCENTRATION: Section = {
  id: "concentration",
  title: "Concentration",
  clauses: [
    ruling(
      "The app keeps the spell you are concentrating on when you cast it by name. If no list knows the spell, you are asked once.",
      "concentration",
    ),
    srd(
      "Each time you take damage, make a Constitution save against DC 10 or half the damage, whichever is higher. The 2024 rules stop at DC 30.",
      "edition",
    ),
    ruling("Damage that temporary HP soak up still counts. War Caster is not automatic: switch advantage on."),
    ruling(
      "It ends when you fail that save, cast another such spell, drop to 0 HP, die, are Possessed or take a long rest, or when you say so. The app counts no minutes.",
    ),
    ruling("The old spell ends as the new one begins, so your own Bless is gone before the new spell's Strain save."),
    ruling(
      "Bless and Bane switch their toggle on for the targets you name, and off when they end, unless another caster holds the same spell on them.",
    ),
    ruling("If A Taste of Darkness keeps you standing, you keep the spell and owe the save for that hit."),
  ],
};

const SLOTS: Section = {
  id: "slots",
  title: "Spell slots",
  clauses: [
    ruling(
      "Your slots follow from your classes, and a cast spends one of its level. You can cast without one, as for a ritual or a scroll, and set the count by hand.",
      "slots",
    ),
    srd("A long rest gives back every slot, and a short rest your pact slots."),
    ruling("A pact slot is spent before another of the same level, since it comes back sooner."),
    ruling("With no slot left you are warned, not stopped. The cast goes off and Strains, and the log notes it."),
  ],
};

/** Only what the table has switched on. */
export function fightSections({ concentration, slots }: Settings): Section[] {
  return [...(concentration ? [CONCENTRATION] : []), ...(slots ? [SLOTS] : [])];
}
