import { gambleRequestSchema } from "@/lib/protocol/gamble";
import { done, type Operations } from "@/lib/protocol/operation";
import { replySchema } from "@/lib/protocol/wire";

export const BOARD_OPERATIONS: Operations = {
  "PUT /campaigns/{id}/characters/{characterId}/portrait": {
    id: "putPortrait",
    summary: "Give a character a portrait: a PNG, JPEG or WebP of up to 256 KB. For the owner or the DM",
    audience: "seat",
    body: "file",
    reply: replySchema,
  },
  "GET /portraits/{hash}": {
    id: "getPortrait",
    summary: "A portrait's picture, while a character shows it",
    audience: "anyone",
    reply: "file",
  },
  "POST /campaigns/{id}/gamble": {
    id: "openGamble",
    summary: "Tell the board that a cast which could Possess is being weighed. Nothing is stored",
    audience: "seat",
    body: gambleRequestSchema,
    reply: done,
  },
  "POST /campaigns/{id}/gamble/withdraw": {
    id: "withdrawGamble",
    summary: "Tell the board that the cast was thought better of",
    audience: "seat",
    body: gambleRequestSchema,
    reply: done,
  },
};
