"use server";

import type { Command } from "@/lib/campaign/schema/commands";
import type { ActionReply, Result, ScreenPosition, SeatKind } from "@/lib/protocol/wire";
import { runTap } from "@/lib/server/commands/run-command";
import { attempt } from "@/lib/server/http/results";
import { cookieCaller } from "@/lib/server/http/seat-cookies";

/** Every argument is whatever a browser chose to send. The command is parsed, and `held` is only ever compared. */
export async function sendCommand(
  campaignId: string,
  seat: SeatKind,
  command: Command,
  key: string,
  held: ScreenPosition,
): Promise<Result<ActionReply>> {
  return attempt(async () => runTap(await cookieCaller(seat, campaignId), command, key, held));
}
