import { commandSchema } from "@/lib/campaign/schema/commands";
import { packFileSchema } from "@/lib/campaign/schema/pack";
import { playerPreviewSchema, previewSchema } from "@/lib/campaign/schema/preview";
import type { Operations } from "@/lib/protocol/operation";

export const HISTORY_OPERATIONS: Operations = {
  "POST /campaigns/{id}/preview": {
    id: "previewCommand",
    summary:
      "What a command would do, a replay included. A player gets only `risks`. It rolls no dice and changes nothing",
    audience: "seat",
    body: commandSchema,
    reply: previewSchema.or(playerPreviewSchema),
  },
  "GET /campaigns/{id}/rules": {
    id: "getRules",
    summary: "The table's house rules as a pack, without their secrets unless this is the DM",
    audience: "viewer",
    reply: packFileSchema,
  },
};
