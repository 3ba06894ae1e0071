import { Refusal } from "@/lib/refusal";
import type { FoeType } from "@/lib/rules/fifth-edition";
import { parseChallengeRating, parseFoeType } from "@/lib/rules/incarnum/vile-foe";
import type { FoeInput } from "./schema/library";
import type { MetFoe, Table } from "./schema/records";

/** Keeps the types that are vile at this table: any other creature forces no save. */
export function vileAmong(foes: readonly FoeInput[], vileTypes: readonly FoeType[]): MetFoe[] {
  return foes.flatMap(({ name = "", type: typeLine, cr: typed }) => {
    const cr = parseChallengeRating(typed);
    if (cr === null) {
      throw new Refusal("bad_cr", `"${typed}" is not a Challenge Rating. Use 0, 1/8, 1/4, 1/2 or 1 to 30.`, 400);
    }
    const type = parseFoeType(typeLine, vileTypes);
    return type ? [{ name, type, cr }] : [];
  });
}

export function sameFoe(a: MetFoe, b: MetFoe): boolean {
  return a.name === b.name && a.type === b.type && a.cr === b.cr;
}

export function isRevealed(foe: MetFoe, table: Table): boolean {
  return table.foesToday.some((other) => other.revealed && sameFoe(foe, other));
}
