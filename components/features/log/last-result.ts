import type { EntryView, EventView } from "@/lib/campaign/schema/view";
import { logOf } from "@/lib/words/story";

/** These show as a prompt or a badge, or change nothing, so they are nobody's result. */
const NO_RESULT: EventView["type"][] = [
  "arrived",
  "saveOwed",
  "whisperOffered",
  "asked",
  "dismissed",
  "placed",
  "seat",
  "urged",
  "restDone",
  "heldBy",
  "portrait",
  "readAloud",
  "mutationDescribed",
  "undone",
];

export function isResultFor({ events }: EntryView, characterId: string): boolean {
  return events.some(({ who, type }) => who?.id === characterId && !NO_RESULT.includes(type));
}

/** A character's last result, or the entry that took one of theirs back. Another's amendment leaves it in place. */
export function lastResultFor(entries: readonly EntryView[], characterId: string): EntryView | undefined {
  const log = logOf(entries);
  const results = new Set(log.flatMap((entry) => (isResultFor(entry, characterId) ? entry.version : [])));
  return log.findLast(({ version, undoes }) => results.has(version) || (undoes && results.has(undoes)));
}
