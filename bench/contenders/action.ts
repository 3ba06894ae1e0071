import type { Command } from "@/lib/campaign/schema/commands";
import { seatPath } from "@/lib/protocol/screens";
import type { ScreenPosition, SeatKind } from "@/lib/protocol/wire";
import { actionId } from "@/test/support/server";
import { send } from "../http";

export interface Sitter {
  kind: SeatKind;
  token: string;
  seatId: string;
}

/** Arguments that the action refuses before it asks the database. */
export const NO_CAMPAIGN: unknown[] = ["", "player", {}, "", {}];

let sendCommandId: string | undefined;

/** Where the page stands in Next's router, which a browser sends with every action. */
function routerState(kind: SeatKind, campaignId: string): string {
  const page = [["id", campaignId, "d", null], { children: ["__PAGE__", {}, null, null] }, null, null];
  const section = [kind === "dm" ? "dm" : "play", { children: page }, null, null];
  return encodeURIComponent(JSON.stringify(["", { children: section }, null, null]));
}

/** Calls the action on a seat's page, with a browser's headers. Gives the reply's text. */
function call(origin: string, campaignId: string, { kind, token }: Sitter, args: unknown[]): Promise<string> {
  sendCommandId ??= actionId("sendCommand");
  const headers = {
    accept: "text/x-component",
    "accept-encoding": "gzip, deflate",
    "content-type": "text/plain;charset=UTF-8",
    cookie: `incarnum_${kind}_${campaignId}=${token}`,
    "next-action": sendCommandId,
    "next-router-state-tree": routerState(kind, campaignId),
    origin,
  };
  return send(origin + seatPath(kind, campaignId), headers, JSON.stringify(args));
}

/** Sends a command as a tap does. Gives the reply's text. */
export async function tap(
  origin: string,
  campaignId: string,
  sitter: Sitter,
  command: Command,
  version: number,
): Promise<string> {
  const held: ScreenPosition = { epoch: 0, version, seatId: sitter.seatId };
  const reply = await call(origin, campaignId, sitter, [campaignId, sitter.kind, command, crypto.randomUUID(), held]);
  if (!/"ok\\?":true/.test(reply)) throw new Error(`The action was refused: ${reply.slice(0, 300)}`);
  return reply;
}

/** The same action with no campaign, which shows what Next alone costs. */
export async function tapNothing(origin: string): Promise<void> {
  const nobody: Sitter = { kind: "player", token: "none", seatId: "" };
  const reply = await call(origin, crypto.randomUUID(), nobody, NO_CAMPAIGN);
  if (!reply.includes("no_such_campaign")) throw new Error(`The empty action answered ${reply.slice(0, 200)}`);
}
