import { forecastReplySchema, forecastRequestSchema } from "@/lib/protocol/forecast";
import type { Operations } from "@/lib/protocol/operation";
import { charactersPreviewSchema, spellsPreviewSchema, srdListsSchema } from "@/lib/protocol/previews";

export const SHEET_OPERATIONS: Operations = {
  "GET /srd/{edition}": {
    id: "getSrd",
    summary: "The spells and vile foes of the 2014 or 2024 SRD",
    audience: "anyone",
    reply: srdListsSchema,
  },
  "POST /campaigns/{id}/characters/preview": {
    id: "previewCharacters",
    summary: "Read a character file, or a party as xlsx or CSV. Changes nothing",
    audience: "seat",
    body: "file",
    reply: charactersPreviewSchema,
  },
  "POST /campaigns/{id}/spells/preview": {
    id: "previewSpells",
    summary: "Read a spell list. Changes nothing",
    audience: "dm",
    body: "file",
    reply: spellsPreviewSchema,
  },
  "POST /campaigns/{id}/forecast": {
    id: "forecast",
    summary: "A character's chance of Possession by each day, at a steady pace of casting. Changes nothing",
    audience: "seat",
    body: forecastRequestSchema,
    reply: forecastReplySchema,
  },
};
