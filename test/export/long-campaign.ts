import { FORMAT } from "@/lib/campaign/formats/upgrade";
import { ordered } from "@/lib/campaign/state";
import { entryFor } from "@/lib/campaign/views/entry-view";
import { EXPORT_FORMAT } from "@/lib/protocol/export-envelope";
import { randomCommand } from "../support/arbitraries";
import { seeded } from "../support/random";
import { TestTable } from "../support/table";

/** An export with this many entries, played in memory since committing each would take minutes. */
export function longCampaign(entries: number) {
  const random = seeded(entries);
  // Without Corruption, or the whole party would be lost to the Void early and leave only short entries.
  const played = new TestTable({ systems: ["incarnum"] });
  while (played.version < entries) {
    const log = played.ledger.slice(-3).map((entry) => entryFor(played.state, played.dm, entry));
    played.attempt(randomCommand(played.view(), random, { log, without: ["changeSettings"] }));
  }
  return exportOf(played);
}

export function exportOf(played: TestTable) {
  const { table, settings, rules, library, stage, characters, prompts, veils, unseen } = played.state;
  return {
    ...{
      format: EXPORT_FORMAT,
      formatVersion: FORMAT,
      version: played.version,
      table,
      settings,
      rules,
      library,
      stage,
    },
    characters: ordered(characters),
    prompts: ordered(prompts),
    veils: [...veils.keys()].sort().map((id) => veils.get(id)),
    unseen: [...unseen.keys()].sort().map((id) => unseen.get(id)),
    portraits: [],
    ledger: played.ledger,
  };
}
