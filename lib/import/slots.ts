import type { ClassLevels } from "@/lib/campaign/characters/classes";
import { type SlotKey, slotsOf } from "@/lib/campaign/characters/slots";
import { SLOT_KEYS } from "@/lib/campaign/limits";
import { extraSlotCount, type NewCharacter } from "@/lib/campaign/schema/character";
import type { Edition } from "@/lib/srd/spells";
import { fitNumber } from "./fit";
import type { Warn } from "./warnings";

/** One level's spell slots, or the pact slots, as a file counts them. */
export interface WrittenSlots {
  used?: number;
  left?: number;
  /** Only where the file sets its own number. */
  max?: number;
}

export type SlotsInFile = (key: SlotKey) => WrittenSlots;

/** What is spent, and what the file has beyond its classes' slots. */
export function fitSlots(
  inFile: SlotsInFile,
  classes: readonly ClassLevels[],
  edition: Edition,
  warn: Warn,
): Pick<NewCharacter, "slotsUsed" | "extraSlots"> {
  const usual = slotsOf({ classes }, edition);
  const slotsUsed: NewCharacter["slotsUsed"] = {};
  const extraSlots: NewCharacter["extraSlots"] = {};
  for (const key of SLOT_KEYS) {
    const fromClasses = usual.find((slots) => slots.key === key)?.max ?? 0;
    const { used, left, max = fromClasses } = inFile(key);
    const extra = fitNumber(Math.max(0, max - fromClasses), extraSlotCount, "A count of extra spell slots", warn);
    const all = fromClasses + extra;
    const spent = Math.min(all, Math.floor(used ?? all - (left ?? all)));
    if (extra > 0) extraSlots[key] = extra;
    if (spent > 0) slotsUsed[key] = spent;
  }
  return {
    ...(Object.keys(slotsUsed).length > 0 && { slotsUsed }),
    ...(Object.keys(extraSlots).length > 0 && { extraSlots }),
  };
}
