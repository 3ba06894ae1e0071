"use server";

import type { Command } from "@/lib/campaign/schema/commands";
import type { ActionReply, Held, Result, SeatKind } from "@/lib/protocol/wire";
import { runTap } from "@/lib/server/commit/run-command";
import { attempt } from "@/lib/server/http/results";
import { cookieCaller } from "@/lib/server/seats/seat-cookies";

/** Every argument is whatever a browser chose to send. The command is parsed, and `held` is only ever compared. */
export async function sendCommand(
  campaignId: string,
  seat: SeatKind,
  command: Command,
  key: string,
  held: Held,
): Promise<Result<ActionReply>> {
  return attempt(async () => runTap(await cookieCaller(seat, campaignId), command, key, held));
}
