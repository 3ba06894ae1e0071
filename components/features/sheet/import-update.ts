import { findSpell } from "@/lib/campaign/characters/spells";
import { characterSchema, type Favourite, type Sheet } from "@/lib/campaign/schema/character";
import type { CharacterDetail } from "@/lib/protocol/previews";
import { ABILITIES, modifier } from "@/lib/rules/fifth-edition";
import { signed } from "@/lib/words/terms";
import { type Draft, revise } from "./draft";
import { levelOf } from "./levelling";

type Given = Pick<CharacterDetail, "stated" | "partial">;
type Note = (note: string) => void;

/** A class with no level in the file keeps its own. A total goes to the one class that it can be meant for. */
function classesAfter(before: Draft, { stated, partial }: Given, note: Note): Draft["classes"] {
  const written: { name: string; level?: number }[] | undefined = stated.classes ?? partial?.classes;
  const total = partial?.level;
  const named = written ?? before.classes.map(({ name }) => ({ name, level: undefined }));
  // A file that names no subclass says nothing against the one set by hand.
  const classes = named.map(({ level, ...entry }) => {
    const had = before.classes.find(({ name }) => name === entry.name);
    return { ...had, ...entry, level: level ?? had?.level ?? 0 };
  });
  const unwritten = classes.filter((_, at) => named[at]?.level === undefined);
  const unknown = classes.filter(({ level }) => level === 0);
  const [open, ...others] = unknown.length > 0 ? unknown : unwritten;
  const isReplacing = classes.length === 1 && before.classes.length === 1;
  const goal = total ?? (isReplacing ? levelOf(before) : undefined);
  if (open && others.length === 0 && goal !== undefined) open.level += goal - levelOf({ classes });

  const dropsClass = total === undefined && unwritten.length > 0 && classes.length < before.classes.length;
  const addsUp = total === undefined || total === levelOf({ classes });
  if (!dropsClass && addsUp && characterSchema.shape.classes.safeParse(classes).success) return classes;
  note("The file does not give each class with its level, so the classes stay. Write them as Fighter 5 / Warlock 2.");
  return before.classes;
}

/** A score stays while the file's modifier agrees with it. */
function scoresAfter(before: Draft, { stated, partial }: Given, note: Note): Sheet["abilities"] {
  const scores = { ...stated.abilities };
  for (const ability of ABILITIES) {
    const given = partial?.modifiers[ability];
    if (given === undefined || given === modifier(before.abilities[ability])) continue;
    scores[ability] = Math.max(1, 10 + 2 * given);
    note(`The file gives ${ability.toUpperCase()} only as ${signed(given)}, so check the score.`);
  }
  return scores;
}

/** The sheet as the file has it, and what to check. All that the file does not say stays as it is. */
export function updateFrom(before: Draft, given: Given, spells: Favourite[]): { after: Draft; notes: string[] } {
  const notes: string[] = [];
  const note: Note = (text) => notes.push(text);
  const brought = [...(given.stated.favourites ?? []), ...spells];
  const classes = classesAfter(before, given, note);
  const after = revise(before, {
    ...given.stated,
    classes,
    abilities: scoresAfter(before, given, note),
    favourites: [...before.favourites, ...brought.filter(({ name }) => !findSpell(before.favourites, name))],
  });
  if (levelOf(after) !== levelOf(before) && before.maxHp !== null && given.stated.maxHp === undefined) {
    note(`The file gives a new level but no maximum HP, which stays ${before.maxHp}. Change it on the sheet.`);
  }
  return { after, notes };
}
