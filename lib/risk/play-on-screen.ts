import { castSpell } from "@/lib/campaign/characters/cast-spell";
import { bodyHandlers } from "@/lib/campaign/handlers/body";
import { buttonHandlers } from "@/lib/campaign/handlers/buttons";
import { correctionHandlers } from "@/lib/campaign/handlers/corrections";
import { corruptionHandlers } from "@/lib/campaign/handlers/corruption";
import { libraryHandlers } from "@/lib/campaign/handlers/library";
import { lossHandlers } from "@/lib/campaign/handlers/losses";
import { requestHandlers } from "@/lib/campaign/handlers/requests";
import { restHandlers } from "@/lib/campaign/handlers/rests";
import { saveHandlers } from "@/lib/campaign/handlers/saves";
import { soulFeatureHandlers } from "@/lib/campaign/handlers/soul-features";
import { vileFoeHandlers } from "@/lib/campaign/handlers/vile-foes";
import { whisperHandlers } from "@/lib/campaign/handlers/whispers";
import type { Command } from "@/lib/campaign/schema/commands";
import { playAndSettle } from "@/lib/campaign/settle";
import type { Handler, Handlers, Turn } from "@/lib/campaign/turn";
import { finish } from "@/lib/slices";
import type { PlayedType } from "./stakes";

/** The server's own handlers, but for those that need the SRD or the log, which a phone does not carry. */
const HANDLERS: Handlers<PlayedType> = {
  ...correctionHandlers,
  ...lossHandlers,
  ...vileFoeHandlers,
  ...saveHandlers,
  ...whisperHandlers,
  ...soulFeatureHandlers,
  ...bodyHandlers,
  ...restHandlers,
  ...corruptionHandlers,
  ...requestHandlers,
  ...buttonHandlers,
  ...libraryHandlers,
  cast: castSpell,
};

export function playOnScreen(turn: Turn, command: Command): void {
  finish(playAndSettle(turn, HANDLERS[command.type as PlayedType] as Handler<Command>, command));
}
