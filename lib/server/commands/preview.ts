import "server-only";
import { commandSchema } from "@/lib/campaign/schema/commands";
import { parse } from "@/lib/campaign/schema/parse";
import type { PlayerPreview, Preview } from "@/lib/campaign/schema/preview";
import { authorise, requireSeat } from "@/lib/campaign/seats/permissions";
import { previewOf } from "@/lib/risk/preview";
import type { Visit } from "@/lib/server/access";
import { inSlices } from "@/lib/server/fair-share";
import { spend } from "@/lib/server/rate-limits";
import { mint } from "@/lib/server/secrets";
import { readRewind } from "./take-back";

export async function previewCommand(visit: Visit, input: unknown): Promise<Preview | PlayerPreview> {
  const actor = requireSeat(visit.viewer);
  const command = parse(commandSchema, input);
  await spend("command", actor.id);
  // Before the log is read, which for an undo can be long.
  authorise(visit.state, actor, command);
  const sending = { actor, version: visit.version + 1, at: new Date().toISOString(), mint };
  return inSlices(
    `previews of ${visit.id}`,
    previewOf(visit.state, command, sending, await readRewind(visit, command)),
  );
}
