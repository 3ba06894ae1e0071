import "server-only";
import { commandSchema } from "@/lib/campaign/schema/commands";
import { parse } from "@/lib/campaign/schema/parse";
import type { Preview } from "@/lib/campaign/schema/preview";
import { requireDm } from "@/lib/campaign/seats/permissions";
import { previewOf } from "@/lib/campaign/views/preview";
import type { Visit } from "@/lib/server/access";
import { spend } from "@/lib/server/rate-limits";
import { mint } from "@/lib/server/secrets";
import { readRewind } from "./take-back";

export async function previewCommand(visit: Visit, input: unknown): Promise<Preview> {
  const actor = requireDm(visit.viewer);
  const command = parse(commandSchema, input);
  await spend("command", actor.id);
  const sending = { actor, version: visit.version + 1, at: new Date().toISOString(), mint };
  return previewOf(visit.state, command, sending, await readRewind(visit, command));
}
