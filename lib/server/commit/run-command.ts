import "server-only";
import { randomInt } from "node:crypto";
import { decide } from "@/lib/campaign/decide";
import { entryFor } from "@/lib/campaign/entry-view";
import { requireSeat } from "@/lib/campaign/permissions";
import { commandSchema } from "@/lib/campaign/schema/commands";
import { parse } from "@/lib/campaign/schema/parse";
import { viewFor } from "@/lib/campaign/view";
import { randomDice } from "@/lib/dice/dice";
import type { Reply } from "@/lib/protocol/wire";
import { Refusal } from "@/lib/refusal";
import { call } from "@/lib/server/database";
import { type Caller, turnAwayUnseated, viewerOf } from "@/lib/server/seats/access";
import { digest } from "@/lib/server/secrets";
import { transact } from "./transact";

const DICE = randomDice((sides) => randomInt(1, sides + 1));

/** Many languages write a map's keys in a new order each time, and that is still the same command. */
function withSortedKeys(_: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The one command function, behind both the server action and POST /commands. */
export async function runCommand(caller: Caller, input: unknown, key?: string | null): Promise<Reply> {
  const { campaignId, token } = caller;
  await turnAwayUnseated(caller);
  const { version, state, entry } = await transact(campaignId, (campaign) => {
    const actor = requireSeat(viewerOf(campaign.state, token));
    const command = parse(commandSchema, input);
    if (key && !/^[ -~]{1,255}$/.test(key)) {
      throw new Refusal("malformed", "An Idempotency-Key is 1 to 255 printable ASCII characters.", 400);
    }
    return {
      actor,
      request: key ? { key: `${actor.id} ${key}`, hash: digest(JSON.stringify(command, withSortedKeys)) } : undefined,
      async decide(moment) {
        const rewinds = command.type === "undo" || command.type === "amend";
        const rewind = rewinds
          ? await call("read_rewind", { p_campaign: campaignId, p_version: command.version })
          : null;
        return decide(campaign.state, command, moment, DICE, rewind);
      },
    };
  });

  const viewer = viewerOf(state, token);
  // Some commands, such as pinning a spell, tell nobody anything. Their sender still gets a receipt.
  const receipt = { version: entry.version, at: entry.at, type: entry.type, events: [] };
  return { version, view: viewFor(state, viewer), entry: entryFor(state, viewer, entry) ?? receipt };
}
