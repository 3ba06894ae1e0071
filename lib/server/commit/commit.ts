import "server-only";
import { setTimeout as sleep } from "node:timers/promises";
import type { Decision } from "@/lib/campaign/decide";
import { FORMAT, upgradeEntry } from "@/lib/campaign/formats/upgrade";
import { changedRows, type Row } from "@/lib/campaign/rows";
import type { Entry } from "@/lib/campaign/schema/entry";
import type { State } from "@/lib/campaign/state";
import type { Sending } from "@/lib/campaign/turn";
import { isRefusal, Refusal } from "@/lib/refusal";
import { privateTopics } from "@/lib/server/config";
import { sqlFunction } from "@/lib/server/database";
import { bucketOf, limited, RATE_LIMITS, spend } from "@/lib/server/rate-limits";
import { mint } from "@/lib/server/secrets";
import { type Campaign, inTurn, load, remember, remembered } from "@/lib/server/store/store";
import { codesOf } from "@/lib/server/store/viewers";
import { addressed, type Send, sendsFor } from "./broadcast";
import { tapArguments, tapClosed } from "./closed-taps";
import { echoWhenQuiet } from "./echo";
import { type Sender, storedKey } from "./sender";

const MAX_ATTEMPTS = 60;

const commitChange = sqlFunction<
  {
    p_campaign: string;
    p_epoch: number;
    p_format: number;
    p_entry: Entry;
    p_key: string | null;
    p_hash: string | null;
    p_records: Row[];
    p_codes: string[] | null;
    p_sends: Send[];
    p_private: boolean;
    p_bucket: string | null;
    p_allowance: number;
    p_screen: string | null;
    p_number: number | null;
  },
  "committed" | "conflict" | "repeat" | "closed" | "limited"
>("commit_change");

const findRequest = sqlFunction<{ p_campaign: string; p_key: string }, { hash: string; entry: Entry } | null>(
  "find_request",
);

/** Works out a change from one version of the campaign, or throws a Refusal. It may run more than once. */
export type Decide = (campaign: Campaign, sending: Omit<Sending, "actor">) => Decision | Promise<Decision>;

export interface Committed extends Campaign {
  entry: Entry;
  /** The key had been seen: `entry` is its first answer, and the rest is the campaign as it is now. */
  repeat: boolean;
  /** The state at the version before, unless this is a repeat. */
  before?: State;
}

/** The first commit after an upgrade writes every row, so that a campaign is never stored in two formats. */
function rowsToWrite(campaign: Campaign, state: State): Row[] {
  const changed = changedRows(campaign.state, state);
  return campaign.format === FORMAT ? changed : [...changed.filter(({ data }) => !data), ...changedRows(null, state)];
}

/** Null if the campaign has moved on, or the key has been seen. */
async function write(campaign: Campaign, sender: Sender, decision: Decision): Promise<Committed | null> {
  const { state, entry } = decision;
  const { seatId, request } = sender;
  const outcome = await commitChange({
    p_campaign: campaign.id,
    p_epoch: campaign.restore?.epoch ?? 0,
    p_format: FORMAT,
    p_entry: entry,
    p_key: storedKey(sender),
    p_hash: request?.hash ?? null,
    p_records: rowsToWrite(campaign, state),
    p_codes: state.links === campaign.state.links ? null : codesOf(state.links),
    p_sends: addressed(sendsFor(campaign, decision, sender)),
    p_private: privateTopics(),
    p_bucket: seatId ? bucketOf("command", seatId) : null,
    p_allowance: RATE_LIMITS.command.allowance,
    ...(seatId && request ? tapArguments(seatId, request.key) : { p_screen: null, p_number: null }),
  });
  if (outcome === "closed") throw tapClosed();
  if (outcome === "limited") throw limited("command");
  if (outcome !== "committed") return null;
  const now = remember({ ...campaign, version: entry.version, format: FORMAT, state });
  echoWhenQuiet(now);
  return { ...now, entry, repeat: false, before: campaign.state };
}

/** What was committed under a ledger key, if anything. Given a hash, it must have been that same request. */
export async function firstAnswer(campaignId: string, key: string | null, hash?: string): Promise<Committed | null> {
  const first = key && (await findRequest({ p_campaign: campaignId, p_key: key }));
  if (!first) return null;
  if (hash && first.hash !== hash) {
    throw new Refusal("key_reused", "That Idempotency-Key was already used for a different command.");
  }
  return { ...(await load(campaignId)), entry: upgradeEntry(first.entry), repeat: true };
}

/** A refusal comes back as a value, since it may not be final. Any other error is a fault. */
async function decideOn(campaign: Campaign, decide: Decide): Promise<Decision | Refusal> {
  try {
    return await decide(campaign, { version: campaign.version + 1, at: new Date().toISOString(), mint });
  } catch (error) {
    if (isRefusal(error) && error.status < 429) return error;
    throw error;
  }
}

/** Every change to a live campaign: decide, then write behind the version check, again if another instance won. */
export function commit(campaignId: string, sender: Sender, decide: Decide): Promise<Committed> {
  return inTurn(campaignId, async () => {
    let refused: { campaign: Campaign; refusal: Refusal } | undefined;
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      // Starting from memory makes the usual case one round trip.
      const known = attempt === 0 ? remembered(campaignId) : undefined;
      const campaign = known ?? (await load(campaignId));
      // Where memory was right after all, the work is not done twice.
      const decided = refused?.campaign === campaign ? refused.refusal : await decideOn(campaign, decide);
      if (isRefusal(decided)) refused = { campaign, refusal: decided };
      const committed = isRefusal(decided) ? null : await write(campaign, sender, decided);
      if (committed) return committed;
      // What was remembered may be stale, so its refusal is not believed.
      if (known) continue;

      // This may be a repeat of a command that has applied: a resent Taste of Darkness is refused as already used. The
      // key is looked up last, since another instance may be committing the first copy right now.
      const first = await firstAnswer(campaignId, storedKey(sender), sender.request?.hash);
      if (first) return first;
      if (isRefusal(decided)) {
        if (sender.seatId) await spend("command", sender.seatId);
        throw decided;
      }
      await sleep(Math.random() * Math.min(40, 2 ** attempt));
    }
    throw new Refusal("busy", "The table is too busy, and nothing was changed. Try again.", 503);
  });
}
