import { finish, type Work } from "@/lib/slices";
import { bodyHandlers } from "./handlers/body";
import { buttonHandlers } from "./handlers/buttons";
import { castingHandlers } from "./handlers/casting";
import { characterHandlers } from "./handlers/characters";
import { correctionHandlers } from "./handlers/corrections";
import { corruptionHandlers } from "./handlers/corruption";
import { houseRuleHandlers } from "./handlers/house-rules";
import { libraryHandlers } from "./handlers/library";
import { lossHandlers } from "./handlers/losses";
import { requestHandlers } from "./handlers/requests";
import { restHandlers } from "./handlers/rests";
import { saveHandlers } from "./handlers/saves";
import { seatHandlers } from "./handlers/seats";
import { soulFeatureHandlers } from "./handlers/soul-features";
import { stageHandlers } from "./handlers/stage";
import { tableHandlers } from "./handlers/table";
import { tagHandlers } from "./handlers/tags";
import { vileFoeHandlers } from "./handlers/vile-foes";
import { whisperHandlers } from "./handlers/whispers";
import type { Command, CommandOf, CommandType } from "./schema/commands";
import { playAndSettle } from "./settle";
import type { Handler, Handlers, Turn } from "./turn";

/** Every command but the two that work on history. */
export type Played = Exclude<CommandType, "undo" | "amend">;

const NOT_UNDOABLE = { ...seatHandlers, ...stageHandlers };

const HANDLERS: Handlers<Played> = {
  ...characterHandlers,
  ...correctionHandlers,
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
  ...houseRuleHandlers,
  ...buttonHandlers,
  ...tagHandlers,
  ...libraryHandlers,
  ...tableHandlers,
  ...NOT_UNDOABLE,
};

export function isUndoable(type: CommandType): boolean {
  return !(type in NOT_UNDOABLE);
}

export function playInSlices(turn: Turn, command: CommandOf<Played>): Work<void> {
  return playAndSettle(turn, HANDLERS[command.type] as Handler<Command>, command);
}

export function play(turn: Turn, command: CommandOf<Played>): void {
  finish(playInSlices(turn, command));
}
