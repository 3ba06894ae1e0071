import { conformed } from "@/lib/campaign/characters/conform";
import type { Character } from "@/lib/campaign/schema/character";
import { NO_TOGGLES } from "@/lib/rules/incarnum/soul";
import { maxIncarnumFor } from "@/lib/rules/pack/evaluate";
import { rulesOf } from "@/lib/rules/pack/pack";
import type { Subject } from "./outlook";

/** The character as adopting these rules would leave them, at the start of a day at the table. */
export function subjectUnder(
  given: Character,
  { settings, rules, rested }: Omit<Subject, "character"> & { rested: boolean },
): Subject {
  const house = rulesOf({ settings, rules });
  const present = { ...given, away: false, foesMet: [] };
  const character = rested ? restored(present, maxIncarnumFor(given, house)) : present;
  return { character: conformed(character, house).state, settings, rules };
}

function restored(character: Character, maxIncarnum: number): Character {
  const hitDice = Object.fromEntries(
    Object.entries(character.hitDice).map(([die, { max }]) => [die, { max, left: max }]),
  );
  return {
    ...character,
    maxIncarnum,
    incarnum: maxIncarnum,
    possessed: false,
    exhaustion: 0,
    hitDice,
    toggles: NO_TOGGLES,
  };
}
