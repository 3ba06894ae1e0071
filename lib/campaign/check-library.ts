import { parseAmount } from "@/lib/dice/notation";
import { isRefusal, Refusal, refuseIf } from "@/lib/refusal";
import { spellKey } from "@/lib/rules/incarnum/holy";
import { vileAmong } from "./foes";
import { LIMITS, PACK_SHELVES } from "./limits";
import { cuesOf } from "./scenes";
import type { Cue, PackLibrary } from "./schema/library";

/** Checks a cue as it is saved, so that a bad amount or Challenge Rating is found in preparation and not in play. */
export function checkCue(cue: Cue): void {
  if (cue.kind === "foes") vileAmong(cue.foes, []);
  if ("amount" in cue) parseAmount(cue.amount);
  if (cue.kind === "assault") parseAmount(cue.damage ?? 0);
}

export function whyTooLarge(library: PackLibrary = {}): Refusal | null {
  if (JSON.stringify(library).length <= LIMITS.packLibrary) return null;
  const most = LIMITS.packLibrary.toLocaleString("en");
  return new Refusal("bad_pack", `A pack holds at most ${most} characters of spells, creatures and scenes.`, 400);
}

function checkCuesOf(owner: string, cues: () => Cue[]): void {
  try {
    cues().forEach(checkCue);
  } catch (error) {
    throw isRefusal(error) ? new Refusal("bad_pack", `${owner}: ${error.message}`, 400) : error;
  }
}

export function checkPackLibrary(library: PackLibrary = {}): void {
  refuseIf(whyTooLarge(library));
  for (const shelf of PACK_SHELVES) {
    const seen = new Set<string>();
    for (const { name } of library[shelf] ?? []) {
      if (seen.has(spellKey(name)))
        throw new Refusal("bad_pack", `Two of the pack's ${shelf} are named "${name}".`, 400);
      seen.add(spellKey(name));
    }
  }
  for (const creature of library.creatures ?? [])
    checkCuesOf(`The creature "${creature.name}"`, () => cuesOf(creature));
  for (const { name, cues } of library.scenes ?? []) checkCuesOf(`The scene "${name}"`, () => cues);
}
