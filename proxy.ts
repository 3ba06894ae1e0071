import { type NextRequest, NextResponse } from "next/server";
import { codeIn } from "@/lib/protocol/codes";
import { isDemo } from "@/lib/protocol/demo";
import { readProject } from "@/lib/server/project";

/** A link as a chat app mangles it, with a full stop or words after it, leads to the link itself. */
function tidiedLink({ nextUrl }: NextRequest): string | null {
  const [, page] = /^\/(join|board|recover)\/.*[^a-z\d]/i.exec(nextUrl.pathname) ?? [];
  return page ? `/${page}/${codeIn(nextUrl.pathname) || "0"}${nextUrl.search}` : null;
}

/** The read-only board alone may be framed. It holds no cookie, and has no button that a frame could trick. */
function mayBeFramed({ nextUrl }: NextRequest): boolean {
  return nextUrl.pathname.startsWith("/board/") && nextUrl.searchParams.has("embed");
}

/** The demo's page frames a demo's panel and phone. No other site may, and no real campaign's seat is ever framed. */
function isDemoSeat({ nextUrl }: NextRequest): boolean {
  const [, campaignId] = /^\/(?:dm|play)\/([^/]+)/.exec(nextUrl.pathname) ?? [];
  return !!campaignId && isDemo(campaignId);
}

/** Gives each page a Content Security Policy. Next reads the nonce from the request and puts it on its scripts. */
export function proxy(request: NextRequest): NextResponse {
  const tidied = tidiedLink(request);
  if (tidied) return NextResponse.redirect(new URL(tidied, request.url));

  const nonce = btoa(crypto.randomUUID());
  const development = process.env.NODE_ENV === "development";
  // Older Safari does not count a socket to the page's own host as 'self'.
  const sockets = [
    `http://${request.headers.get("host")}`,
    process.env.INCARNUM_PUBLIC_URL,
    readProject(process.env).project?.url,
  ]
    .flatMap((url) => (url && URL.canParse(url) ? [new URL(url).origin.replace(/^http/, "ws")] : []))
    .filter((origin) => /^[\w.:/-]+$/.test(origin));
  const policy = [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}'${development ? " 'unsafe-eval'" : ""}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    `connect-src 'self' ${sockets.join(" ")}`,
    // Realtime keeps its heartbeat in a worker, which a background tab does not throttle. The forecast has one too.
    "worker-src 'self' blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    ...(mayBeFramed(request) ? [] : [`frame-ancestors '${isDemoSeat(request) ? "self" : "none"}'`]),
  ].join("; ");

  const headers = new Headers(request.headers);
  headers.set("content-security-policy", policy);
  const response = NextResponse.next({ request: { headers } });
  response.headers.set("content-security-policy", policy);
  if (!mayBeFramed(request)) response.headers.set("x-frame-options", isDemoSeat(request) ? "SAMEORIGIN" : "DENY");
  return response;
}

export const config = {
  matcher: [{ source: "/((?!api/|_next/|icon).*)", missing: [{ type: "header", key: "next-action" }] }],
};
