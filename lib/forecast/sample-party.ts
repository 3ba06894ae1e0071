import { type Caster, hitDiceOf, savesOf } from "@/lib/campaign/characters/classes";
import { newCharacter } from "@/lib/campaign/characters/sheet";
import type { Character } from "@/lib/campaign/schema/character";
import { AUTHORS_RULES } from "@/lib/campaign/state";
import type { Ability } from "@/lib/rules/fifth-edition";

interface Sample {
  name: string;
  className: string;
  caster?: Caster;
  scores: Partial<Record<Ability, number>>;
  spells?: string[];
}

/** One of each kind of caster. The cleric and the paladin know some Holy spells. */
const SAMPLES: Sample[] = [
  { name: "Isolde", className: "Wizard", scores: { int: 18 } },
  {
    name: "Cael",
    className: "Cleric",
    scores: { wis: 18 },
    spells: ["Guiding Bolt", "Bless", "Cure Wounds", "Command"],
  },
  { name: "Vex", className: "Warlock", scores: { cha: 18 } },
  { name: "Maren", className: "Paladin", scores: { str: 18, cha: 16 }, spells: ["Divine Favor", "Bless", "Heroism"] },
  { name: "Brak", className: "Fighter", caster: "third", scores: { str: 18, int: 14 } },
  { name: "Pell", className: "Rogue", scores: { dex: 18 } },
];

export function sampleParty(level: number): Character[] {
  return SAMPLES.map(({ name, className, caster, scores, spells = [] }, order) => {
    const classes = [{ name: className, level, ...(caster && { caster }) }];
    const abilities = { str: 10, dex: 12, con: 14, int: 10, wis: 12, cha: 10, ...scores };
    const favourites = spells.map((spell) => ({ name: spell, level: 1 }));
    const sheet = {
      name,
      classes,
      abilities,
      saves: savesOf(classes, abilities),
      hitDice: hitDiceOf(classes),
      favourites,
    };
    return newCharacter(name, order, sheet, AUTHORS_RULES);
  });
}
