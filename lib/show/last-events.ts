import { hasTrait } from "@/lib/campaign/event-traits";
import type { EntryView, View } from "@/lib/campaign/schema/view";
import { storyOf } from "@/lib/words/story";
import { briefLine, grouped, summariesOf } from "@/lib/words/summary";

export interface Line {
  key: string;
  names: string;
  text: string;
  grave: boolean;
}

const LINES = 3;
const MOST_KEPT = LINES - 1;

/** Those to whom the very same thing happened share a line, and the gravest comes first. */
function linesOf(entry: EntryView, view: View): (Line & { ids: string[] })[] {
  return grouped(summariesOf(entry, view.settings), briefLine)
    .map((summary) => {
      const { names, ids, grave } = summary;
      return { key: `${entry.version} ${ids[0]}`, names, text: briefLine(summary), grave, ids };
    })
    .sort((a, b) => Number(b.grave) - Number(a.grave));
}

/**
 * The board's last lines, newest first. A grave event keeps its line while later play passes, since it may have been revealed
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
