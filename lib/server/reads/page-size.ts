import "server-only";
import { jsonBytes } from "@/lib/campaign/command-budget";
import { LIMITS } from "@/lib/campaign/limits";
import type { EntryView } from "@/lib/campaign/schema/view";

/** A page of the log ends before it passes this, unless it has only one entry. Vercel will send 4.5 MB. */
export const PAGE_BYTES = 1_000_000;

/** An earlier release stored edits of any size, with whole lists as text. Such an entry's longest texts are cut short. */
export function fitted(entry: EntryView): { entry: EntryView; bytes: number } {
  let [shown, bytes] = [entry, jsonBytes(entry)];
  for (let most: number = LIMITS.prose; bytes > LIMITS.entryBytes && most >= LIMITS.name; most >>= 1) {
    const cut = (_: string, value: unknown): unknown =>
      typeof value === "string" && value.length > most ? `${value.slice(0, most).toWellFormed()}…` : value;
    shown = JSON.parse(JSON.stringify(entry, cut));
    bytes = jsonBytes(shown);
  }
  return { entry: shown, bytes };
}
