import { type Dice, typedDice } from "@/lib/dice/dice";
import { isRefusal, Refusal } from "@/lib/refusal";
import { finish, type Work } from "@/lib/slices";
import { countEntry, slicesWithinBudget } from "./command-budget";
import { FORMAT } from "./formats/upgrade";
import { moveHeldCards } from "./held-cards";
import { askForAmendment, checkOwnSave } from "./history/amend";
import { asSent, type EntryBody, storeTurn } from "./history/plays";
import { putRight, type Report } from "./history/put-right";
import { type Rewind, requireTarget } from "./history/take-back";
import { isUndoable, playInSlices } from "./play";
import type { Command } from "./schema/commands";
import type { Entry } from "./schema/entry";
import { withoutUndefined } from "./schema/parse";
import { authorise } from "./seats/permissions";
import { seatName } from "./seats/seat-access";
import type { State } from "./state";
import { type Sending, Turn } from "./turn";
import { fallsIn, noteFalls } from "./views/holds";
import { drawVeils } from "./views/veils";

export interface Decision {
  state: State;
  entry: Entry;
  /** For an undo or an amendment: what became of the later entries. */
  report?: Report;
}

/** Closes a turn into a ledger entry. */
function conclude(turn: Turn, start: State, body: EntryBody): Decision {
  const { version, at, actor } = turn.sending;
  const name = seatName(turn.state, turn.state.seats.get(actor.id) ?? actor);
  const entry = { format: FORMAT, version, at, actor: { name, role: actor.role }, events: turn.events, ...body };
  // An undo or an amendment has called noteFalls already, with the falls that it takes back.
  if (!body.undoes) noteFalls(turn, start, fallsIn(turn.events, version));
  drawVeils(turn, start, body.undoes ? { version: body.undoes } : asSent(entry));
  countEntry(entry);
  return { state: turn.state, entry };
}

/**
 * The whole game: a state and a command give the next state and its ledger entry, or a thrown Refusal.
 * `rewind` is needed only by undo and amend.
 */
export function decide(state: State, sent: Command, sending: Sending, random: Dice, rewind: Rewind | null): Decision {
  return finish(decideInSlices(state, sent, sending, random, rewind));
}

/** The same, for a server that has other tables: it yields between triggers, formulas and a replay's entries. */
export function* decideInSlices(
  state: State,
  sent: Command,
  sending: Sending,
  random: Dice,
  rewind: Rewind | null,
): Work<Decision> {
  const command = withoutUndefined(sent);
  authorise(state, sending.actor, command);
  const decision = yield* slicesWithinBudget(command.type, decideAllowed(state, command, sending, random, rewind));
  return { ...decision, state: yield* moveHeldCards(state, decision, sending.actor, rewind) };
}

function* decideAllowed(
  state: State,
  command: Command,
  sending: Sending,
  random: Dice,
  rewind: Rewind | null,
): Work<Decision> {
  const faces = "faces" in command ? command.faces : undefined;
  const hasTyped = faces?.length || ("typed" in command && command.typed?.length);
  if (hasTyped && !state.settings.typedDice) {
    throw new Refusal("typed_dice_off", "This campaign rolls every die in the app.");
  }
  const typed = faces?.length ? typedDice(faces) : null;
  const turn = new Turn(state, sending, { random, typed });

  if (command.type !== "undo" && command.type !== "amend") {
    yield* playInSlices(turn, command);
    typed?.finish();
    return conclude(turn, state, {
      type: command.type,
      ...storeTurn(turn, command, isUndoable(command.type) ? state : null),
    });
  }

  if (sending.actor.role !== "dm") checkOwnSave(sending.actor, rewind, command.version);
  const target = requireTarget(rewind, command.version);
  try {
    const { body, report } = yield* putRight(turn, target, command, { random, typed });
    typed?.finish();
    return { ...conclude(turn, state, body), report };
  } catch (error) {
    const isBlocked = isRefusal(error) && error.code === "undo_blocked";
    if (!isBlocked || command.type !== "amend" || !command.orAsk || sending.actor.role === "dm") throw error;
    askForAmendment(turn, target, command);
    return conclude(turn, state, { type: "askDm", ...storeTurn(turn, { type: "askDm" }, state) });
  }
}

/** A change that no seat sends as a command, such as taking a seat in the first place. It rolls no dice. */
export function decideEntrance(state: State, type: string, sending: Sending, change: (turn: Turn) => void): Decision {
  const turn = new Turn(state, sending, { random: typedDice([]) });
  change(turn);
  return conclude(turn, state, { type, ...storeTurn(turn, { type }, null) });
}
