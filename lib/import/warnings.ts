import { MAX_WARNINGS } from "./limits";
import { shorten } from "./text";

/** Tells the preview of something that was guessed, changed or skipped. With `ifNew`, an update is not affected. */
export type Warn = (message: string, when?: "ifNew") => void;

// What the readers of D&D Beyond, Foundry and Roll20 share.
export const NO_CLASS = "The file has no class, so there are no Hit Dice.";
export const NO_MAX_HP = "The file has no maximum HP, so hit points are not tracked.";
export const STAT_BLOCK = "This is an NPC's stat block.";

/** Each warning once, and not too many. */
export function fewWarnings(all: Iterable<string>): string[] {
  const seen = new Set(all);
  const warnings = [...seen].slice(0, MAX_WARNINGS);
  if (seen.size > MAX_WARNINGS) warnings.push(`There are ${seen.size - MAX_WARNINGS} more warnings like these.`);
  return warnings;
}

/** Runs a reader. `ifNew` are those of its warnings that hold only for a new character. */
export function collectWarnings<T>(read: (warn: Warn) => T): { result: T; warnings: string[]; ifNew: string[] } {
  const [always, ifNew] = [new Set<string>(), new Set<string>()];
  const result = read((message, when) => (when ? ifNew : always).add(message));
  return { result, warnings: fewWarnings(always), ifNew: fewWarnings(ifNew) };
}

/** Reads one character, who keeps the warnings that depend on whether they are new. */
export function keepingIfNew<T extends { ifNew?: string[] }>(warn: Warn, read: (warn: Warn) => T): T {
  const { result, warnings, ifNew } = collectWarnings(read);
  for (const warning of warnings) warn(warning);
  return { ...result, ifNew: [...(result.ifNew ?? []), ...ifNew] };
}

export function warnAbout(name: string, warn: Warn): Warn {
  const subject = shorten(name) || "Unnamed";
  return (message, when) => warn(`${subject}: ${message}`, when);
}
