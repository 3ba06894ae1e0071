import { z } from "zod";
import { done, type Operations } from "@/lib/protocol/operation";
import {
  issuedSchema,
  joinedSchema,
  joinSchema,
  linksReplySchema,
  newPairingSchema,
  newTokenSchema,
  pairedSchema,
  pairingCodeSchema,
} from "@/lib/protocol/seats";

export const SEAT_OPERATIONS: Operations = {
  "POST /join": {
    id: "join",
    summary: "Turn a join, board, TV, personal or recovery code into a token",
    audience: "anyone",
    headers: {
      "Idempotency-Key": z
        .string()
        .describe(
          "A repeat of the same body within the hour gives the same seat. It is a secret: one under 20 characters is ignored.",
        ),
    },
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
  "POST /campaigns/{id}/pairings": {
    id: "offerPairing",
    summary: "Make a code that pairs another browser with this seat. It works once, within ten minutes",
    audience: "seat",
    body: newPairingSchema,
    status: 201,
    reply: pairingCodeSchema,
  },
  "POST /pair": {
    id: "pair",
    summary: "Turn a pairing code, sent as the Bearer token, into a second token for its seat",
    audience: "anyone",
    status: 201,
    reply: pairedSchema,
  },
  "DELETE /campaigns/{id}/pairings": {
    id: "unpair",
    summary: "Revoke one of this seat's pairings, or as the DM anyone's",
    audience: "seat",
    query: { pairingId: z.string() },
    reply: done,
  },
  "POST /admin/campaigns/{id}/recovery": {
    id: "replaceRecovery",
    summary: "Replace a campaign's recovery link",
    audience: "host",
    status: 201,
    reply: z.object({ url: z.url() }),
  },
};
