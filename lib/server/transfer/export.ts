import "server-only";
import { FORMAT } from "@/lib/campaign/formats/upgrade";
import { requireDm } from "@/lib/campaign/seats/permissions";
import { ordered } from "@/lib/campaign/state";
import { EXPORT_FORMAT } from "@/lib/protocol/export-envelope";
import { type ExportHead, exportHeadSchema } from "@/lib/protocol/export-file";
import type { Visit } from "@/lib/server/access";
import { portraitsOf } from "@/lib/server/portraits/store";
import { ledgerPages } from "@/lib/server/store/ledger";

function inOrderOfId<Item extends { id: string }>(items: ReadonlyMap<string, Item>): Item[] {
  return [...items.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
}

export function headOf({ version, state }: Pick<Visit, "version" | "state">): ExportHead {
  const { table, settings, rules, library, stage } = state;
  // Parsing drops any field that the format does not name. The real version is put in afterwards, because the schema's
  // limit on it is for imports, and would refuse to export a very long campaign.
  const head = exportHeadSchema.parse({
    ...{ format: EXPORT_FORMAT, formatVersion: FORMAT, version: 0, table, settings, rules, library, stage },
    characters: ordered(state.characters),
    prompts: ordered(state.prompts),
    veils: inOrderOfId(state.veils),
    unseen: inOrderOfId(state.unseen),
  });
  return { ...head, version };
}

async function* pieces(visit: Visit): AsyncGenerator<string> {
  yield `${JSON.stringify(headOf(visit)).slice(0, -1)},"portraits":[`;
  let comma = "";
  for await (const portrait of portraitsOf(visit.id)) {
    yield `${comma}\n${JSON.stringify(portrait)}`;
    comma = ",";
  }
  yield `],"ledger":[`;
  for await (const rows of ledgerPages(visit.id, 0, visit.version, "whole")) {
    yield rows.map(({ entry }) => `${entry.version > 1 ? "," : ""}\n${JSON.stringify(entry)}`).join("");
  }
  yield "\n]}\n";
}

/** The campaign as of this visit's version, in pieces: a year's ledger is too big to hold or to send at once. */
export function exportCampaign(visit: Visit): AsyncGenerator<string> {
  requireDm(visit.viewer);
  return pieces(visit);
}
