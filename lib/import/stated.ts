import type { NewCharacter, Sheet } from "@/lib/campaign/schema/character";
import type { CharacterDetail } from "@/lib/protocol/previews";
import { modifier } from "@/lib/rules/fifth-edition";
import { type Draft, hasGuessedLevel } from "./draft";

/** The part of a character that an update may take, and what it must work out from the one who is already here. */
export function statedOf(
  { stated, magic, classes: drafted }: Draft,
  character: NewCharacter,
): Pick<CharacterDetail, "stated" | "partial"> {
  const { classes = [], hitDice = {}, maxHp, extraSlots, favourites = [] } = character;
  const { modifiers = [], level } = stated;
  const pick = (field: "abilities" | "saves"): Sheet["saves"] =>
    Object.fromEntries(stated[field].map((ability) => [ability, character[field]?.[ability]]));
  const isGuessed = hasGuessedLevel(drafted);
  const hasLevels = classes.length > 0 && !isGuessed;
  const written = classes.map(({ level, ...entry }, at) => (drafted[at]?.guessed ? entry : { ...entry, level }));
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
      ...(isGuessed && { classes: written }),
      ...(!hasLevels && level !== undefined && { level }),
      modifiers: Object.fromEntries(modifiers.map((key) => [key, modifier(character.abilities?.[key] ?? 10)])),
    },
  };
}
