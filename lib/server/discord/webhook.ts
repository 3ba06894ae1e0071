import "server-only";
import type { Webhook } from "@/lib/campaign/schema/discord";
import { Refusal } from "@/lib/refusal";
import type { Embed } from "./embed-limits";

/** With no version in the path Discord answers as version 6, whose waits are in milliseconds. */
const DISCORD_API = "https://discord.com/api/v10";
const HOSTS = /^((ptb|canary)\.)?discord(app)?\.com$/;
const PATH = /^\/api(?:\/v\d+)?\/webhooks\/(\d{1,20})\/([\w-]{1,200})\/?$/;
export const POST_TIMEOUT_MS = 8000;
const LONGEST_WAIT_MS = 60 * 60_000;

/** Takes only the id, the token and any thread from a pasted URL, so the server never calls a host that a user chose. */
export function parseWebhook(pasted: string): Webhook {
  const url = URL.canParse(pasted) ? new URL(pasted) : null;
  const isDiscord = url?.protocol === "https:" && HOSTS.test(url.host) && !url.username && !url.password;
  const [, id, token] = (isDiscord && PATH.exec(url.pathname)) || [];
  const threadId = url?.searchParams.get("thread_id");
  if (id && token && /^\d{0,20}$/.test(threadId ?? "")) return { id, token, ...(threadId && { threadId }) };
  const advice = "In the channel's settings, open Integrations, then Webhooks, and choose Copy Webhook URL.";
  throw new Refusal("malformed", `That is not the URL of a Discord webhook. ${advice}`, 400);
}

/**
 * posted: Discord has it. limited: not yet, by Discord's word. failed: no telling, so try again.
 * rejected: Discord will not take this message. gone: it will never take any.
 */
export interface WebhookAnswer {
  result: "posted" | "limited" | "failed" | "rejected" | "gone";
  /** How long Discord asks to be left alone. */
  waitMs: number;
  /** Discord's own error code. */
  code?: number;
}

function resultOf(status: number, code: number | undefined): WebhookAnswer["result"] {
  if (status < 300) return "posted";
  if (status === 429) return "limited";
  if (status === 400 || status === 413) return "rejected";
  // A 403 with no code comes from the firewall before Discord, and passes.
  return status === 404 || status === 401 || (status === 403 && code !== undefined) ? "gone" : "failed";
}

export async function execute({ id, token, threadId }: Webhook, embeds: Embed[]): Promise<WebhookAnswer> {
  const api = (process.env.INCARNUM_DISCORD_API || DISCORD_API).replace(/\/+$/, "");
  // Without `wait`, Discord answers 204 even for a message that it did not save.
  const query = new URLSearchParams({ wait: "true", ...(threadId && { thread_id: threadId }) });
  const response = await fetch(`${api}/webhooks/${id}/${token}?${query}`, {
    method: "POST",
    headers: { "content-type": "application/json", "user-agent": "DiscordBot (incarnum, 1)" },
    // Players choose the names, so nothing in a post may ping.
    body: JSON.stringify({ embeds, allowed_mentions: { parse: [] } }),
    redirect: "error",
    signal: AbortSignal.timeout(POST_TIMEOUT_MS),
    // The error is dropped, since it can quote the URL.
  }).catch(() => null);
  if (!response) return { result: "failed", waitMs: 0 };

  const { status, headers } = response;
  const body: { code?: number; retry_after?: number } | null = await response.json().catch(() => null);
  const spent = headers.get("x-ratelimit-remaining") === "0" ? headers.get("x-ratelimit-reset-after") : 0;
  const asked = status === 429 ? (body?.retry_after ?? headers.get("retry-after") ?? 1) : 0;
  const waitMs = Math.min(LONGEST_WAIT_MS, Math.ceil(1000 * Math.max(Number(spent) || 0, Number(asked) || 0)));
  return { result: resultOf(status, body?.code), waitMs, code: body?.code };
}
