import type { Command, CommandOf } from "@/lib/campaign/schema/commands";
import type { OwnCharacter, View } from "@/lib/campaign/schema/view";

/** These set a value and roll nothing, so their result is known before the server gives it. */
export type Predictable = CommandOf<"setToggles" | "setAway" | "pinSpell">;

export function isPredictable(command: Command): command is Predictable {
  return command.type === "setToggles" || command.type === "setAway" || command.type === "pinSpell";
}

function afterCommand(character: OwnCharacter, command: Predictable): OwnCharacter {
  switch (command.type) {
    case "setToggles":
      return { ...character, toggles: { ...character.toggles, ...command.toggles } };
    case "setAway":
      return { ...character, away: command.away };
    case "pinSpell": {
      const others = character.favourites.filter(({ name }) => name !== command.spell.name);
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
