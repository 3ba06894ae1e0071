import type { Command, CommandOf } from "@/lib/campaign/schema/commands";
import type { OwnCharacter, View } from "@/lib/campaign/schema/view";
import { spellKey } from "@/lib/rules/incarnum/holy";

/** These set a value and roll nothing, so their result is known before the server gives it. */
const PREDICTABLE = ["setToggles", "setAway", "pinSpell", "setSlots", "finishShortRest"] as const;

export type Predictable = CommandOf<(typeof PREDICTABLE)[number]>;

export function isPredictable(command: Command): command is Predictable {
  return PREDICTABLE.some((type) => type === command.type);
}

function afterCommand(character: OwnCharacter, command: Predictable): OwnCharacter {
  switch (command.type) {
    case "setToggles":
      return { ...character, toggles: { ...character.toggles, ...command.toggles } };
    case "setAway":
      return { ...character, away: command.away };
    case "setSlots":
      return { ...character, slotsUsed: { ...character.slotsUsed, ...command.used } };
    case "finishShortRest":
      return { ...character, restDone: command.done };
    case "pinSpell": {
      const others = character.favourites.filter(({ name }) => spellKey(name) !== spellKey(command.spell.name));
      return { ...character, favourites: command.pinned ? [...others, command.spell] : others };
    }
  }
}

/** Draws unanswered commands over the confirmed view. One that is refused simply stops being drawn. */
export function predict(view: View, commands: Predictable[]): View {
  if (commands.length === 0) return view;
  const characters = view.characters.map((character) =>
    character.mine
      ? commands.filter(({ characterId }) => characterId === character.id).reduce(afterCommand, character)
      : character,
  );
  return { ...view, characters };
}
