import { PACK_FORMAT, PACK_FORMAT_VERSION, type Pack } from "@/lib/rules/pack/pack";
import { RULINGS } from "@/lib/rules/pack/rulings";
import { withTableSecrets } from "@/lib/rules/pack/secrets";
import type { RuledTable } from "../characters/status";
import type { PackFile } from "../schema/pack";
import { DEFAULT_SETTINGS } from "../state";

/** The pack as a campaign would keep it, in place of the pack `before`. */
export function packIn({ name = "", numbers = {}, tables = [], triggers = [] }: PackFile, before?: Pack): Pack {
  return withTableSecrets({ name, numbers, tables, triggers }, before);
}

/** A table's rules as a pack to share, with the rulings that it has changed. */
export function packFileOf({ settings, rules }: RuledTable): PackFile {
  const changed = RULINGS.filter((key) => settings[key] !== DEFAULT_SETTINGS[key]).map((key) => [key, settings[key]]);
  return {
    format: PACK_FORMAT,
    formatVersion: PACK_FORMAT_VERSION,
    ...rules,
    ...(changed.length > 0 && { settings: Object.fromEntries(changed) }),
  };
}
