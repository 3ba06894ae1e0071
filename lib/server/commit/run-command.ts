import "server-only";
import { randomInt } from "node:crypto";
import { decide } from "@/lib/campaign/decide";
import { entryFor } from "@/lib/campaign/entry-view";
import { requireSeat } from "@/lib/campaign/permissions";
import type { Rewind } from "@/lib/campaign/rewind";
import { type Command, commandSchema } from "@/lib/campaign/schema/commands";
import { parse } from "@/lib/campaign/schema/parse";
import { viewFor } from "@/lib/campaign/view";
import { randomDice } from "@/lib/dice/dice";
import type { Reply } from "@/lib/protocol/wire";
import { Refusal } from "@/lib/refusal";
import { sqlFunction } from "@/lib/server/database";
import { type Caller, turnAwayUnseated, viewerOf } from "@/lib/server/seats/access";
import { digest } from "@/lib/server/secrets";
import { commit, type Sender } from "./commit";
import { load, remembered } from "./store";

const DICE = randomDice((sides) => randomInt(1, sides + 1));

const readRewind = sqlFunction<{ p_campaign: string; p_version: number }, Rewind | null>("read_rewind");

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

/** The one command function, behind both the server action and POST /commands. */
export async function runCommand(caller: Caller, input: unknown, key?: string | null): Promise<Reply> {
  const { campaignId, token } = caller;
  await turnAwayUnseated(caller);
  const seat = requireSeat(viewerOf((remembered(campaignId) ?? (await load(campaignId))).state, token));
  const command = parse(commandSchema, input);
  const sender = { seatId: seat.id, request: requestOf(command, key) };

  const { version, state, entry } = await commit(campaignId, sender, async (campaign, moment) => {
    const actor = requireSeat(viewerOf(campaign.state, token));
    const rewinds = command.type === "undo" || command.type === "amend";
    const rewind = rewinds ? await readRewind({ p_campaign: campaignId, p_version: command.version }) : null;
    return decide(campaign.state, command, { ...moment, actor }, DICE, rewind);
  });

  const viewer = viewerOf(state, token);
  // Some commands, such as pinning a spell, tell nobody anything. Their sender still gets a receipt.
  const receipt = { version: entry.version, at: entry.at, type: entry.type, events: [] };
  return { version, view: viewFor(state, viewer), entry: entryFor(state, viewer, entry) ?? receipt };
}
