import type { EntryView, OwnCharacter } from "@/lib/campaign/schema/view";

export const STEPS = ["cast", "drain", "undo", "done"] as const;
export type Step = (typeof STEPS)[number];

/** Read from the log, so that it survives a reload and follows a visitor who finds another way. */
export function stepOf(hero: OwnCharacter, entries: readonly EntryView[]): Step {
  const hers = entries.flatMap(({ events }) => events).filter(({ who }) => who?.id === hero.id);
  if (hero.status === "possessed") return "undo";
  if (hero.status !== "active" || hers.some(({ type }) => type === "possessed")) return "done";
  return hers.some(({ type }) => type === "cast") ? "drain" : "cast";
}
