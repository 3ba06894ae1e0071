import { MAX_WARNINGS } from "./limits";
import { shorten } from "./text";

/** Tells the preview of something that was guessed, changed or skipped. */
export type Warn = (message: string) => void;

/** Runs a reader, and keeps each of its warnings once. */
export function collectWarnings<T>(read: (warn: Warn) => T): { result: T; warnings: string[] } {
  const seen = new Set<string>();
  const result = read((message) => seen.add(message));
  const warnings = [...seen].slice(0, MAX_WARNINGS);
  if (seen.size > MAX_WARNINGS) warnings.push(`There are ${seen.size - MAX_WARNINGS} more warnings like these.`);
  return { result, warnings };
}

export function warnAbout(name: string, warn: Warn): Warn {
  const subject = shorten(name) || "Unnamed";
  return (message) => warn(`${subject}: ${message}`);
}
