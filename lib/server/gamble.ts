import "server-only";
import { parse } from "@/lib/campaign/schema/parse";
import { authorise, requireSeat } from "@/lib/campaign/seats/permissions";
import { SPECTATOR } from "@/lib/campaign/state";
import { noSuchCharacter } from "@/lib/campaign/turn";
import { type GambleSignal, gambleRequestSchema } from "@/lib/protocol/gamble";
import { boardMayWatch, gambleOf } from "@/lib/show/gamble";
import { type Caller, visit } from "./access";
import { privateTopics } from "./config";
import { sqlFunction } from "./database";
import { spend } from "./rate-limits";
import { topicOf } from "./store/viewers";

const sendGamble = sqlFunction<{ p_topic: string; p_payload: GambleSignal }, boolean>("send_gamble");

/**
 * Opens a gamble on the board, or withdraws it. It joins no queue and commits nothing, so it never holds up the Roll
 * that follows it. It does not say whether the board was told, which would give away a Freeze or a Hold.
 */
export async function tellOfGamble(caller: Caller, input: unknown, { open }: { open: boolean }): Promise<void> {
  const { state, viewer, version } = await visit(caller);
  const seat = requireSeat(viewer);
  const cast = parse(gambleRequestSchema, input);
  authorise(state, seat, cast);
  const caster = state.characters.get(cast.characterId);
  if (!caster) throw noSuchCharacter();
  await spend("command", `gamble ${seat.id}`);

  // Anyone can send on a public topic, so a board takes nothing from one.
  if (!privateTopics() || !boardMayWatch(state, caster)) return;
  const gamble = open ? gambleOf(state, caster, cast) : null;
  if (open && !gamble) return;
  await sendGamble({ p_topic: topicOf(state, SPECTATOR), p_payload: { characterId: caster.id, version, gamble } });
}
