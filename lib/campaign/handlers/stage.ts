import { Refusal } from "@/lib/refusal";
import { changesBetween } from "../characters/changes";
import type { Handlers } from "../turn";
import { restage, revealHeld } from "../views/holds";

export const stageHandlers: Handlers<"setStage" | "reveal"> = {
  setStage(turn, { type: _, ...wanted }) {
    const before = turn.state.stage;
    turn.set("stage", wanted);
    turn.tell({ type: "staged", changes: changesBetween(before, turn.state.stage) });
    restage(turn, before);
  },

  reveal(turn, { characterId }) {
    const character = turn.character(characterId);
    const veil = turn.state.veils.get(characterId);
    if (!veil?.held) {
      throw new Refusal("nothing_to_reveal", `No reveal is being held for ${character.name}.`);
    }
    revealHeld(turn, veil, character);
    turn.tell({ type: "unveiled" }, character);
  },
};
