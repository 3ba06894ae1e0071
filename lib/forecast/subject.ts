import { conformed } from "@/lib/campaign/characters/conform";
import type { Character } from "@/lib/campaign/schema/character";
import { NO_TOGGLES } from "@/lib/rules/incarnum/soul";
import { maxIncarnumFor } from "@/lib/rules/pack/evaluate";
import { rulesOf } from "@/lib/rules/pack/pack";
import type { Companion, Subject } from "./outlook";

/** The character as adopting these rules would leave them, at the start of a day at the table. */
export function subjectUnder(
  given: Character,
  {
    settings,
    rules,
    tags,
    rested,
    topUp,
  }: Omit<Subject, "character" | "others"> & { rested: boolean; topUp?: boolean },
  others: readonly Companion[] = [],
): Subject {
  const house = rulesOf({ settings, rules });
  function ready(who: Character): Character {
    const present = { ...who, away: false, foesMet: [] };
    return conformed(rested ? restored(present, maxIncarnumFor(who, house)) : present, house, topUp).state;
  }
  const party = others.map(({ character, day }) => ({ character: ready(character), day }));
  return { character: ready(given), settings, rules, tags, others: party };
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
