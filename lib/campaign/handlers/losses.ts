import { parseAmount, type RolledAmount, rollAmount } from "@/lib/dice/notation";
import { refuseIf } from "@/lib/refusal";
import { loseIncarnum, regainIncarnum, release } from "@/lib/rules/incarnum/pool";
import { whyGone } from "../standing";
import type { Handlers } from "../turn";

/** A plain number has no working to show. */
function working(rolled: RolledAmount): { rolled?: RolledAmount } {
  return rolled.rolls.length > 0 ? { rolled } : {};
}

export const lossHandlers: Handlers<"narrativeLoss" | "assault" | "adjustIncarnum" | "release"> = {
  narrativeLoss(turn, { characterIds, amount, reason, private: secret }) {
    const parsed = parseAmount(amount);
    const targets = turn.targets(characterIds);
    const rolled = rollAmount(parsed, turn.dice);
    for (const target of targets) {
      if (reason) turn.tell({ type: "reason", text: reason }, target, { sight: secret ? "owner" : "all" });
      const outcome = loseIncarnum(target, rolled.total, "narrative", working(rolled));
      turn.apply(target, outcome, secret ? "incarnum" : undefined);
    }
  },

  assault(turn, { characterIds, amount, name = "", save }) {
    const parsed = parseAmount(amount);
    const targets = turn.targets(characterIds);
    if (save) for (const target of targets) turn.checkRoomForPrompt(target, "save");
    const rolled = rollAmount(parsed, turn.dice);
    for (const target of targets) {
      // A preset's name gives away the foe, so only the DM reads it.
      if (name) turn.tell({ type: "reason", text: name }, target, { sight: "dm" });
      if (!save) {
        turn.apply(target, loseIncarnum(target, rolled.total, "assault", working(rolled)));
        continue;
      }
      turn.openPrompt(target, { kind: "save", threat: { rule: "assault", name, save, rolled } });
      turn.tell({ type: "saveOwed" }, target);
    }
  },

  adjustIncarnum(turn, { characterIds, by, reason }) {
    for (const target of turn.targets(characterIds)) {
      if (reason) turn.tell({ type: "reason", text: reason }, target);
      turn.apply(target, by < 0 ? loseIncarnum(target, -by, "adjustment") : regainIncarnum(target, by, "adjustment"));
    }
  },

  release(turn, { characterId, incarnum }) {
    const character = turn.character(characterId);
    refuseIf(whyGone(character));
    turn.apply(character, release(character, incarnum));
  },
};
