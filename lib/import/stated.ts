import type { NewCharacter, Sheet } from "@/lib/campaign/schema/character";
import type { CharacterDetail } from "@/lib/protocol/previews";
import { type Ability, modifier } from "@/lib/rules/fifth-edition";

/** What a file gives itself. The rest is a default or a guess, which must not overwrite someone who is already here. */
export interface Stated {
  abilities: readonly Ability[];
  /** Given only as a modifier, which two scores share. */
  modifiers?: readonly Ability[];
  saves: readonly Ability[];
  hitDice: boolean;
  maxHp: boolean;
  /** The places of the classes whose level is a guess. */
  guessedLevels?: readonly number[];
  /** The character's level, where it has a field of its own. */
  level?: number;
}

export function guessedLevelsOf(classes: readonly { guessed?: boolean }[]): number[] {
  return classes.flatMap(({ guessed }, at) => (guessed ? at : []));
}

export function statedOf(
  stated: Stated,
  magic: Sheet["magic"],
  character: NewCharacter,
): Pick<CharacterDetail, "stated" | "partial"> {
  const { classes = [], hitDice = {}, maxHp, extraSlots, favourites = [] } = character;
  const { guessedLevels = [], modifiers = [], level } = stated;
  const pick = (field: "abilities" | "saves"): Sheet["saves"] =>
    Object.fromEntries(stated[field].map((ability) => [ability, character[field]?.[ability]]));
  const hasLevels = classes.length > 0 && guessedLevels.length === 0;
  const written = classes.map(({ level, ...entry }, at) => (guessedLevels.includes(at) ? entry : { ...entry, level }));
  return {
    stated: {
      abilities: pick("abilities"),
      saves: pick("saves"),
      ...(hasLevels && { classes }),
      ...(stated.hitDice && Object.keys(hitDice).length > 0 && { hitDice }),
      ...(stated.maxHp && maxHp && { maxHp }),
      ...(hasLevels && extraSlots && { extraSlots }),
      ...(magic && { magic }),
      ...(favourites.length > 0 && { favourites }),
    },
    partial: {
      ...(guessedLevels.length > 0 && { classes: written }),
      ...(!hasLevels && level !== undefined && { level }),
      modifiers: Object.fromEntries(modifiers.map((key) => [key, modifier(character.abilities?.[key] ?? 10)])),
    },
  };
}
