import { dequal } from "dequal";
import { findClass, hitDiceOf, savesOf } from "@/lib/campaign/characters/classes";
import { newCharacter } from "@/lib/campaign/characters/sheet";
import type { Character, NewCharacter, Sheet } from "@/lib/campaign/schema/character";
import { AUTHORS_RULES } from "@/lib/campaign/state";
import { ABILITIES, HIT_DICE } from "@/lib/rules/fifth-edition";

/** A sheet on a form, with every field filled in. */
export type Draft = NewCharacter &
  Pick<Character, "classes" | "abilities" | "saves" | "magic" | "maxHp" | "systems" | "favourites" | "extraSlots"> &
  Required<Pick<Sheet, "hitDice">>;

export function draftOf(character: Character): Draft {
  const { name, classes, abilities, saves, hitDice, magic, maxHp, systems, favourites, extraSlots } = character;
  const sizes = Object.fromEntries(Object.entries(hitDice).map(([die, { max }]) => [die, max]));
  return { name, classes, abilities, saves, hitDice: sizes, magic, maxHp, systems, favourites, extraSlots };
}

export function draftFrom(given: NewCharacter): Draft {
  return { ...given, ...draftOf(newCharacter("draft", 0, given, AUTHORS_RULES)) };
}

/**
 * A new class, level or score moves the saves and Hit Dice by as much as it should, so hand-made changes survive.
 * Whatever the edit gives itself wins.
 */
export function revise(draft: Draft, { abilities: scores, saves: givenSaves, ...edit }: Sheet): Draft {
  const classes = edit.classes ?? draft.classes;
  const abilities = { ...draft.abilities, ...scores };
  const [saves, hitDice] = [{ ...draft.saves }, { ...draft.hitDice }];
  const [oldSaves, newSaves] = [savesOf(draft.classes, draft.abilities), savesOf(classes, abilities)];
  for (const ability of ABILITIES) saves[ability] += newSaves[ability] - oldSaves[ability];
  const [oldDice, newDice] = [hitDiceOf(draft.classes), hitDiceOf(classes)];
  // A sheet that had only dice, or only a class, is being filled in, and has nothing made by hand to keep.
  const hadBoth = draft.classes.length > 0 && HIT_DICE.some((die) => draft.hitDice[die]);
  const isNewClass = !dequal(classes, draft.classes);
  for (const die of isNewClass ? HIT_DICE : []) {
    const extra = hadBoth ? (draft.hitDice[die] ?? 0) - (oldDice[die] ?? 0) : 0;
    hitDice[die] = Math.max(0, extra + (newDice[die] ?? 0));
  }
  const first = classes[0]?.name ?? "";
  const magic = first === (draft.classes[0]?.name ?? "") ? draft.magic : (findClass(first)?.magic ?? draft.magic);
  // An imported sheet may bring its current hit points, which a new maximum makes meaningless.
  const hp = edit.maxHp === undefined ? draft.hp : undefined;
  return { ...draft, hitDice, magic, hp, ...edit, abilities, saves: { ...saves, ...givenSaves } };
}

/** Only what differs, so that an edit never takes back what someone else has changed meanwhile. */
export function changedFields(before: Draft, after: Draft): Sheet {
  const sheet: Sheet = {};
  for (const field of ["name", "classes", "systems", "magic", "maxHp", "favourites", "extraSlots"] as const) {
    if (!dequal(before[field], after[field])) Object.assign(sheet, { [field]: after[field] });
  }
  for (const ability of ABILITIES) {
    const [score, save] = [after.abilities[ability], after.saves[ability]];
    const isNewScore = score !== before.abilities[ability];
    if (isNewScore) sheet.abilities = { ...sheet.abilities, [ability]: score };
    // Left out, a save would follow its score on the server.
    if (isNewScore || save !== before.saves[ability]) sheet.saves = { ...sheet.saves, [ability]: save };
  }
  if (HIT_DICE.some((die) => (before.hitDice[die] ?? 0) !== (after.hitDice[die] ?? 0))) sheet.hitDice = after.hitDice;
  return sheet;
}
