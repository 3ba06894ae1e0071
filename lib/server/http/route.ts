import "server-only";
import { parseCookie } from "cookie";
import type { Caller } from "@/lib/server/access";
import { noSeat } from "@/lib/server/store/viewers";
import { checkOrigin } from "./origins";
import { json } from "./responses";
import { attempt } from "./results";
import { cookieName } from "./seat-cookies";

type Route<Params> = (request: Request, context: { params: Promise<Params> }) => Promise<Response>;

/** Gives every refusal the API's one error shape. */
export function route<Params>(handle: (request: Request, params: Params) => Promise<Response>): Route<Params> {
  return async (request, context) => {
    const result = await attempt(async () => handle(request, await context.params));
    if (result.ok) return result.value;
    const response = json({ error: result.error }, result.status);
    if (result.status === 429) response.headers.set("retry-after", String(result.error.details?.retryAfter));
    return response;
  };
}

export function bearerToken(request: Request): string | undefined {
  return /^bearer +(\S+)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
}

/** A bot's Bearer token, or else the browser's cookie for the seat named by `?seat=`. */
function callerOf(request: Request, campaignId: string): Caller {
  // Not any Authorization header: behind a tunnel with a password, every browser sends a Basic one.
  const bearer = bearerToken(request);
  if (bearer) return { campaignId, token: bearer };
  const kind = new URL(request.url).searchParams.get("seat") === "player" ? "player" : "dm";
  const token = parseCookie(request.headers.get("cookie") ?? "")[cookieName(kind, campaignId)];
  if (!["GET", "HEAD"].includes(request.method)) {
    if (!token) throw noSeat();
    checkOrigin(request.headers);
  }
  return { campaignId, token };
}

export function campaignRoute<Params = object>(
  handle: (caller: Caller, request: Request, params: Params) => Promise<Response>,
): Route<Params & { id: string }> {
  return route((request, params) => handle(callerOf(request, params.id), request, params));
}
