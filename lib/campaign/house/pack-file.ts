import { PACK_FORMAT, type Pack } from "@/lib/rules/pack/pack";
import { RULINGS } from "@/lib/rules/pack/rulings";
import type { RuledTable } from "../characters/status";
import type { PackFile } from "../schema/pack";
import { DEFAULT_SETTINGS } from "../state";

export function packIn({ name = "", numbers = {}, tables = [], triggers = [] }: PackFile): Pack {
  return { name, numbers, tables, triggers };
}

/** A table's rules as a pack to share, with the rulings that it has changed. */
export function packFileOf({ settings, rules }: RuledTable): PackFile {
  const changed = RULINGS.filter((key) => settings[key] !== DEFAULT_SETTINGS[key]).map((key) => [key, settings[key]]);
  return {
    format: PACK_FORMAT,
    formatVersion: 1,
    ...rules,
    ...(changed.length > 0 && { settings: Object.fromEntries(changed) }),
  };
}
