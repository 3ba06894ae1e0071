import { withinBudget } from "@/lib/campaign/command-budget";
import { decide } from "@/lib/campaign/decide";
import { amended, notYourSave } from "@/lib/campaign/history/amend";
import { rewindPlays } from "@/lib/campaign/history/replay";
import { findTarget, type Rewind } from "@/lib/campaign/history/take-back";
import { play } from "@/lib/campaign/play";
import type { Command, CommandOf } from "@/lib/campaign/schema/commands";
import type { PlayerPreview, Preview } from "@/lib/campaign/schema/preview";
import type { CharacterRisk } from "@/lib/campaign/schema/risk";
import type { Seat } from "@/lib/campaign/schema/seats";
import type { View } from "@/lib/campaign/schema/view";
import { scratchSending } from "@/lib/campaign/scratch";
import { authorise } from "@/lib/campaign/seats/permissions";
import type { State } from "@/lib/campaign/state";
import { type Sending, Turn } from "@/lib/campaign/turn";
import { changesOfCommand } from "@/lib/campaign/views/preview";
import { publishedBetween } from "@/lib/campaign/views/published";
import { viewFor } from "@/lib/campaign/views/view";
import { typedDice } from "@/lib/dice/dice";
import type { Work } from "@/lib/slices";
import { countRisks, isDangerous, PERILS, type Risk, type Situation } from "./count";
import { knownState } from "./known-state";
import { rehearse } from "./risk";

// The server's answer to what a command can do. Unlike a screen it has every handler, and the log.

function asNumbers(risks: readonly Risk[]): CharacterRisk[] {
  return risks
    .filter((risk) => risk.partial || isDangerous(risk))
    .map((risk) => {
      const [possession = 0, death = 0, lost = 0] = PERILS.map((peril) => risk[peril].valueOf());
      const marks = risk.partial ? { partial: true as const } : !risk.endangers && { owedAlready: true as const };
      return { characterId: risk.before.id, possession, death, void: lost, ...marks };
    });
}

function risksOfPlay(situation: Situation, command: Exclude<Command, { type: "undo" | "amend" }>): CharacterRisk[] {
  const [playable] = withinBudget(command.type, () => rehearse(situation, command, play));
  return asNumbers(countRisks({ ...situation, commands: [playable] }));
}

/** For an undo or an amendment, which makes a whole new state. */
function risksOfJump(situation: Situation, next: (trial: Turn) => State): CharacterRisk[] {
  function jump(trial: Turn): void {
    trial.state = next(trial);
  }
  return asNumbers(countRisks({ ...situation, commands: [{ typed: null, play: jump }] }));
}

function* previewForDm(state: State, command: Command, sending: Sending, rewind: Rewind | null): Work<Preview> {
  const { next, rolls, ...changes } = yield* changesOfCommand(state, command, sending, rewind);
  yield;
  const situation = { state, actor: sending.actor };
  const risks =
    command.type === "undo" || command.type === "amend"
      ? risksOfJump(situation, ({ appDice }) => (rolls ? decide(state, command, sending, appDice, rewind).state : next))
      : risksOfPlay(situation, command);
  return { ...changes, risks, published: publishedBetween(state, next) };
}

/** A save whose DC or loss the player has not been told cannot be counted. */
function uncounted(view: View, known: State, command: Command): CharacterRisk[] | null {
  const prompt = "promptId" in command && view.prompts.find(({ id }) => id === command.promptId);
  if (!prompt || known.prompts.has(prompt.id)) return null;
  return [{ characterId: prompt.characterId, possession: 0, death: 0, void: 0, partial: true }];
}

/** Plays the amended roll on the player's own view as it was before that roll, with the dice that it had. */
function risksOfAmendment(
  state: State,
  seat: Seat,
  amendment: CommandOf<"amend">,
  rewind: Rewind | null,
): CharacterRisk[] {
  const target = rewind?.entries && findTarget(rewind.entries, amendment.version);
  if (!target) throw notYourSave();
  const { command, rolls } = amended(seat, target, amendment);
  const viewThen = viewFor(rewindPlays(state, [target, ...target.later])[0]?.stood.before ?? state, seat);
  const [then, now] = [knownState(viewThen), knownState(viewFor(state, seat))];
  return (
    uncounted(viewThen, then.state, command) ??
    risksOfJump(now, ({ appDice }) => {
      const typed = amendment.faces?.length ? typedDice(amendment.faces) : null;
      const again = new Turn(then.state, scratchSending(then.state, then.actor), {
        random: appDice,
        typed,
        earlier: rolls,
      });
      play(again, command);
      const changed = [...again.state.characters].filter(([id, who]) => who !== then.state.characters.get(id));
      return { ...now.state, characters: new Map([...now.state.characters, ...changed]) };
    })
  );
}

/** It is worked out from the player's own view alone, so it is no way to probe a DC, a band or a veil. */
function risksForPlayer(state: State, command: Command, seat: Seat, rewind: Rewind | null): CharacterRisk[] {
  authorise(state, seat, command);
  if (command.type === "undo") return [];
  if (command.type === "amend") return risksOfAmendment(state, seat, command, rewind);
  const view = viewFor(state, seat);
  const situation = knownState(view);
  return uncounted(view, situation.state, command) ?? risksOfPlay(situation, command);
}

/** What a command would do. No real die is rolled, so a preview cannot show what the real roll will be. */
export function* previewOf(
  state: State,
  command: Command,
  sending: Sending,
  rewind: Rewind | null,
): Work<Preview | PlayerPreview> {
  const { actor } = sending;
  return actor.role === "dm"
    ? yield* previewForDm(state, command, sending, rewind)
    : { risks: risksForPlayer(state, command, actor, rewind) };
}
