import "server-only";
import { authorise, requireSeat } from "@/lib/campaign/seats/permissions";
import { noSuchCharacter } from "@/lib/campaign/turn";
import { PORTRAIT_LIMITS } from "@/lib/protocol/portraits";
import type { Reply } from "@/lib/protocol/wire";
import { isRefusal } from "@/lib/refusal";
import type { Caller } from "@/lib/server/access";
import { runCommand } from "@/lib/server/commands/run-command";
import { readFile } from "@/lib/server/http/input";
import { costlyVisit } from "@/lib/server/reads/reads";
import { keepPortrait, portraitTooLarge } from "./store";

/** Room for the wrapping of a form, where the picture comes in one. */
const FORM_BYTES = 4096;

/** Stores the request's picture and gives it to a character. Nothing is stored for one who may not. */
export async function setPortrait(caller: Caller, characterId: string, request: Request): Promise<Reply> {
  const { id, state, viewer } = await costlyVisit(caller);
  authorise(state, requireSeat(viewer), { type: "setPortrait", characterId, hash: null });
  if (!state.characters.has(characterId)) throw noSuchCharacter();
  const bytes = await readFile(request, PORTRAIT_LIMITS.bytes + FORM_BYTES).catch((error) => {
    throw isRefusal(error) && error.status === 413 ? portraitTooLarge() : error;
  });
  const hash = await keepPortrait(id, bytes);
  return runCommand(caller, { type: "setPortrait", characterId, hash }, request.headers.get("idempotency-key"));
}
