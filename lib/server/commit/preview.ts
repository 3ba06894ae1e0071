import "server-only";
import { requireDm } from "@/lib/campaign/permissions";
import { previewOf } from "@/lib/campaign/preview";
import { commandSchema } from "@/lib/campaign/schema/commands";
import { parse } from "@/lib/campaign/schema/parse";
import type { Preview } from "@/lib/campaign/schema/preview";
import { spend } from "@/lib/server/http/rate-limits";
import type { Visit } from "@/lib/server/seats/access";
import { mint } from "@/lib/server/secrets";
import { readRewind } from "./take-back";

export async function previewCommand(visit: Visit, input: unknown): Promise<Preview> {
  const actor = requireDm(visit.viewer);
  const command = parse(commandSchema, input);
  await spend("command", actor.id);
  const moment = { actor, version: visit.version + 1, at: new Date().toISOString(), mint };
  return previewOf(visit.state, command, moment, await readRewind(visit, command));
}
