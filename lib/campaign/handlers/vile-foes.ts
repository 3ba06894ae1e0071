import { mean } from "@/lib/dice/odds";
import { termDistribution } from "@/lib/dice/term";
import { Refusal, refuseIf } from "@/lib/refusal";
import { strongestOfEachType, vileFoeLoss } from "@/lib/rules/incarnum/vile-foe";
import { whyOff } from "@/lib/rules/pack/features";
import { whyNoSystem } from "../characters/status";
import { isRevealed, sameFoe, vileAmong } from "../foes";
import { LIMITS } from "../limits";
import type { Character } from "../schema/character";
import type { MetFoe } from "../schema/records";
import { reachedBy } from "../targets";
import type { Handlers, Turn } from "../turn";

function confront(turn: Turn, character: Character, foe: MetFoe): void {
  const { day } = turn.state.table;
  if (character.foesMet.includes(foe.type)) {
    const loss = mean(termDistribution(vileFoeLoss(character, foe.cr, turn.rules)))
      .round()
      .valueOf();
    turn.tell({ type: "alreadyMet", foeType: foe.type, loss, cr: foe.cr }, character);
    return;
  }
  const threat = { rule: "vileFoe", foe, day } as const;
  for (const owed of turn.promptsOf(character, "save")) {
    if (owed.threat.rule !== "vileFoe" || owed.threat.day !== day || owed.threat.foe.type !== foe.type) continue;
    // Still the same unanswered meeting, so one save against the strongest.
    if (foe.cr > owed.threat.foe.cr) turn.put("prompts", { ...owed, threat });
    return;
  }
  turn.openPrompt(character, { kind: "save", threat });
  turn.tell({ type: "saveOwed" }, character);
}

/** Sets a flag on those of today's foes that lack it, or on the chosen ones among them, and gives them. */
function flagFoes(turn: Turn, flag: "revealed" | "defeated", chosen?: readonly MetFoe[]): MetFoe[] {
  const { foesToday } = turn.state.table;
  const foes = foesToday.filter((foe) => !foe[flag] && (chosen?.some((other) => sameFoe(foe, other)) ?? true));
  turn.set("table", { foesToday: foesToday.map((foe) => (foes.includes(foe) ? { ...foe, [flag]: true } : foe)) });
  return foes.map(({ name, type, cr }) => ({ name, type, cr }));
}

export const vileFoeHandlers: Handlers<"vileFoe" | "revealFoes" | "defeatFoes"> = {
  vileFoe(turn, command) {
    refuseIf(whyOff("vileFoe", turn.rules));
    const { table, settings } = turn.state;
    const foes = vileAmong(command.foes, turn.rules.vileTypes);
    refuseIf(whyNoSystem("incarnum", settings));
    const targets = reachedBy(turn, command);

    const revealed = command.reveal ?? false;
    const earlier = table.foesToday.filter((old) => !foes.some((foe) => sameFoe(foe, old)));
    const met = foes
      .filter((foe, index) => foes.findIndex((other) => sameFoe(foe, other)) === index)
      .map((foe) => ({ ...foe, revealed: revealed || isRevealed(foe, table) }));
    turn.set("table", { foesToday: [...earlier, ...met].slice(-LIMITS.foes) });
    turn.tell({ type: "foes", foes, revealed }, undefined, { sight: revealed ? "all" : "dm" });

    for (const target of targets) {
      for (const foe of strongestOfEachType(foes)) confront(turn, target, foe);
    }
  },

  revealFoes(turn, command) {
    const foes = flagFoes(turn, "revealed", command.foes);
    if (foes.length === 0)
      throw new Refusal("nothing_to_reveal", `Every ${command.foes ? "such " : ""}foe met today is already revealed.`);
    turn.tell({ type: "foes", foes, revealed: true }, undefined, { sight: "all" });
  },

  /** Takes them off the board. Their type still counts as met today. */
  defeatFoes(turn, command) {
    const foes = flagFoes(turn, "defeated", command.foes);
    if (foes.length === 0) throw new Refusal("no_foes", "No such foe is still standing.");
    turn.tell({ type: "foesDefeated", foes });
  },
};
