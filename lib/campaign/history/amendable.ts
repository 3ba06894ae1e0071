import type { Amendment } from "../schema/amendment";
import type { Event, Play, Subject } from "../schema/entry";

/** The commands that can be amended, and what may change in each. */
const AMENDABLE = new Map<unknown, (keyof Amendment)[]>([
  ["cast", ["characterId", "level", "spell", "radiant", "waived", "holy", "fumbled", "tags", "save", "targetIds"]],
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
  if (Array.isArray(command.answered)) return command.answered.length > 0 ? { saves: command.answered } : null;
  // An Assault's `save` is the DM's DC, and not a saver's choices, so each command names its own fields.
  const fields = AMENDABLE.get(command.type)?.filter((field) => command[field] !== undefined);
  return fields ? Object.fromEntries(fields.map((field) => [field, command[field]])) : null;
}

/** The play's own saving throws, as against those that a trigger asked for. */
export function savesIn<Told extends Pick<Event, "trigger"> & { type: string }>(
  events: readonly Told[],
): Extract<Told, { type: "save" }>[] {
  return events.filter((event): event is Extract<Told, { type: "save" }> => event.type === "save" && !event.trigger);
}

/** Whoever may amend the play as their own save. One that answered everyone's is the DM's. */
export function saverIn({ command }: Pick<Play, "command">, events: readonly Event[]): Subject | undefined {
  return command.type === "answerAllSaves" ? undefined : savesIn(events)[0]?.who;
}
