import { triggerFromFormat1 } from "@/lib/rules/pack/format-1";
import { PACK_FORMAT, PACK_FORMAT_VERSION, type Pack } from "@/lib/rules/pack/pack";
import { RULINGS } from "@/lib/rules/pack/rulings";
import { withTableSecrets, withTagSecrets } from "@/lib/rules/pack/secrets";
import type { RuledTable } from "../characters/status";
import type { PackFile } from "../schema/pack";

/** The pack as a campaign would keep it, in place of the pack `before`. */
export function packIn(file: PackFile, before?: Pack): Pack {
  const { name = "", off = [], numbers = {}, tags = [], tables = [], triggers: given = [] } = file;
  const { by = "", about = "", clauses = [] } = file;
  const triggers = file.formatVersion === 1 ? given.map(triggerFromFormat1) : given;
  return withTagSecrets(
    withTableSecrets({ name, by, about, clauses, off, numbers, tags, tables, triggers }, before),
    before,
  );
}

/** A table's rules as a pack to share. It names every ruling, or another table's would stay in force under it. */
export function packFileOf({ settings, rules, spells = [] }: RuledTable): PackFile {
  const { name, by, about, clauses, ...mechanics } = rules;
  return {
    format: PACK_FORMAT,
    formatVersion: PACK_FORMAT_VERSION,
    name,
    ...(by && { by }),
    ...(about && { about }),
    ...(clauses.length > 0 && { clauses }),
    ...mechanics,
    settings: Object.fromEntries(RULINGS.map((key) => [key, settings[key]])),
    ...(spells.length > 0 && { library: { spells: [...spells] } }),
  };
}
