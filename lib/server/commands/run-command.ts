import "server-only";
import { randomInt } from "node:crypto";
import { decideInSlices } from "@/lib/campaign/decide";
import { type Command, commandSchema } from "@/lib/campaign/schema/commands";
import { parse } from "@/lib/campaign/schema/parse";
import type { Seat } from "@/lib/campaign/schema/seats";
import type { EntryView } from "@/lib/campaign/schema/view";
import { requireSeat } from "@/lib/campaign/seats/permissions";
import { entryFor } from "@/lib/campaign/views/entry-view";
import { randomDice } from "@/lib/dice/dice";
import { parseTapKey } from "@/lib/protocol/tap-keys";
import {
  type ActionReply,
  type Discarded,
  discardSchema,
  KEY_PATTERN,
  type Reply,
  type ScreenPosition,
} from "@/lib/protocol/wire";
import { isRefusal, Refusal } from "@/lib/refusal";
import { type Caller, turnAwayUnseated } from "@/lib/server/access";
import { closeTap, tapClosed } from "@/lib/server/commit/closed-taps";
import { type Committed, firstAnswer } from "@/lib/server/commit/commit";
import { ledgerKey, type Sender, storedKey, withOwnKey } from "@/lib/server/commit/sender";
import { patchBetween, viewOf } from "@/lib/server/commit/views";
import { commitAndPost } from "@/lib/server/discord/courier";
import { inSlices } from "@/lib/server/fair-share";
import { spend } from "@/lib/server/rate-limits";
import { epochField, requireEpoch } from "@/lib/server/restores";
import { digest } from "@/lib/server/secrets";
import { viewerOf } from "@/lib/server/store/viewers";
import { readRewind } from "./take-back";

const DICE = randomDice((sides) => randomInt(1, sides + 1));

/** Many languages write a map's keys in a new order each time, and that is still the same command. */
function withSortedKeys(_: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

function requestOf(command: Command, key?: string | null): Sender["request"] {
  if (!key) return undefined;
  if (typeof key !== "string" || !KEY_PATTERN.test(key)) {
    throw new Refusal("malformed", "An Idempotency-Key is 1 to 255 printable ASCII characters.", 400);
  }
  return { key, hash: digest(JSON.stringify(command, withSortedKeys)) };
}

interface Played extends Committed {
  /** The sender, as the campaign now has them. */
  viewer: Seat;
  /** The entry as its sender sees it. */
  receipt: EntryView;
}

function asPlayed(committed: Committed, { token }: Caller, key: string | null): Played {
  const { state, entry } = committed;
  const viewer = requireSeat(viewerOf(state, token));
  // Some commands, such as pinning a spell, tell nobody anything. Their sender still gets a receipt.
  const seen = entryFor(state, viewer, entry) ?? { version: entry.version, at: entry.at, type: entry.type, events: [] };
  return { ...committed, viewer, receipt: withOwnKey(seen, viewer, key) };
}

/** A screen is told of a failure only once no copy of its tap can apply. If one just has, that is the answer. */
async function afterFailure(campaignId: string, { seatId, request }: Sender, error: unknown): Promise<Committed> {
  // A screen sends its tap again after a 503.
  if (!seatId || !request || !parseTapKey(request.key) || (isRefusal(error) && error.status === 503)) throw error;
  const refusal = await closeTap(campaignId, seatId, request.key, isRefusal(error) ? error : tapClosed());
  const first = !refusal && (await firstAnswer(campaignId, ledgerKey(seatId, request.key), request.hash));
  if (first) return first;
  throw refusal && isRefusal(error) ? refusal : error;
}

/** The one way that a command is applied, whether it came by server action or by POST /commands. */
async function play(caller: Caller, input: unknown, key?: string | null, epoch?: number): Promise<Played> {
  const { campaignId, token } = caller;
  const seat = await turnAwayUnseated(caller);
  const command = parse(commandSchema, input);
  const sender = { seatId: seat.id, request: requestOf(command, key) };

  const committed = await commitAndPost(campaignId, sender, async (campaign, sending) => {
    requireEpoch(campaign, epoch, command.type);
    const actor = requireSeat(viewerOf(campaign.state, token, campaign.restore));
    const rewind = await readRewind(campaign, command);
    return inSlices(campaignId, decideInSlices(campaign.state, command, { ...sending, actor }, DICE, rewind));
  }).catch((error: unknown) => afterFailure(campaignId, sender, error));
  return asPlayed(committed, caller, storedKey(sender));
}

function wholeReply(played: Played): Reply {
  const { version, state, viewer, receipt } = played;
  return { version, ...epochField(played), view: viewOf(state, viewer), entry: receipt };
}

/** Applies a command, and answers with the sender's whole view. */
export async function runCommand(caller: Caller, input: unknown, key?: string | null, epoch?: number): Promise<Reply> {
  return wholeReply(await play(caller, input, key, epoch));
}

/** Applies a screen's command, and answers with only a patch if the screen holds this seat's view of the version before. */
export async function runTap(caller: Caller, input: unknown, key: string, held?: ScreenPosition): Promise<ActionReply> {
  const played = await play(caller, input, key, held?.epoch);
  const { version, state, before, viewer, receipt } = played;
  if (!before || held?.version !== version - 1 || held.seatId !== viewer.id) return wholeReply(played);
  const patch = patchBetween(before, viewerOf(before, caller.token), state, viewer);
  return { version, ...epochField(played), patch, entry: receipt };
}

/** Gives up a command whose answer never came. Either it had counted, or now it never will. */
export async function discardCommand(caller: Caller, input: unknown): Promise<Discarded> {
  const seat = await turnAwayUnseated(caller);
  const { key } = parse(discardSchema, input);
  await spend("command", seat.id);
  const stored = ledgerKey(seat.id, key);
  const closed = await closeTap(caller.campaignId, seat.id, key, new Refusal("discarded", "It was discarded."));
  const first = !closed && (await firstAnswer(caller.campaignId, stored));
  return first ? { counted: wholeReply(asPlayed(first, caller, stored)) } : {};
}
