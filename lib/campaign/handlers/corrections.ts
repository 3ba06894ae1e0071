import { refuseIf } from "@/lib/refusal";
import { hasJoinedTheVoid } from "@/lib/rules/corruption/track";
import { houseMax } from "@/lib/rules/incarnum/pool";
import { changesBetween } from "../characters/changes";
import { whyImpossible, whyTooManyMutations, withCorrection } from "../characters/sheet";
import type { Handlers } from "../turn";

/** What the DM sets directly on a character, outside the rules. */
export const correctionHandlers: Handlers<"correct" | "placeCharacter"> = {
  /** A correction is not play, so it sets off no trigger. */
  correct(turn, { characterId, values }) {
    const before = turn.character(characterId);
    const after = withCorrection(before, values, turn.rules);
    refuseIf(whyImpossible(after, turn.rules) ?? (values.mutations || values.void ? whyTooManyMutations(after) : null));
    turn.put("characters", after);

    // Incarnum and status get their own events, and the foe flags are not the owner's to read.
    const { incarnum, possessed, dead, foesMet } = before;
    const changes = changesBetween(before, { ...after, incarnum, possessed, dead, foesMet });
    turn.tell({ type: "edited", by: "correction", changes }, after, { sight: changes.length > 0 ? "owner" : "dm" });
    if (after.incarnum !== incarnum) {
      const amount = after.incarnum - incarnum;
      turn.tell(
        { type: "incarnum", cause: "adjustment", from: incarnum, to: after.incarnum, amount, ...houseMax(after) },
        after,
      );
    }
    if (after.possessed !== possessed) turn.tell({ type: possessed ? "released" : "possessed" }, after);
    if (after.dead !== dead) turn.tell({ type: dead ? "revived" : "died" }, after);
    if (hasJoinedTheVoid(after) && !hasJoinedTheVoid(before)) {
      turn.tell({ type: "joinedTheVoid", magic: after.magic }, after);
    }
  },

  placeCharacter(turn, { type: _, characterId, ...place }) {
    const before = turn.character(characterId);
    const after = turn.apply(before, { state: place, events: [] });
    if (after.hidden !== before.hidden) turn.tell({ type: "placed", as: after.hidden ? "hidden" : "shown" }, after);
    if (after.retired !== before.retired) {
      turn.tell({ type: "placed", as: after.retired ? "retired" : "returned" }, after);
    }
  },
};
