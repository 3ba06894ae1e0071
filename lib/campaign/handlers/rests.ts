import { Refusal, refuseIf } from "@/lib/refusal";
import { spendWhisperBonus } from "@/lib/rules/incarnum/dark-whispers";
import type { RestChoices } from "@/lib/rules/incarnum/long-rest";
import { hitDiceToIncarnum, rollHitDie, splitHitDie } from "@/lib/rules/incarnum/short-rest";
import type { Work } from "@/lib/slices";
import { whyCannotAct, whyNoSystem } from "../characters/status";
import { fireTriggers } from "../house/fire-triggers";
import { endTagsOf } from "../house/tags";
import { turnsTheDay } from "../new-day";
import { passNights } from "../nights";
import type { Character } from "../schema/character";
import { ordered } from "../state";
import { chosenBy } from "../targets";
import type { Handlers, Turn } from "../turn";

function advanceDays(turn: Turn, days: number): void {
  const day = turn.state.table.day + days;
  turn.set("table", { day, foesToday: [] });
  for (const character of turn.state.characters.values()) {
    if (character.foesMet.length > 0) turn.put("characters", { ...character, foesMet: [] });
  }
  turn.tell({ type: "day", day });
}

/** Fires the moment's triggers for these characters, and then ends their tags and the table's that last until it. */
function* passMoment(turn: Turn, moment: "dawn" | "shortRest", party: readonly Character[]): Work<void> {
  for (const character of party) turn.notice(character, [{ when: moment }]);
  yield* fireTriggers(turn);
  for (const character of party) endTagsOf(turn, character.id, character, moment);
  endTagsOf(turn, null, turn.state.table, moment);
}

const noShortRest = (): Refusal => new Refusal("no_short_rest", "Short rest: the DM has not called one.");

function readyToRoll(turn: Turn, characterId: string): Character {
  const character = turn.acting(characterId, "incarnum");
  if (!turn.state.table.shortRest) throw noShortRest();
  if (turn.promptsOf(character, "split").length > 0) {
    throw new Refusal("split_first", "Short rest: split the last Hit Die before rolling another.");
  }
  return character;
}

export const restHandlers: Handlers<
  | "newDay"
  | "startShortRest"
  | "endShortRest"
  | "rollHitDie"
  | "splitHitDie"
  | "hitDiceToIncarnum"
  | "finishShortRest"
  | "longRest"
> = {
  *newDay(turn) {
    advanceDays(turn, 1);
    yield* passMoment(turn, "dawn", ordered(turn.state.characters));
  },

  startShortRest(turn) {
    refuseIf(whyNoSystem("incarnum", turn.state.settings));
    if (turn.state.table.shortRest) throw new Refusal("already_resting", "Short rest: one is already under way.");
    turn.set("table", { shortRest: true });
    turn.tell({ type: "shortRest", open: true });
    for (const character of ordered(turn.state.characters)) {
      const resting = character.restDone
        ? turn.apply(character, { state: { restDone: false }, events: [] })
        : character;
      if (resting.whisperBonus !== null && !whyCannotAct(resting))
        turn.apply(resting, spendWhisperBonus(resting, "expired"));
    }
  },

  /** A die already rolled can still be split afterwards: its points are the player's. */
  *endShortRest(turn) {
    if (!turn.state.table.shortRest) throw noShortRest();
    turn.set("table", { shortRest: false });
    turn.tell({ type: "shortRest", open: false });
    const rested = ordered(turn.state.characters).filter((character) => !character.away && !whyCannotAct(character));
    for (const character of rested) {
      const { pact, ...slotsUsed } = character.slotsUsed;
      if (pact) turn.put("characters", { ...character, slotsUsed });
    }
    yield* passMoment(turn, "shortRest", rested);
  },

  rollHitDie(turn, { characterId, die }) {
    const character = readyToRoll(turn, characterId);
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

  hitDiceToIncarnum(turn, { characterId }) {
    const character = readyToRoll(turn, characterId);
    turn.apply(character, hitDiceToIncarnum(character, turn.state.settings, turn.dice));
  },

  finishShortRest(turn, { characterId, done }) {
    const character = turn.acting(characterId, "incarnum");
    if (!turn.state.table.shortRest) throw noShortRest();
    turn.apply(character, { state: { restDone: done }, events: [{ type: "restDone", done }] });
  },

  /** Also the Overnight Rest. It passes the Possessed by, and includes those who are away. */
  *longRest(turn, command) {
    const { characterIds, except = [], nights = 1, withheld = [], hitDiceFirst = [] } = command;
    const { characters, table } = turn.state;
    const chosen = chosenBy(turn, command, ordered(characters));
    const isForAll = !characterIds && except.length === 0;
    if (chosen.length === 0 && !isForAll) throw new Refusal("no_targets", "Nobody is resting.");
    const newDay = turnsTheDay(command, ordered(characters));
    const unseen = chosen.length > 0 && chosen.every(({ hidden }) => hidden);
    turn.tell({ type: "longRest", nights }, undefined, { sight: unseen && !isForAll ? "dm" : "all" });

    const rests = new Map<string, RestChoices | null>();
    for (const { id } of chosen) {
      const isTheirs = ({ characterId }: { characterId: string }): boolean => characterId === id;
      rests.set(id, { withheld: withheld.find(isTheirs)?.benefits, first: hitDiceFirst.find(isTheirs)?.die });
    }
    for (const { id } of ordered(characters)) if (!rests.has(id)) rests.set(id, null);
    const wholeParty = newDay || ordered(characters).every((each) => chosen.includes(each) || whyCannotAct(each));
    yield* passNights(turn, { nights, dawns: newDay, wholeParty, rests });
    if (table.shortRest && (newDay || isForAll)) turn.set("table", { shortRest: false });
    if (newDay) advanceDays(turn, nights);
  },
};
