import "server-only";
import type { Host } from "@/lib/protocol/host";
import { Refusal } from "@/lib/refusal";

export function host(): Host | undefined {
  return (globalThis as { incarnumHost?: Host }).incarnumHost;
}

/** Read at run time, so that one build serves any project. */
export function setting(name: "SUPABASE_URL" | "SUPABASE_SECRET_KEY" | "SUPABASE_PUBLISHABLE_KEY"): string {
  const value = process.env[name];
  if (!value) throw new Refusal("not_configured", `This server has no ${name} setting.`, 503);
  return value;
}

export function publicOrigin(): string | null {
  const url = process.env.INCARNUM_PUBLIC_URL;
  return url ? new URL(url).origin : null;
}

/** The fallback for a project that refuses private channels to the publishable key. */
export function privateTopics(): boolean {
  return process.env.INCARNUM_REALTIME !== "public";
}

export function rateLimitsOn(): boolean {
  return process.env.INCARNUM_RATE_LIMIT !== "off";
}
