import "server-only";
import type { EntryView } from "@/lib/campaign/schema/view";
import { requireKeyholder } from "@/lib/campaign/seats/permissions";
import { entryFor } from "@/lib/campaign/views/entry-view";
import { viewFor } from "@/lib/campaign/views/view";
import type { LinksReply } from "@/lib/protocol/seats";
import { sightOf } from "@/lib/protocol/sight";
import type { LogPage, Pulse, Snapshot } from "@/lib/protocol/wire";
import { type Caller, type Visit, visit } from "@/lib/server/access";
import { withOwnKey } from "@/lib/server/commit/sender";
import { host, privateTopics, project, release } from "@/lib/server/config";
import { spend } from "@/lib/server/rate-limits";
import { epochField } from "@/lib/server/restores";
import { type LedgerRow, ledgerPages } from "@/lib/server/store/ledger";
import { topicOf } from "@/lib/server/store/viewers";
import { fitted, PAGE_BYTES } from "./page-size";
import { seatsPresent } from "./presence";

/** A page of the log also ends after this many reads, since a reader may see little of a great deal. */
const MAX_READS_A_PAGE = 20;

/** For what reads a whole file or a whole ledger. */
export async function costlyVisit(caller: Caller): Promise<Visit> {
  const found = await visit(caller);
  await spend("file", found.viewer.role === "spectator" ? found.id : found.viewer.id);
  return found;
}

function standing({ version, restore }: Visit): Pick<Pulse, "version" | "epoch" | "restore" | "release"> {
  return { version, ...(restore && { epoch: restore.epoch, restore }), release: release() };
}

export function snapshot(found: Visit): Snapshot {
  const { state, viewer } = found;
  const { url, publishableKey } = project();
  const channel = {
    url: host()?.relay ? null : `${url}/realtime/v1`,
    key: publishableKey,
    topic: topicOf(state, viewer),
    private: privateTopics(),
  };
  return { ...standing(found), view: viewFor(state, viewer), channel };
}

export function visibleEntries({ version, state, viewer }: Visit, rows: LedgerRow[]): EntryView[] {
  return rows.flatMap(({ entry, request, undoneBy, strikes, notices }) => {
    const seen = entryFor(state, viewer, entry, {
      undoneBy: undoneBy && undoneBy <= version ? undoneBy : null,
      strikes: strikes.filter(({ by }) => by <= version),
      notices: notices.filter(({ by }) => by <= version),
    });
    return seen ? withOwnKey(seen, viewer, request) : [];
  });
}

async function fillPage(found: Visit, after: number, last: number): Promise<Pick<LogPage, "entries" | "until">> {
  const entries: EntryView[] = [];
  let [reads, read, size] = [0, after, 0];
  for await (const rows of ledgerPages(found.id, after, last, "story")) {
    for (const { entry, bytes } of visibleEntries(found, rows).map(fitted)) {
      size += bytes;
      if (size > PAGE_BYTES && entries.length > 0) return { entries, until: entry.version - 1 };
      entries.push(entry);
    }
    read += rows.length;
    if (++reads === MAX_READS_A_PAGE) return { entries, until: read };
  }
  return { entries, until: last };
}

/** Never past the visit's own version: a later entry may be veiled by a state that this visit has not seen. */
export async function logPage(found: Visit, after: number, limit: number): Promise<LogPage> {
  const { entries, until } = await fillPage(found, after, Math.min(found.version, after + limit));
  const sight = sightOf(viewFor(found.state, found.viewer));
  return { ...epochField(found), entries, next: until < found.version ? until : null, until, sight };
}

export async function* wholeLog(found: Visit, after = 0, until = found.version): AsyncGenerator<EntryView[]> {
  for await (const rows of ledgerPages(found.id, after, Math.min(until, found.version), "story")) {
    yield visibleEntries(found, rows);
  }
}

export async function pulse(found: Visit): Promise<Pulse> {
  const { viewer } = found;
  const present = viewer.role === "spectator" ? [] : await seatsPresent(found, viewer.id);
  if (viewer.role !== "dm") return { ...standing(found), online: [] };
  const backupWarning = host()?.backupWarning?.(found.id);
  return { ...standing(found), online: present, ...(backupWarning && { backupWarning }) };
}

/** Asked for, and never pushed: a link is not in any view or broadcast. */
export function links({ state, viewer }: Visit, origin: string): LinksReply {
  requireKeyholder(viewer);
  const { join, board, recovery, tv, personal } = state.links;
  return { origin, join, board, recovery, personal, tv: tv && Date.parse(tv.expiresAt) > Date.now() ? tv : null };
}
