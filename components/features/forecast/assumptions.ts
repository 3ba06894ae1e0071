import type { Character } from "@/lib/campaign/schema/character";
import type { Day } from "@/lib/forecast/day";
import { ownDayAt, type Pace, type SharedDay, sharedDayAt } from "@/lib/forecast/pace";
import type { Member } from "@/lib/forecast/party";
import { isOn } from "@/lib/rules/pack/features";
import type { HouseRules } from "@/lib/rules/pack/pack";
import { reachesOthers } from "@/lib/rules/pack/uses";

export type OwnChanges = Partial<
  Pick<Day, "spells" | "holy" | "hitDice" | "pushing" | "tags"> & Pick<Character, "bears">
>;

/** A pace, and only what the DM has changed in it, so that the rest follows the party as it levels. */
export interface Assumptions {
  pace: Pace;
  days: number;
  rested: boolean;
  shared: Partial<SharedDay>;
  own: Partial<Record<string, OwnChanges>>;
}

export function daysUnder(
  { pace, shared: changes, own }: Assumptions,
  party: readonly Character[],
  rules: HouseRules,
): { shared: SharedDay; members: Member[] } {
  const given = { ...sharedDayAt(pace, party, rules), ...changes };
  const shared = {
    ...given,
    foes: given.foes.filter(({ type }) => isOn("vileFoe", rules) && rules.vileTypes.includes(type)),
  };
  const members = party.map((character) => {
    const { bears = character.bears, ...changed } = own[character.id] ?? {};
    const day = { ...ownDayAt(pace, character, shared, rules), ...changed };
    // An Assault whose amount has been rubbed out is still being typed.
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
