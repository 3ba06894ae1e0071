import "server-only";
import { upgradeEntry } from "@/lib/campaign/formats/upgrade";
import { type LedgerQuestion, rewindFor } from "@/lib/campaign/history/read-rewind";
import type { RuleChange } from "@/lib/campaign/history/rules-then";
import type { EntryStatus, Rewind } from "@/lib/campaign/history/take-back";
import type { Command } from "@/lib/campaign/schema/commands";
import type { Entry } from "@/lib/campaign/schema/entry";
import { sqlFunction } from "@/lib/server/database";
import { ledgerPages } from "@/lib/server/store/ledger";
import type { Campaign } from "@/lib/server/store/store";

/** Characters of JSON that one replay may hold in memory. Ordinary play stays far below it. */
const MAX_REPLAY_SIZE = 32_000_000;

const readTakeBack = sqlFunction<{ p_campaign: string; p_version: number }, EntryStatus | null>("read_take_back");
const readRuleChanges = sqlFunction<{ p_campaign: string; p_after: number }, RuleChange[]>("read_rule_changes");

async function entriesAfter({ id, version }: Campaign, after: number): Promise<Entry[] | null> {
  const entries: Entry[] = [];
  let size = 0;
  for await (const page of ledgerPages(id, after, version, "whole")) {
    size += JSON.stringify(page).length;
    if (size > MAX_REPLAY_SIZE) return null;
    entries.push(...page.map(({ entry }) => upgradeEntry(entry)));
  }
  return entries;
}

async function answer(campaign: Campaign, question: LedgerQuestion): Promise<unknown> {
  if (question.ask === "entries") return entriesAfter(campaign, question.after);
  if (question.ask === "ruleChanges") {
    const changes = await readRuleChanges({ p_campaign: campaign.id, p_after: question.after });
    return changes.map((change) => ({ ...change, entry: upgradeEntry(change.entry) }));
  }
  const standing = await readTakeBack({ p_campaign: campaign.id, p_version: question.version });
  return standing && { ...standing, holder: upgradeEntry(standing.holder) };
}

/** Null for any command but an undo or an amendment, and for an entry that does not exist. */
export async function readRewind(campaign: Campaign, command: Command): Promise<Rewind | null> {
  const questions = rewindFor(command, campaign.version);
  let step = questions.next();
  while (!step.done) step = questions.next(await answer(campaign, step.value));
  return step.value;
}
