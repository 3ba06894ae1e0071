import { type NextRequest, NextResponse } from "next/server";

/** Gives each page a Content Security Policy. Next reads the nonce from the request and puts it on its scripts. */
export function proxy(request: NextRequest): NextResponse {
  const nonce = btoa(crypto.randomUUID());
  const development = process.env.NODE_ENV === "development";
  // Older Safari does not count a socket to the page's own host as 'self'.
  const sockets = [`http://${request.headers.get("host")}`, process.env.INCARNUM_PUBLIC_URL, process.env.SUPABASE_URL]
    .flatMap((url) => (url && URL.canParse(url) ? [new URL(url).origin.replace(/^http/, "ws")] : []))
    .filter((origin) => /^[\w.:/-]+$/.test(origin));
  const policy = [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}'${development ? " 'unsafe-eval'" : ""}`,
    "style-src 'self' 'unsafe-inline'",
    `connect-src 'self' ${sockets.join(" ")}`,
    // Realtime keeps its heartbeat in a worker, which a background tab does not throttle.
    "worker-src blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");

  const headers = new Headers(request.headers);
  headers.set("content-security-policy", policy);
  const response = NextResponse.next({ request: { headers } });
  response.headers.set("content-security-policy", policy);
  return response;
}

export const config = {
  matcher: [{ source: "/((?!api/|_next/|icon).*)", missing: [{ type: "header", key: "next-action" }] }],
};
