import "server-only";
import { dequal } from "dequal";
import type { Decision } from "@/lib/campaign/decide";
import type { Hook, Posts, Webhook } from "@/lib/campaign/schema/discord";
import { parse } from "@/lib/campaign/schema/parse";
import { requireDm } from "@/lib/campaign/seats/permissions";
import type { State } from "@/lib/campaign/state";
import type { Sending } from "@/lib/campaign/turn";
import { type DiscordStatus, discordChangeSchema, discordRecapSchema } from "@/lib/protocol/discord";
import { Refusal } from "@/lib/refusal";
import { type Caller, visit } from "@/lib/server/access";
import type { Sender } from "@/lib/server/commit/sender";
import { publicOrigin } from "@/lib/server/config";
import { sqlFunction } from "@/lib/server/database";
import { commitAndPost, type Progress } from "@/lib/server/discord/courier";
import { greeting } from "@/lib/server/discord/embeds";
import { decideDiscord, notConnected } from "@/lib/server/discord/hook-changes";
import { execute, parseWebhook } from "@/lib/server/discord/webhook";
import { spend } from "@/lib/server/rate-limits";
import { digest } from "@/lib/server/secrets";
import { viewerOf } from "@/lib/server/store/viewers";

const NEEDS_THREAD = 220001;

const NOT_GREETED = "Discord has not taken the test post yet. It waits, and goes when Discord answers.";

const readProgress = sqlFunction<{ p_campaign: string; p_key: string }, Progress | null>("read_post_progress");

async function problemWith(campaignId: string, { key, greeted, since }: Hook): Promise<string | null> {
  const progress = await readProgress({ p_campaign: campaignId, p_key: key });
  // A restore can take the cursor back past a test post that has long been sent.
  const isFirstInLine =
    !progress || (progress.restoredTo === null && progress.cursor[0] <= since && !progress.cursor[1]);
  return progress?.problem ?? (!greeted && isFirstInLine ? NOT_GREETED : null);
}

async function commitAsDm(
  caller: Caller,
  sender: Sender,
  decide: (state: State, sending: Sending) => Decision,
): Promise<void> {
  await commitAndPost(caller.campaignId, sender, ({ state }, sending) =>
    decide(state, { ...sending, actor: requireDm(viewerOf(state, caller.token)) }),
  );
}

export async function discordStatus(caller: Caller): Promise<DiscordStatus> {
  const { id, state, viewer } = await visit(caller);
  requireDm(viewer);
  const { discord, discordStopped = false } = state.links;
  const problem = discord ? await problemWith(id, discord) : null;
  return { posts: discord?.posts ?? null, stopped: discordStopped, problem };
}

/** Refuses a webhook that can never work. One that is only slow or busy is kept, and its test post waits. */
async function testPost(webhook: Webhook, name: string, posts: Posts): Promise<Pick<Hook, "greeted" | "notBefore">> {
  const { result, waitMs, code } = await execute(webhook, [greeting(name, posts)]);
  const refused = (why: string): Refusal => new Refusal("webhook_refused", why, 400);
  if (result === "gone") throw refused("Discord has no such webhook. It may have been deleted, or only partly copied.");
  if (code === NEEDS_THREAD) throw refused("That channel is a forum. Add ?thread_id= and a post's id to the URL.");
  if (result === "rejected")
    throw refused("Discord rejected the test post. Try a webhook of an ordinary text channel.");
  return { greeted: result === "posted", notBefore: new Date(Date.now() + waitMs).toISOString() };
}

export async function connectDiscord(caller: Caller, input: unknown, cameBy: string): Promise<DiscordStatus> {
  const found = await visit(caller);
  const { id: seatId } = requireDm(found.viewer);
  const { url, posts } = parse(discordChangeSchema, input);
  const webhook = url === undefined ? undefined : parseWebhook(url);
  await spend("file", seatId);
  const isNew = webhook && !dequal(webhook, found.state.links.discord?.webhook);
  const fresh = isNew && { webhook, ...(await testPost(webhook, found.state.table.name, posts)) };

  // The public address is looked up for each post, since a tunnel's does not last.
  const origin = URL.canParse(cameBy) && cameBy !== publicOrigin() ? new URL(cameBy).origin : undefined;
  await commitAsDm(caller, { seatId }, (state, sending) => {
    const hook = fresh ? { ...fresh, key: sending.mint("id"), since: sending.version } : state.links.discord;
    if (!hook) throw new Refusal("malformed", "url: Give the webhook's URL.", 400);
    const did = fresh ? "connected" : "changed";
    return decideDiscord(
      state,
      sending,
      { did },
      { discord: { ...hook, posts, ...(origin && { origin }) }, discordStopped: false },
    );
  });
  return discordStatus(caller);
}

export async function disconnectDiscord(caller: Caller): Promise<void> {
  const {
    state: { links },
    viewer,
  } = await visit(caller);
  const { id: seatId } = requireDm(viewer);
  if (!links.discord && !links.discordStopped) return;
  await commitAsDm(caller, { seatId }, (state, sending) =>
    decideDiscord(state, sending, { did: "disconnected" }, { discord: null, discordStopped: false }),
  );
}

/** The recap goes into the ledger, so that it waits its turn and outlasts a restart like any other post. */
export async function postRecap(caller: Caller, input: unknown, key: string | null): Promise<void> {
  const { id: seatId } = requireDm((await visit(caller)).viewer);
  const { text } = parse(discordRecapSchema, input);
  const request = key ? { key: digest(key), hash: digest(text) } : undefined;
  await commitAsDm(caller, { seatId, request }, (state, sending) => {
    if (!state.links.discord) throw notConnected();
    return decideDiscord(state, sending, { did: "recap", text });
  });
}
