import type { Operations } from "@/lib/protocol/operation";
import { reachSchema } from "@/lib/protocol/reach";

export const HOST_OPERATIONS: Operations = {
  "GET /campaigns/{id}/reach": {
    id: "getReach",
    summary: "Whether a phone could open the campaign's links, in the same room and online",
    audience: "keyholder",
    reply: reachSchema,
  },
};
