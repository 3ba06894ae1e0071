import "server-only";
import type { Host } from "@/lib/protocol/host";
import { Refusal } from "@/lib/refusal";
import { type Project, readProject } from "./project";

export function host(): Host | undefined {
  return (globalThis as { incarnumHost?: Host }).incarnumHost;
}

/** Read at run time, so that one build serves any project. */
export function project(): Project {
  const { project, faults } = readProject(process.env);
  if (project) return project;
  throw new Refusal("not_configured", `This server is not set up. ${faults[0]?.fault}`, 503);
}

export function publicOrigin(): string | null {
  const url = process.env.INCARNUM_PUBLIC_URL;
  if (url) return new URL(url).origin;
  // A deployment's own address leads to a Vercel login. A preview may have another database, so it keeps its own.
  const domain = process.env.VERCEL_ENV === "production" && process.env.VERCEL_PROJECT_PRODUCTION_URL;
  return domain ? `https://${domain}` : null;
}

export function isLoopback(origin: string): boolean {
  return /^https?:\/\/((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])(:\d+)?$/.test(origin);
}

/** Where other devices should be sent: a DM on localhost must not hand out localhost. */
export function originForOthers(own: string): string {
  return publicOrigin() ?? (isLoopback(own) ? host()?.lanOrigin() : null) ?? own;
}

/** What the operator asks of whoever starts or imports a campaign, if anything. */
export function chosenPassphrase(): string | undefined {
  return process.env.INCARNUM_PASSPHRASE?.trim() || undefined;
}

/** Where the operator has set both, the passphrase counts. */
export function anyoneMayStart(): boolean {
  return process.env.INCARNUM_OPEN === "1" && !chosenPassphrase();
}

/** The fallback for a project that refuses private channels to the publishable key. */
export function privateTopics(): boolean {
  return process.env.INCARNUM_REALTIME !== "public";
}

export function rateLimitsOn(): boolean {
  return process.env.INCARNUM_RATE_LIMIT !== "off";
}

/** Set by next.config.js as the app is built. */
export function release(): string {
  return process.env.INCARNUM_RELEASE ?? "development";
}
