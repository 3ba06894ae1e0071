import "server-only";
import { setTimeout as sleep } from "node:timers/promises";
import type { Decision } from "@/lib/campaign/decide";
import { changedRows } from "@/lib/campaign/rows";
import type { Entry } from "@/lib/campaign/schema/entry";
import type { Seat } from "@/lib/campaign/schema/seats";
import type { Moment } from "@/lib/campaign/turn";
import { isRefusal, Refusal } from "@/lib/refusal";
import { privateTopics } from "@/lib/server/config";
import { call } from "@/lib/server/database";
import { bucketOf, limited, RATE_LIMITS, spend } from "@/lib/server/http/rate-limits";
import { codesOf } from "@/lib/server/seats/access";
import { mint } from "@/lib/server/secrets";
import { sendsFor } from "./broadcast";
import { type Campaign, inTurn, load, remember, remembered } from "./store";

const MAX_ATTEMPTS = 60;

/** One actor's wish, checked against one version of the campaign. */
export interface Proposal {
  actor: Seat;
  /** The idempotency key, and a hash of what was asked under it. */
  request?: { key: string; hash: string };
  decide(moment: Moment): Decision | Promise<Decision>;
}

export interface Committed extends Campaign {
  entry: Entry;
}

async function commit(campaign: Campaign, { actor, request, decide }: Proposal): Promise<Committed | null> {
  const version = campaign.version + 1;
  const decision = await decide({ actor, version, at: new Date().toISOString(), mint });
  const { state, entry } = decision;
  const outcome = await call("commit_entry", {
    p_campaign: campaign.id,
    p_entry: entry,
    p_key: request?.key ?? null,
    p_hash: request?.hash ?? null,
    p_records: changedRows(campaign.state, state),
    p_codes: state.links === campaign.state.links ? null : codesOf(state.links),
    p_sends: sendsFor(campaign.state, decision),
    p_private: privateTopics(),
    p_bucket: bucketOf("command", actor.id),
    p_allowance: RATE_LIMITS.command.allowance,
  });
  if (outcome === "limited") throw limited("command");
  return outcome === "committed" ? { ...remember({ id: campaign.id, version, state }), entry } : null;
}

/** What this key was first answered with, if it has been seen. */
async function firstAnswer(campaignId: string, { request }: Proposal): Promise<Committed | null> {
  const first = request && (await call("find_request", { p_campaign: campaignId, p_key: request.key }));
  if (!first) return null;
  if (first.hash !== request.hash) {
    throw new Refusal("key_reused", "That Idempotency-Key was already used for a different command.");
  }
  return { ...(await load(campaignId)), entry: first.entry };
}

/** The usual case, in one round trip. A refusal from a remembered state may be wrong, so it is not believed. */
async function commitFromMemory(id: string, propose: (campaign: Campaign) => Proposal): Promise<Committed | null> {
  const campaign = remembered(id);
  try {
    return campaign ? await commit(campaign, propose(campaign)) : null;
  } catch (error) {
    if (isRefusal(error) && error.status >= 500) throw error;
    return null;
  }
}

async function commitFromDatabase(id: string, propose: (campaign: Campaign) => Proposal): Promise<Committed | null> {
  const campaign = await load(id);
  const proposal = propose(campaign);
  let committed: Committed | null;
  try {
    committed = await commit(campaign, proposal);
  } catch (error) {
    if (!isRefusal(error) || error.status >= 429) throw error;
    // A resent Taste of Darkness is refused as used. Looked for last, since its twin may be landing elsewhere.
    const first = await firstAnswer(id, proposal);
    if (first) return first;
    await spend("command", proposal.actor.id);
    throw error;
  }
  return committed ?? firstAnswer(id, proposal);
}

/** Every change to a live campaign: decide, then commit behind the version check, again if another instance won. */
export function transact(campaignId: string, propose: (campaign: Campaign) => Proposal): Promise<Committed> {
  return inTurn(campaignId, async () => {
    let committed = await commitFromMemory(campaignId, propose);
    for (let attempt = 0; !committed && attempt < MAX_ATTEMPTS; attempt++) {
      if (attempt > 0) await sleep(Math.random() * Math.min(40, 2 ** attempt));
      committed = await commitFromDatabase(campaignId, propose);
    }
    if (!committed) throw new Refusal("busy", "The table is too busy, and nothing was changed. Try again.", 503);
    return committed;
  });
}
