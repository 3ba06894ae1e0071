import { Refusal } from "@/lib/refusal";
import { changesBetween } from "../changes";
import type { Character } from "../schema/character";
import type { State } from "../state";
import type { Handlers, Turn } from "../turn";

function veil(turn: Turn, id: string, shown: Character | undefined, held: boolean): void {
  const earlier = turn.state.veils.get(id);
  if (earlier && (earlier.held || !held)) return;
  const trimmed = shown ? { ...shown, favourites: [], radiantAnswers: [] } : null;
  turn.put("veils", { id, since: turn.moment.version, shown: trimmed, ...earlier, held });
}

function lift(turn: Turn, id: string): void {
  const wasSeen = turn.state.characters.get(id)?.hidden === false;
  turn.remove("veils", id);
  if (wasSeen) turn.set("stage", { reveals: turn.state.stage.reveals + 1 });
}

/** After every command: a frozen board veils everyone, and a held reveal veils whoever just fell or mutated. */
export function drawVeils(turn: Turn, before: State): void {
  const { frozen, holdReveals } = turn.state.stage;
  if (frozen) for (const id of turn.state.characters.keys()) veil(turn, id, before.characters.get(id), false);
  if (!holdReveals) return;
  for (const { type, who } of turn.events) {
    if (who && (type === "possessed" || type === "mutation" || type === "joinedTheVoid")) {
      veil(turn, who.id, before.characters.get(who.id), true);
    }
  }
}

export const stageHandlers: Handlers<"setStage" | "reveal"> = {
  setStage(turn, { type: _, ...wanted }) {
    const before = turn.state.stage;
    turn.set("stage", wanted);
    turn.tell({ type: "staged", changes: changesBetween(before, turn.state.stage) });
    if (turn.state.stage.frozen) return;
    for (const { id, held } of turn.state.veils.values()) if (!held) lift(turn, id);
  },

  reveal(turn, { characterId }) {
    const character = turn.character(characterId);
    if (!turn.state.veils.get(characterId)?.held) {
      throw new Refusal("nothing_to_reveal", `No reveal is being held for ${character.name}.`);
    }
    lift(turn, characterId);
    turn.tell({ type: "unveiled" }, character);
    // A frozen board shows the reveal, and stays frozen from there.
    if (turn.state.stage.frozen) veil(turn, characterId, character, false);
  },
};
