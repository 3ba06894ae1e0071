import "server-only";
import { z } from "zod";
import type { Host } from "@/lib/protocol/host";
import type { Reach, Way } from "@/lib/protocol/reach";
import { ownedComputer } from "./computer/owned";
import { host, isLoopback, publicOrigin } from "./config";
import { ownOrigin } from "./http/origins";

const PROBE_TIMEOUT_MS = 4000;
/** Long enough for a table whose phones are all asleep. */
const RECENT_MS = 30 * 60_000;

const needsSeat = z.object({ error: z.object({ code: z.literal("no_seat") }) });

/** Whether a phone could open this campaign's links, from the same room and from anywhere. */
export async function reach(campaignId: string, headers: Headers): Promise<Reach> {
  const [launcher, published, own] = [host(), publicOrigin(), ownOrigin(headers)];
  // A laptop serves only plain http, so https means that the DM has come through a tunnel.
  const cameOnline = !launcher || own === published || own.startsWith("https:");
  const room = launcher ? sameRoom(launcher, cameOnline || isLoopback(own) ? launcher.lanOrigin() : own) : null;
  const tunnel = ownedComputer(headers)?.tunnel.status();
  if (published) return { room, tunnel, online: await probe(published, campaignId) };
  if (!cameOnline) {
    const says = "This server has no public address yet. Choose a way.";
    return { room, tunnel, online: { origin: null, verdict: "unreachable", says } };
  }
  // This address came from the request, so the server does not call it.
  const says = process.env.VERCEL_ENV
    ? "This is a preview, which may ask players to log in to Vercel. Invite them from the production address."
    : "This is the address that you came by. Try the link on a phone with its Wi-Fi off.";
  return { room, online: { origin: own, verdict: "untried", says } };
}

/** A firewall lets a computer reach itself, so only another device's visit proves anything. */
function sameRoom(launcher: Host, origin: string | null): Way {
  if (!origin) {
    const says = "Only this computer can reach the server. Connect it to the Wi-Fi, and start Incarnum without --host.";
    return { origin, verdict: "unreachable", says };
  }
  if (Date.now() - (launcher.lastLanVisit?.() ?? 0) < RECENT_MS) {
    return { origin, verdict: "reached", says: "Another device on this network has reached the server." };
  }
  const says =
    "No other device has come yet. If a phone on this Wi-Fi cannot open the link, allow Node through this computer's firewall, and keep off guest Wi-Fi.";
  return { origin, verdict: "untried", says };
}

/** Asks for the campaign as a stranger would. Only a server that has it answers "no_seat". */
async function probe(origin: string, campaignId: string): Promise<Way> {
  const response = await fetch(`${origin}/api/v1/campaigns/${campaignId}`, {
    redirect: "manual",
    cache: "no-store",
    signal: AbortSignal.timeout(PROBE_TIMEOUT_MS),
  }).catch(() => null);
  if (needsSeat.safeParse(await response?.json().catch(() => null)).success) {
    return { origin, verdict: "reached", says: "The public address leads to this campaign." };
  }
  return { origin, verdict: "unreachable", says: whyNot(origin, response?.status) };
}

function whyNot(origin: string, status: number | undefined): string {
  if (!status || status >= 500) {
    const isOurs = host()?.computer?.tunnel.status().state === "open";
    const advice = isOurs
      ? "A new address can take a minute to work. If it never does, this network may be blocking cloudflared."
      : "Check that the tunnel is running.";
    return `The server gets no answer from ${origin}. ${advice}`;
  }
  if ([302, 303, 307, 401, 403].includes(status))
    return `${origin} asks for a login first, which players would need too.`;
  return `${origin} leads to some other server.`;
}
