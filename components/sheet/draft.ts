import { findClass, hitDiceOf, savesOf } from "@/lib/campaign/classes";
import type { Character, NewCharacter, Sheet } from "@/lib/campaign/schema/character";
import { newCharacter } from "@/lib/campaign/sheet";
import { AUTHORS_RULES } from "@/lib/campaign/state";
import { ABILITIES, HIT_DICE } from "@/lib/rules/incarnum/soul";

/** A sheet on a form, with every field filled in. */
export type Draft = NewCharacter &
  Pick<Character, "classes" | "abilities" | "saves" | "magic" | "maxHp" | "systems"> &
  Required<Pick<Sheet, "hitDice">>;

export function draftOf({ name, classes, abilities, saves, hitDice, magic, maxHp, systems }: Character): Draft {
  const sizes = Object.fromEntries(Object.entries(hitDice).map(([die, { max }]) => [die, max]));
  return { name, classes, abilities, saves, hitDice: sizes, magic, maxHp, systems };
}

export function draftFrom(given: NewCharacter): Draft {
  return { ...given, ...draftOf(newCharacter("draft", 0, given, AUTHORS_RULES)) };
}

/** A new class, level or score moves the saves and Hit Dice by as much as it should, so hand-made changes survive. */
export function revise(draft: Draft, change: Partial<Pick<Draft, "classes" | "abilities">>): Draft {
  const next = { ...draft, ...change, saves: { ...draft.saves }, hitDice: { ...draft.hitDice } };
  const [oldSaves, newSaves] = [savesOf(draft.classes, draft.abilities), savesOf(next.classes, next.abilities)];
  for (const ability of ABILITIES) next.saves[ability] += newSaves[ability] - oldSaves[ability];
  const [oldDice, newDice] = [hitDiceOf(draft.classes), hitDiceOf(next.classes)];
  for (const die of HIT_DICE) {
    // A sheet that had dice and no class is being named, not levelled.
    const extra = draft.classes.length > 0 ? (draft.hitDice[die] ?? 0) - (oldDice[die] ?? 0) : 0;
    if (change.classes) next.hitDice[die] = Math.max(0, extra + (newDice[die] ?? 0));
  }
  const first = next.classes[0]?.name ?? "";
  if (first !== (draft.classes[0]?.name ?? "")) next.magic = findClass(first)?.magic ?? draft.magic;
  return next;
}
