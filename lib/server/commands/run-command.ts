import "server-only";
import { randomInt } from "node:crypto";
import { decide } from "@/lib/campaign/decide";
import { type Command, commandSchema } from "@/lib/campaign/schema/commands";
import { parse } from "@/lib/campaign/schema/parse";
import type { Seat } from "@/lib/campaign/schema/seats";
import type { EntryView } from "@/lib/campaign/schema/view";
import { requireSeat } from "@/lib/campaign/seats/permissions";
import { entryFor } from "@/lib/campaign/views/entry-view";
import { randomDice } from "@/lib/dice/dice";
import type { ActionReply, Reply, ScreenPosition } from "@/lib/protocol/wire";
import { Refusal } from "@/lib/refusal";
import { type Caller, turnAwayUnseated } from "@/lib/server/access";
import type { Committed } from "@/lib/server/commit/commit";
import { type Sender, storedKey, withOwnKey } from "@/lib/server/commit/sender";
import { patchBetween, viewOf } from "@/lib/server/commit/views";
import { commitAndPost } from "@/lib/server/discord/courier";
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
  if (typeof key !== "string" || !/^[ -~]{1,255}$/.test(key)) {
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

/** The one way that a command is applied, whether it came by server action or by POST /commands. */
async function play(caller: Caller, input: unknown, key?: string | null, epoch?: number): Promise<Played> {
  const { campaignId, token } = caller;
  const seat = await turnAwayUnseated(caller);
  const command = parse(commandSchema, input);
  const sender = { seatId: seat.id, request: requestOf(command, key) };

  const committed = await commitAndPost(campaignId, sender, async (campaign, sending) => {
    requireEpoch(campaign, epoch);
    const actor = requireSeat(viewerOf(campaign.state, token, campaign.restore));
    const rewind = await readRewind(campaign, command);
    return decide(campaign.state, command, { ...sending, actor }, DICE, rewind);
  });

  const { state, entry } = committed;
  const viewer = requireSeat(viewerOf(state, token));
  // Some commands, such as pinning a spell, tell nobody anything. Their sender still gets a receipt.
  const seen = entryFor(state, viewer, entry) ?? { version: entry.version, at: entry.at, type: entry.type, events: [] };
  return { ...committed, viewer, receipt: withOwnKey(seen, viewer, storedKey(sender)) };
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
