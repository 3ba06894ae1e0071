import { Refusal, refuseIf } from "@/lib/refusal";
import { spendWhisperBonus } from "@/lib/rules/incarnum/dark-whispers";
import { longRest } from "@/lib/rules/incarnum/long-rest";
import { rollHitDie, splitHitDie } from "@/lib/rules/incarnum/short-rest";
import { plays, whyCannotAct, whyNoSystem } from "../standing";
import { ordered } from "../state";
import type { Handlers, Turn } from "../turn";

function advanceDays(turn: Turn, days: number): void {
  const day = turn.state.table.day + days;
  turn.set("table", { day, foesToday: [] });
  for (const character of turn.state.characters.values()) {
    if (character.foesMet.length > 0) turn.put("characters", { ...character, foesMet: [] });
  }
  turn.tell({ type: "day", day });
}

const noShortRest = (): Refusal => new Refusal("no_short_rest", "Short rest: the DM has not called one.");

export const restHandlers: Handlers<
  "newDay" | "startShortRest" | "endShortRest" | "rollHitDie" | "splitHitDie" | "longRest"
> = {
  newDay(turn) {
    advanceDays(turn, 1);
  },

  startShortRest(turn) {
    refuseIf(whyNoSystem("incarnum", turn.state.settings));
    if (turn.state.table.shortRest) throw new Refusal("already_resting", "Short rest: one is already under way.");
    turn.set("table", { shortRest: true });
    turn.tell({ type: "shortRest", open: true });
    for (const character of ordered(turn.state.characters)) {
      if (character.whisperBonus === null || whyCannotAct(character)) continue;
      turn.apply(character, spendWhisperBonus(character, "expired"));
    }
  },

  /** A die already rolled can still be split afterwards: its points are the player's. */
  endShortRest(turn) {
    if (!turn.state.table.shortRest) throw noShortRest();
    turn.set("table", { shortRest: false });
    turn.tell({ type: "shortRest", open: false });
  },

  rollHitDie(turn, { characterId, die }) {
    const character = turn.acting(characterId, "incarnum");
    if (!turn.state.table.shortRest) throw noShortRest();
    if (turn.promptsOf(character, "split").length > 0) {
      throw new Refusal("split_first", "Short rest: split the last Hit Die before rolling another.");
    }
    const outcome = rollHitDie(character, die, turn.state.settings, turn.dice);
    turn.apply(character, outcome);
    turn.openPrompt(character, { kind: "split", total: outcome.total });
  },

  splitHitDie(turn, { characterId, hp, incarnum }) {
    const character = turn.acting(characterId, "incarnum");
    const [rolled] = turn.promptsOf(character, "split");
    if (!rolled) throw new Refusal("nothing_to_split", "Short rest: no rolled Hit Die is waiting to be split.");
    turn.apply(character, splitHitDie(character, rolled.total, { hp, incarnum }));
    turn.remove("prompts", rolled.id);
  },

  /** Also the Overnight Rest. It passes the Possessed by, and includes those who are away. */
  longRest(turn, { characterIds, newDay = true, nights = 1, withheld = [] }) {
    const { settings, characters, table } = turn.state;
    const chosen = characterIds ? [...new Set(characterIds)].map((id) => turn.character(id)) : ordered(characters);
    const unseen = chosen.length > 0 && chosen.every(({ hidden }) => hidden);
    turn.tell({ type: "longRest", nights }, undefined, { sight: unseen && characterIds ? "dm" : "all" });

    for (let sleeper of chosen.filter((character) => !whyCannotAct(character))) {
      if (plays(sleeper, "incarnum", settings)) {
        const benefits = withheld.find(({ characterId }) => characterId === sleeper.id)?.benefits;
        sleeper = turn.apply(sleeper, longRest(sleeper, settings, benefits, nights));
      }
      if (plays(sleeper, "corruption", settings)) turn.put("characters", { ...sleeper, mayAnchor: true });
    }
    if (table.shortRest && (newDay || !characterIds)) turn.set("table", { shortRest: false });
    if (newDay) advanceDays(turn, nights);
  },
};
