import { ifRolled, parseAmount, rollAmount } from "@/lib/dice/notation";
import { Refusal, refuseIf } from "@/lib/refusal";
import { sufferAssault } from "@/lib/rules/incarnum/assault";
import { loseIncarnum, regainIncarnum, release } from "@/lib/rules/incarnum/pool";
import { whyPastLimit } from "../characters/sheet";
import { whyCannotAct, whyGone } from "../characters/status";
import { wound } from "../characters/wounds";
import { reachedBy } from "../targets";
import type { Handlers } from "../turn";

export const lossHandlers: Handlers<"narrativeLoss" | "assault" | "adjustIncarnum" | "release" | "urge"> = {
  narrativeLoss(turn, { amount, reason, private: secret, ...whom }) {
    const parsed = parseAmount(amount);
    const targets = reachedBy(turn, whom);
    const rolled = rollAmount(parsed, turn.dice);
    for (const target of targets) {
      if (reason) turn.tell({ type: "reason", text: reason }, target, { sight: secret ? "owner" : "all" });
      const outcome = loseIncarnum(target, rolled.total, "narrative", ifRolled(rolled));
      turn.apply(target, outcome, secret ? "incarnum" : undefined);
    }
  },

  /** The drain comes first, then the wound. The Possessed have nothing to drain, and can still be hurt. */
  assault(turn, { amount, damage = 0, name = "", save, ...whom }) {
    const [drain, harm] = [parseAmount(amount), parseAmount(damage)];
    const wounds = harm !== 0;
    const targets = reachedBy(turn, whom, wounds ? whyGone : whyCannotAct);
    if (save) for (const target of targets) turn.checkRoomForPrompt(target, "save");
    const rolled = rollAmount(drain, turn.dice);
    const hurt = rollAmount(harm, turn.dice, "damage");
    for (const target of targets) {
      // A preset's name gives away the foe, so only the DM reads it.
      if (name) turn.tell({ type: "reason", text: name }, target, { sight: "dm" });
      const waits = wounds && save?.againstDamage && !target.possessed;
      if (save && !target.possessed) {
        turn.openPrompt(target, {
          kind: "save",
          threat: { rule: "assault", name, save, rolled, ...(waits && { damage: hurt }) },
        });
        turn.tell({ type: "saveOwed" }, target);
      } else if (!target.possessed) turn.apply(target, sufferAssault(target, rolled, turn.rules));
      if (!waits) wound(turn, target.id, hurt.total);
    }
  },

  adjustIncarnum(turn, { by, reason, ...whom }) {
    for (const target of reachedBy(turn, whom)) {
      if (reason) turn.tell({ type: "reason", text: reason }, target);
      turn.apply(target, by < 0 ? loseIncarnum(target, -by, "adjustment") : regainIncarnum(target, by, "adjustment"));
    }
  },

  release(turn, { type: _, characterId, incarnum, ...account }) {
    const character = turn.character(characterId);
    refuseIf(whyPastLimit("incarnum", incarnum, character.maxIncarnum) ?? whyGone(character));
    turn.apply(character, release(character, incarnum, account));
  },

  /** A private word from whatever holds them. It takes the place of the last one. */
  urge(turn, { characterId, text }) {
    const character = turn.character(characterId);
    refuseIf(whyGone(character));
    if (!character.possessed) throw new Refusal("not_possessed", "Only a Possessed character can be sent an urge.");
    turn.remove("prompts", ...turn.promptsOf(character, "urge").map(({ id }) => id));
    turn.openPrompt(character, { kind: "urge", text });
    turn.tell({ type: "urged", text }, character);
  },
};
