import type { Character } from "@/lib/campaign/schema/character";
import type { Habits } from "@/lib/chronicle/habits";
import type { Day } from "@/lib/forecast/day";
import { ownDayAt, type Pace, type SharedDay, sharedDayAt } from "@/lib/forecast/pace";
import type { Member } from "@/lib/forecast/party";
import { isEnough, ownDayPlayed, sharedDayPlayed } from "@/lib/forecast/played";
import { isOn } from "@/lib/rules/pack/features";
import type { HouseRules } from "@/lib/rules/pack/pack";
import { reachesOthers } from "@/lib/rules/pack/uses";

export type OwnChanges = Partial<
  Pick<Day, "spells" | "holy" | "hitDice" | "pushing" | "tags"> & Pick<Character, "bears">
>;

/** By the characters' ids. */
export type PartyHabits = Partial<Record<string, Habits>>;

/** A pace, and only what the DM has changed in it, so that the rest follows the party as it levels. */
export interface Assumptions {
  pace: Pace | "played";
  shared: Partial<SharedDay>;
  own: Partial<Record<string, OwnChanges>>;
}

export function daysUnder(
  { pace, shared: changes, own }: Assumptions,
  party: readonly Character[],
  rules: HouseRules,
  habits: PartyHabits = {},
): { shared: SharedDay; members: Member[] } {
  const measured = pace === "played" ? party.map(({ id }) => habits[id]).filter(isEnough) : [];
  // Someone too new to have habits is guessed at.
  const guess = pace === "played" ? "normal" : pace;
  const given = { ...(measured.length > 0 ? sharedDayPlayed(measured) : sharedDayAt(guess, party, rules)), ...changes };
  const shared = {
    ...given,
    foes: given.foes.filter(({ type }) => isOn("vileFoe", rules) && rules.vileTypes.includes(type)),
  };
  const members = party.map((character) => {
    const { bears = character.bears, ...changed } = own[character.id] ?? {};
    const theirs = measured.find((each) => each === habits[character.id]);
    const usual = theirs ? ownDayPlayed(theirs, shared, rules) : ownDayAt(guess, character, shared, rules);
    const day = { ...usual, ...(changed.spells && { rarerSpells: [] }), ...changed };
    // An Assault with an empty amount is still being typed.
    const assaults = day.assaults.filter(({ amount }) => String(amount).trim() !== "");
    return {
      character: { ...character, bears },
      day: { ...day, assaults, holy: Math.min(day.holy, day.spells.length) },
    };
  });
  if (!rules.triggers.some((trigger) => trigger.when !== "tapped" && reachesOthers(trigger)))
    return { shared, members };
  return { shared, members: members.map((each) => ({ ...each, others: members.filter((other) => other !== each) })) };
}
