import "server-only";
import { entryFor } from "@/lib/campaign/entry-view";
import { requireKeyholder } from "@/lib/campaign/permissions";
import type { EntryView } from "@/lib/campaign/schema/view";
import { viewFor } from "@/lib/campaign/view";
import { MAX_LOG_PAGE } from "@/lib/protocol/limits";
import type { LinksReply } from "@/lib/protocol/seats";
import { sightOf } from "@/lib/protocol/sight";
import type { LogPage, Pulse, Snapshot } from "@/lib/protocol/wire";
import { host, privateTopics, setting } from "@/lib/server/config";
import { sqlFunction } from "@/lib/server/database";
import { spend } from "@/lib/server/http/rate-limits";
import { type Caller, topicOf, type Visit, visit } from "@/lib/server/seats/access";
import { readLedger } from "./ledger";

const ONLINE_SECONDS = 60;

const markPresent = sqlFunction<{ p_campaign: string; p_seat: string; p_seconds: number }, string[]>("mark_present");

/** For what reads a whole file or a whole ledger. */
export async function costlyVisit(caller: Caller): Promise<Visit> {
  const found = await visit(caller);
  await spend("file", found.viewer.role === "spectator" ? found.id : found.viewer.id);
  return found;
}

function realtimeUrl(): string | null {
  return host()?.relay ? null : `${setting("SUPABASE_URL").replace(/\/+$/, "")}/realtime/v1`;
}

export function snapshot({ version, state, viewer }: Visit): Snapshot {
  const channel = {
    url: realtimeUrl(),
    key: setting("SUPABASE_PUBLISHABLE_KEY"),
    topic: topicOf(state, viewer),
    private: privateTopics(),
  };
  return { version, view: viewFor(state, viewer), channel };
}

/** Never past the visit's own version: a later entry may be veiled by a state that this visit has not seen. */
export async function logPage({ id, version, state, viewer }: Visit, after: number, limit: number): Promise<LogPage> {
  const until = Math.min(version, after + limit);
  const rows = after < until ? await readLedger({ p_campaign: id, p_after: after, p_until: until }) : [];
  const entries = rows.flatMap(
    ({ entry, undoneBy }) => entryFor(state, viewer, entry, undoneBy && undoneBy <= version ? undoneBy : null) ?? [],
  );
  return { entries, next: until < version ? until : null, until, sight: sightOf(viewFor(state, viewer)) };
}

export async function* wholeLog(found: Visit, after = 0, until = found.version): AsyncGenerator<EntryView[]> {
  for (let from = after; from < Math.min(until, found.version); from += MAX_LOG_PAGE) {
    yield (await logPage(found, from, Math.min(MAX_LOG_PAGE, until - from))).entries;
  }
}

export async function pulse({ id, version, viewer }: Visit): Promise<Pulse> {
  if (viewer.role === "spectator") return { version, online: [] };
  const online = await markPresent({ p_campaign: id, p_seat: viewer.id, p_seconds: ONLINE_SECONDS });
  return { version, online: viewer.role === "dm" ? online : [] };
}

/** Asked for, and never pushed: a link is not in any view or broadcast. */
export function links({ state, viewer }: Visit, origin: string): LinksReply {
  requireKeyholder(viewer);
  const { join, board, recovery, tv, personal } = state.links;
  return { origin, join, board, recovery, personal, tv: tv && Date.parse(tv.expiresAt) > Date.now() ? tv : null };
}
