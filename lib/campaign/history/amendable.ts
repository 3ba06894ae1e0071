import type { Amendment } from "../schema/amendment";
import type { Event, Play, Subject } from "../schema/entry";

/** The commands that can be amended, and what may change in each. */
const AMENDABLE = new Map<unknown, (keyof Amendment)[]>([
  ["cast", ["characterId", "level", "spell", "radiant", "waived", "holy", "fumbled", "save", "targetIds"]],
  ["answerSave", ["save"]],
  ["narrativeLoss", ["characterIds", "amount"]],
  ["assault", ["characterIds", "amount", "damage"]],
  ["adjustIncarnum", ["characterIds", "by"]],
  ["damage", ["characterId", "amount"]],
  ["heal", ["characterId", "amount"]],
  ["setTempHp", ["characterId", "amount"]],
  ["markCorruption", ["characterId", "marks"]],
]);

/** The present values of what can be amended in a play, or null if nothing can. */
export function amendableIn({ command }: Pick<Play, "command">): Amendment | null {
  // An Assault's `save` is the DM's DC, and not a saver's choices, so each command names its own fields.
  const fields = AMENDABLE.get(command.type)?.filter((field) => command[field] !== undefined);
  return fields ? Object.fromEntries(fields.map((field) => [field, command[field]])) : null;
}

/** Whoever made the play's own saving throw, as against one that a trigger asked for. */
export function saverIn(events: readonly Event[]): Subject | undefined {
  return events.find(({ type, trigger }) => type === "save" && !trigger)?.who;
}
