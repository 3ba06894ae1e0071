import { z } from "zod";
import type { Operations } from "@/lib/protocol/operation";
import { issuedSchema, joinedSchema, joinSchema, linksReplySchema, newTokenSchema } from "@/lib/protocol/seats";

export const SEAT_OPERATIONS: Operations = {
  "POST /join": {
    id: "join",
    summary: "Turn a join, board, TV, personal or recovery code into a token",
    audience: "anyone",
    body: joinSchema,
    status: 201,
    reply: joinedSchema,
  },
  "GET /campaigns/{id}/links": {
    id: "getLinks",
    summary: "The campaign's current codes",
    audience: "keyholder",
    reply: linksReplySchema,
  },
  "POST /campaigns/{id}/tokens": {
    id: "issueToken",
    summary: "Issue an API token. The removeSeat command revokes it",
    audience: "keyholder",
    body: newTokenSchema,
    status: 201,
    reply: issuedSchema,
  },
  "POST /admin/campaigns/{id}/recovery": {
    id: "replaceRecovery",
    summary: "Replace a campaign's recovery link",
    audience: "host",
    status: 201,
    reply: z.object({ url: z.url() }),
  },
};
