import { Refusal } from "@/lib/refusal";
import { changesBetween } from "../characters/changes";
import type { Handlers } from "../turn";
import { lift, veil } from "../views/veils";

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
