import type Fraction from "fraction.js";
import { findSpell } from "@/lib/campaign/characters/spells";
import type { Command } from "@/lib/campaign/schema/commands";
import type { View } from "@/lib/campaign/schema/view";
import { hasJoinedTheVoid } from "@/lib/rules/corruption/track";
import { percent } from "@/lib/words/percent";
import { counted, FATES, isolated, quoted } from "@/lib/words/terms";
import type { Chances } from "./chances";
import { hasTriggers, moveOdds } from "./move-odds";

/** One thing that a move would cost, which the DM is told before it is sent. */
export interface Warning {
  about: "possession" | "death" | "void" | "uncounted" | "overwrite" | "discard";
  text: string;
}

function perilsTo(view: View, chances: Chances): Warning[] {
  const name = isolated(chances.start.name);
  const peril = (about: Warning["about"], chance: Fraction, surely: string, outcome: string): Warning[] => {
    if (chance.equals(0)) return [];
    return [{ about, text: chance.equals(1) ? `${name} ${surely}.` : `${name}: ${percent(chance)} ${outcome}.` }];
  };
  const uncounted = `${name}: the house rules have too many outcomes here to count the odds.`;
  return [
    ...peril(
      "possession",
      chances.ofBecoming(({ possessed }) => possessed),
      "will be Possessed",
      "Possession",
    ),
    ...peril(
      "death",
      chances.ofBecoming(({ dead }) => dead),
      "will die",
      "death",
    ),
    ...peril(
      "void",
      chances.ofBecoming(hasJoinedTheVoid),
      `will join the Void, and be ${FATES[chances.start.magic]}`,
      "to join the Void",
    ),
    ...(chances.partial && hasTriggers(view, chances.start) ? [{ about: "uncounted", text: uncounted } as const] : []),
  ];
}

/** The shelves match names as spells are matched, so "crypt!" is "Crypt". `replaces` is the one being edited. */
function overwritten(kept: readonly { name: string }[] = [], items: { name: string }[], replaces?: string): Warning[] {
  const editing = replaces === undefined ? undefined : findSpell(kept, replaces);
  const names = items.flatMap(({ name }) => {
    const old = findSpell(kept, name);
    return old && old !== editing ? [quoted(old.name)] : [];
  });
  if (names.length === 0) return [];
  const listed = names.length > 5 ? `${names.slice(0, 5).join(", ")} and ${names.length - 5} more` : names.join(", ");
  return [{ about: "overwrite", text: `This takes the place of ${listed}, which you have prepared.` }];
}

function lostWork({ dm, spells, prompts, characters }: View, command: Command): Warning[] {
  const discard = (text: string): Warning[] => [{ about: "discard", text }];
  const nameOf = (id: string): string => isolated(characters.find((each) => each.id === id)?.name ?? "");
  switch (command.type) {
    case "saveSpells":
      return overwritten(spells, command.spells, command.replaces);
    case "saveEncounter":
      return overwritten(dm?.encounters, [command.encounter], command.replaces);
    case "savePreset":
      return overwritten(dm?.presets, [command.preset], command.replaces);
    case "saveScene":
      return overwritten(dm?.scenes, [command.scene], command.replaces);
    case "removeFromLibrary":
      return discard(`${quoted(command.name)} will leave your prepared ${command.shelf}.`);
    case "dismissPrompt": {
      const prompt = prompts.find(({ id }) => id === command.promptId);
      if (prompt?.kind !== "split") return [];
      return discard(`${nameOf(prompt.characterId)} loses the ${prompt.total} rolled, and the Hit Die stays spent.`);
    }
    case "placeCharacter": {
      const waiting = prompts.filter(
        ({ characterId, kind }) => characterId === command.characterId && kind !== "request",
      );
      if (!command.retired || waiting.length === 0) return [];
      return discard(`${nameOf(command.characterId)} has ${counted(waiting.length, "prompt")} waiting, which will go.`);
    }
    default:
      return [];
  }
}

/** All that the DM's own view can tell of what a move could Possess, kill, overwrite or discard. */
export function warningsOf(view: View, command: Command, odds = moveOdds(view, command)): Warning[] {
  return [...odds.flatMap((chances) => perilsTo(view, chances)), ...lostWork(view, command)];
}
