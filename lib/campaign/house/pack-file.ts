import { triggerFromFormat1 } from "@/lib/rules/pack/format-1";
import { PACK_FORMAT, PACK_FORMAT_VERSION, type Pack } from "@/lib/rules/pack/pack";
import { RULINGS } from "@/lib/rules/pack/rulings";
import { withTableSecrets, withTagSecrets } from "@/lib/rules/pack/secrets";
import type { RuledTable } from "../characters/status";
import type { PackFile } from "../schema/pack";
import { DEFAULT_SETTINGS } from "../state";

/** The pack as a campaign would keep it, in place of the pack `before`. */
export function packIn(file: PackFile, before?: Pack): Pack {
  const { name = "", off = [], numbers = {}, tags = [], tables = [], triggers: given = [] } = file;
  const triggers = file.formatVersion === 1 ? given.map(triggerFromFormat1) : given;
  return withTagSecrets(withTableSecrets({ name, off, numbers, tags, tables, triggers }, before), before);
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
