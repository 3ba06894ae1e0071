import type { Refusal } from "@/lib/refusal";
import { isPresent } from "./characters/status";
import type { Character } from "./schema/character";
import { ordered } from "./state";
import type { Turn } from "./turn";

/** Whom a move on several characters is for: those named, or else everyone that it reaches, but for the exceptions. */
export interface Targets {
  characterIds?: string[];
  except?: string[];
}

/** Refuses an id that is nobody's, also as an exception, since the one who was meant would be hit. */
export function chosenBy(turn: Turn, { characterIds, except = [] }: Targets, everyone: Character[]): Character[] {
  const spared = except.map((id) => turn.character(id));
  const chosen = characterIds ? [...new Set(characterIds)].map((id) => turn.character(id)) : everyone;
  return chosen.filter((character) => !spared.includes(character));
}

/** Those whom a move reaches. Where it names nobody they are recorded for Amend, and a replay works them out again. */
export function reachedBy(
  turn: Turn,
  targets: Targets,
  whyNot?: (character: Character) => Refusal | null,
): Character[] {
  const chosen = chosenBy(turn, targets, ordered(turn.state.characters).filter(isPresent));
  const reached = turn.targets(
    chosen.map(({ id }) => id),
    whyNot,
  );
  if (!targets.characterIds) {
    turn.resolved.characterIds = reached.map(({ id }) => id);
    turn.implied = ["characterIds"];
  }
  return reached;
}
