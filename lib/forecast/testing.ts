import { newCharacter } from "@/lib/campaign/characters/sheet";
import type { NewCharacter } from "@/lib/campaign/schema/character";
import type { Settings } from "@/lib/campaign/schema/settings";
import { DEFAULT_SETTINGS } from "@/lib/campaign/state";
import { NO_PACK, type Pack, rulesOf } from "@/lib/rules/pack/pack";
import type { Subject } from "./outlook";

/** A wizard with a CON save of +2 and an INT of 18, for the tests to build on. */
export function isolde(
  pack: Partial<Pack> = {},
  sheet: Partial<NewCharacter> = {},
  changed: Partial<Settings> = {},
): Subject {
  const table = { settings: { ...DEFAULT_SETTINGS, ...changed }, rules: { ...NO_PACK, ...pack } };
  const given = {
    name: "Isolde",
    classes: [{ name: "Wizard", level: 5 }],
    abilities: { con: 14, int: 18 },
    hitDice: { d6: 5 },
    ...sheet,
  };
  return { ...table, character: newCharacter("isolde", 1, given, rulesOf(table)) };
}
