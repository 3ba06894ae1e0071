import { hasTrait } from "@/lib/campaign/event-traits";
import type { EntryView, View } from "@/lib/campaign/schema/view";
import { headlineOf } from "@/lib/words/headline";
import { storyOf } from "@/lib/words/story";
import { type Passage, passagesOf } from "@/lib/words/wording";

export interface Line extends Pick<Passage, "phrases" | "grave"> {
  key: string;
  names: string;
}

const LINES = 3;
const MOST_KEPT = LINES - 1;

/** Those to whom the very same thing happened share a line, and the gravest comes first. */
function linesOf(entry: EntryView, view: View): (Line & { ids: string[] })[] {
  const lines = new Map<string, Line & { ids: string[] }>();
  for (const { who, phrases, grave } of passagesOf(entry, view.settings, headlineOf)) {
    const shared = lines.get(phrases.join());
    const names = [shared?.names, who?.name].filter(Boolean).join(", ");
    const ids = [...(shared?.ids ?? []), ...(who ? [who.id] : [])];
    lines.set(phrases.join(), { key: `${entry.version} ${ids[0]}`, names, phrases, grave, ids });
  }
  return [...lines.values()].sort((a, b) => Number(b.grave) - Number(a.grave));
}

/**
 * The board's last lines, newest first. A fall keeps its line while later play passes, since it may have been revealed
 * long after it happened: a Possession for as long as it lasts, and any other until the next dawn.
 */
export function lastEvents(entries: readonly EntryView[], view: View): Line[] {
  const lines: (Line & { kept: boolean })[] = [];
  const possessed = new Set(view.characters.filter(({ status }) => status === "possessed").map(({ id }) => id));
  let today = true;
  for (const entry of storyOf(entries).reverse()) {
    const { events } = entry;
    const falls = events.filter(({ type, who }) =>
      type === "possessed" ? possessed.delete(who?.id ?? "") : today && hasTrait(type, "grave"),
    );
    today &&= !events.some(({ type }) => type === "day");
    if (lines.length >= LINES && falls.length === 0) continue;
    for (const { ids, ...line } of linesOf(entry, view)) {
      lines.push({ ...line, kept: falls.some(({ who }) => who && ids.includes(who.id)) });
    }
  }
  const kept = lines
    .slice(1)
    .filter((line) => line.kept)
    .slice(0, MOST_KEPT);
  const newest = lines.filter((line) => !kept.includes(line)).slice(0, LINES - kept.length);
  return lines.filter((line) => kept.includes(line) || newest.includes(line));
}
