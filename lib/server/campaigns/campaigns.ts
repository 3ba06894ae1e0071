import "server-only";
import { randomUUID } from "node:crypto";
import { dequal } from "dequal";
import { checkPackLibrary } from "@/lib/campaign/check-library";
import { FORMAT } from "@/lib/campaign/formats/upgrade";
import { packIn } from "@/lib/campaign/house/pack-file";
import { changedRows, type Row } from "@/lib/campaign/rows";
import { parse, withoutUndefined } from "@/lib/campaign/schema/parse";
import type { Links, Seat } from "@/lib/campaign/schema/seats";
import { requireKeyholder } from "@/lib/campaign/seats/permissions";
import { DEFAULT_SETTINGS, newState, type State } from "@/lib/campaign/state";
import { newTo } from "@/lib/packs/library";
import { type Created, newCampaignSchema } from "@/lib/protocol/wire";
import { Refusal, refuseIf } from "@/lib/refusal";
import { checkPackInSlices } from "@/lib/rules/house/check-pack";
import { type Caller, visit } from "@/lib/server/access";
import { runCommand } from "@/lib/server/commands/run-command";
import { privateTopics } from "@/lib/server/config";
import { sqlFunction } from "@/lib/server/database";
import { inSlices } from "@/lib/server/fair-share";
import { spend } from "@/lib/server/rate-limits";
import type { Knock } from "@/lib/server/seats/devices";
import { newSeat } from "@/lib/server/seats/seating";
import { mint, mintToken } from "@/lib/server/secrets";
import { codesOf, topicOf, viewersOf } from "@/lib/server/store/viewers";
import { type FirstSeat, firstSeatOf, startedBefore } from "./repeated-start";

/** For the calls that visit every entry of a ledger. */
export const WHOLE_LEDGER_MS = 120_000;

/** How far the first call of a deletion got. */
export type Erasure = "unknown" | "erasing" | "erased";

const reserveRow = sqlFunction<{ p_campaign: string; p_format: number }, boolean>("begin_campaign", WHOLE_LEDGER_MS);
const openRow = sqlFunction<
  { p_campaign: string; p_version: number; p_records: Row[]; p_codes: string[] },
  { outcome: "opened" | "unknown" | "incomplete"; entries?: number }
>("open_campaign", WHOLE_LEDGER_MS);
const dropCampaign = sqlFunction<{ p_campaign: string; p_topics: string[]; p_private: boolean }, Erasure>(
  "delete_campaign",
  WHOLE_LEDGER_MS,
);
const eraseEntries = sqlFunction<{ p_campaign: string }, boolean>("erase_entries", WHOLE_LEDGER_MS);
export const listCampaigns = sqlFunction<Record<string, never>, { id: string; name: string }[]>("list_campaigns");

export function noSuchImport(): Refusal {
  return new Refusal("no_such_import", "That import has finished or expired. Start it again.", 404);
}

/** Reserves a campaign that nobody can see yet. */
export async function beginCampaign(
  starter: Knock,
  id = firstSeatOf(starter)?.campaignId ?? randomUUID(),
): Promise<string> {
  await spend("create", starter.address);
  await reserveRow({ p_campaign: id, p_format: FORMAT });
  return id;
}

/** Makes a reserved campaign appear, with new links and one DM seat. */
export async function openCampaign(
  campaignId: string,
  version: number,
  starter: Knock,
  build: (links: Links, dm: Seat) => State,
): Promise<Created> {
  const { device } = starter;
  const token = firstSeatOf(starter)?.token ?? mintToken();
  const codes = { join: mint("join"), board: mint("board"), recovery: mint("recovery"), boardTopic: mint("topic") };
  const links: Links = { ...codes, tv: null, personal: [], joinsOpen: true };
  const dm = { ...newSeat("dm", "DM", token, 0), ...(device && { device }), joinedAt: new Date().toISOString() };
  const { outcome, entries } = await openRow({
    p_campaign: campaignId,
    p_version: version,
    p_records: changedRows(null, build(links, dm)),
    p_codes: codesOf(links),
  });
  if (outcome === "unknown") throw noSuchImport();
  if (outcome === "incomplete") {
    throw new Refusal("ledger_incomplete", `The ledger should have entries 1 to ${version}, and has ${entries}.`, 400);
  }
  return { campaignId, token, joinCode: links.join, boardCode: links.board, recoveryCode: links.recovery };
}

export async function createCampaign(input: unknown, starter: Knock, id?: string): Promise<Created> {
  const { name, settings: chosen, rules: file = {} } = parse(newCampaignSchema, input);
  const settings = withoutUndefined({ ...file.settings, ...chosen });
  const rules = packIn(file);
  refuseIf(await inSlices(starter.address, checkPackInSlices(rules, { ...DEFAULT_SETTINGS, ...settings })));
  checkPackLibrary(file.library);
  return openCampaign(await beginCampaign(starter, id), 0, starter, (links, dm) => {
    const state = newState(name, settings, links, dm);
    return { ...state, rules, library: { ...state.library, ...withoutUndefined(file.library ?? {}) } };
  });
}

/** For a form that may be sent again after a lost reply: the first campaign is kept, and takes whatever was corrected. */
export async function createCampaignOnce(input: unknown, starter: Knock): Promise<FirstSeat> {
  const first = await startedBefore(starter);
  if (!first) return createCampaign(input, starter);
  const { name, settings: chosen, rules: file = {} } = parse(newCampaignSchema, input);
  const settings = { ...DEFAULT_SETTINGS, ...withoutUndefined({ ...file.settings, ...chosen }) };
  const { state } = first;
  if (!dequal([name, settings], [state.table.name, state.settings])) {
    await runCommand(first, { type: "changeSettings", name, settings });
  }
  if (!dequal(packIn(file), state.rules) || newTo(state.library, file.library))
    await runCommand(first, { type: "setRules", rules: { ...file, settings: undefined } });
  return first;
}

export async function deleteCampaign(caller: Caller): Promise<void> {
  const { id, state, viewer } = await visit(caller);
  requireKeyholder(viewer);
  await eraseCampaign({ id, state });
}

export async function eraseCampaign({ id, state }: { id: string; state: State }): Promise<void> {
  const topics = viewersOf(state).map((each) => topicOf(state, each));
  const erasure = await dropCampaign({ p_campaign: id, p_topics: topics, p_private: privateTopics() });
  if (erasure === "erasing") await eraseLedger(id);
}

/** For a campaign or an import that is gone already, so a failure here is not its DM's: a later sweep ends the work. */
export async function eraseLedger(campaignId: string): Promise<void> {
  while (await eraseEntries({ p_campaign: campaignId }).catch(() => false));
}
