import { parse } from "@/lib/campaign/schema/parse";
import { settingsSchema } from "@/lib/campaign/schema/settings";
import { route } from "@/lib/server/http/route";
import { srdFoes } from "@/lib/srd/foes";
import { srdSpells } from "@/lib/srd/spells";

/** Fetched when a picker opens, which keeps the lists out of every page's script. */
export const GET = route<{ edition: string }>(async (_, params) => {
  const edition = parse(settingsSchema.shape.edition, params.edition, "edition");
  const lists = { spells: srdSpells(edition), ...srdFoes(edition) };
  return Response.json(lists, { headers: { "cache-control": "public, max-age=86400" } });
});
