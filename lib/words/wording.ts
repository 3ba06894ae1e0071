import type { EntryView } from "@/lib/campaign/schema/view";
import { summariesOf } from "./summary";
import { isolated, type Systems } from "./terms";

/** The whole entry as plain text, for screen readers and search. */
export function describeEntry(entry: EntryView, settings: Systems): string {
  return summariesOf(entry, settings)
    .map(({ who, working }) => `${who ? `${isolated(who.name)}: ` : ""}${working.join(". ")}.`)
    .join(" ");
}
