import type { Command } from "@/lib/campaign/schema/commands";
import { seatPath } from "@/lib/protocol/screens";
import type { Held, SeatKind } from "@/lib/protocol/wire";
import { actionId } from "@/test/support/server";
import { send } from "../http";

export interface Sitter {
  kind: SeatKind;
  token: string;
  seatId: string;
}

let sendCommandId: string | undefined;

/** Where the page stands in Next's router, which a browser sends with every action. */
function routerState(kind: SeatKind, campaignId: string): string {
  const page = [["id", campaignId, "d", null], { children: ["__PAGE__", {}, null, null] }, null, null];
  const section = [kind === "dm" ? "dm" : "play", { children: page }, null, null];
  return encodeURIComponent(JSON.stringify(["", { children: section }, null, null]));
}

/** Sends a command as a tap does: by server action, with a browser's headers. Gives the reply's text. */
export async function tap(
  origin: string,
  campaignId: string,
  sitter: Sitter,
  command: Command,
  version: number,
): Promise<string> {
  const { kind, token, seatId } = sitter;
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
  const held: Held = { epoch: 0, version, seatId };
  const body = JSON.stringify([campaignId, kind, command, crypto.randomUUID(), held]);
  const reply = await send(origin + seatPath(kind, campaignId), headers, body);
  if (!/"ok\\?":true/.test(reply)) throw new Error(`The action was refused: ${reply.slice(0, 300)}`);
  return reply;
}
