import { whyCannotAct } from "./characters/status";
import type { Character } from "./schema/character";
import type { CommandOf } from "./schema/commands";

/** A long rest for a named few does not turn the day, unless it says so. */
export function turnsTheDay(rest: CommandOf<"longRest">, party: readonly Character[]): boolean {
  const { newDay, characterIds, except = [] } = rest;
  const sleeps = ({ id }: Character): boolean => !!characterIds?.includes(id) && !except.includes(id);
  return newDay ?? (!characterIds || party.every((each) => sleeps(each) || whyCannotAct(each)));
}
