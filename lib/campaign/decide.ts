import { type Dice, type Roll, recordingDice, typedDice } from "@/lib/dice/dice";
import { Refusal } from "@/lib/refusal";
import { beforeImages, footprintOf } from "./before-images";
import { bodyHandlers } from "./handlers/body";
import { castingHandlers } from "./handlers/casting";
import { characterHandlers } from "./handlers/characters";
import { corruptionHandlers } from "./handlers/corruption";
import { libraryHandlers } from "./handlers/library";
import { lossHandlers } from "./handlers/losses";
import { requestHandlers } from "./handlers/requests";
import { restHandlers } from "./handlers/rests";
import { saveHandlers } from "./handlers/saves";
import { seatHandlers } from "./handlers/seats";
import { soulFeatureHandlers } from "./handlers/soul-features";
import { stageHandlers } from "./handlers/stage";
import { tableHandlers } from "./handlers/table";
import { vileFoeHandlers } from "./handlers/vile-foes";
import { whisperHandlers } from "./handlers/whispers";
import { authorise } from "./permissions";
import { amended, type Rewind, requireTarget, takeBack } from "./rewind";
import type { Command, CommandOf, CommandType } from "./schema/commands";
import type { Entry } from "./schema/entry";
import { withoutUndefined } from "./schema/parse";
import { settlePrompts } from "./settle";
import type { State } from "./state";
import { type Handlers, type Moment, Turn } from "./turn";
import { drawVeils, dropNeedlessHolds } from "./veils";

type Played = Exclude<CommandType, "undo" | "amend">;

const NOT_UNDOABLE = { ...seatHandlers, ...stageHandlers };

const HANDLERS: Handlers<Played> = {
  ...characterHandlers,
  ...castingHandlers,
  ...lossHandlers,
  ...vileFoeHandlers,
  ...saveHandlers,
  ...whisperHandlers,
  ...soulFeatureHandlers,
  ...bodyHandlers,
  ...restHandlers,
  ...corruptionHandlers,
  ...requestHandlers,
  ...libraryHandlers,
  ...tableHandlers,
  ...NOT_UNDOABLE,
};

export interface Decision {
  state: State;
  entry: Entry;
}

function play(turn: Turn, command: CommandOf<Played>): void {
  (HANDLERS[command.type] as (turn: Turn, command: Command) => void)(turn, command);
  settlePrompts(turn);
}

/** Closes a turn into a ledger entry. `undoneTo` is the state that undoing it returns to, if it can be undone. */
function conclude(
  turn: Turn,
  start: State,
  type: string,
  command: Entry["command"],
  undoneTo: State | null,
  undoes?: number,
): Decision {
  drawVeils(turn, start);
  const { version, at, actor } = turn.moment;
  const before = undoneTo && beforeImages(undoneTo, turn.state);
  const entry: Entry = {
    version,
    at,
    type,
    actor: { name: actor.name, role: actor.role },
    command: { ...command, ...turn.resolved },
    events: turn.events,
    rolls: turn.dice.rolls,
    before,
    footprint: footprintOf(before ?? []),
    ...(undoes && { undoes }),
  };
  return { state: turn.state, entry };
}

/**
 * The whole game: a state and a command give the next state and its ledger entry, or a thrown Refusal.
 * `rewind` is needed only by undo and amend.
 */
export function decide(state: State, sent: Command, moment: Moment, random: Dice, rewind: Rewind | null): Decision {
  const command = withoutUndefined(sent);
  authorise(state, moment.actor, command);
  const faces = "faces" in command ? command.faces : undefined;
  if (faces?.length && !state.settings.typedDice) {
    throw new Refusal("typed_dice_off", "This campaign rolls every die in the app.");
  }
  const typed = faces?.length ? typedDice(faces) : null;
  const begin = (earlier?: Record<string, Roll>): Turn =>
    new Turn(state, moment, recordingDice(typed ?? random, earlier));

  if (command.type === "undo") {
    const turn = begin();
    const found = requireTarget(rewind, command.version);
    takeBack(turn, found);
    settlePrompts(turn);
    dropNeedlessHolds(turn, found.target);
    return conclude(turn, state, "undo", command, null, command.version);
  }

  if (command.type === "amend") {
    const found = requireTarget(rewind, command.version);
    const redo = amended(moment.actor, found.target, command);
    const turn = begin(redo.rolls);
    takeBack(turn, found, command);
    const undoneTo = turn.state;
    authorise(turn.state, moment.actor, redo.command);
    play(turn, redo.command as CommandOf<Played>);
    typed?.finish();
    dropNeedlessHolds(turn, found.target);
    return conclude(turn, state, "amend", redo.command, undoneTo, command.version);
  }

  const turn = begin();
  play(turn, command);
  typed?.finish();
  return conclude(turn, state, command.type, command, command.type in NOT_UNDOABLE ? null : state);
}

/** A change that no seat sends as a command, such as taking a seat in the first place. It rolls no dice. */
export function decideEntrance(state: State, type: string, moment: Moment, change: (turn: Turn) => void): Decision {
  const turn = new Turn(state, moment, recordingDice(typedDice([])));
  change(turn);
  return conclude(turn, state, type, { type }, null);
}
