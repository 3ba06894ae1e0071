import { dequal } from "dequal";
import type { Event, FactOf, Play } from "../schema/entry";
import type { State } from "../state";
import { eventView, isInSight, isPublic, SIGHTS } from "../views/event-view";
import { heldInGroup, putBehind, veilsOver } from "../views/veils";

/** What a correction does to one play. */
export interface PlayChange {
  notice: Omit<FactOf<"undone">, "type">;
  /** Its old events, and the version of the entry that told them. Null for a play that comes back. */
  was: { events: readonly Event[]; toldAt: number } | null;
  /** Empty if it no longer happens. */
  now: readonly Event[];
  /** What it is now, if it happens. */
  command?: Play["command"];
}

/** The most public sight in which the old and new events read differently, or undefined if they are the same to all. */
function widestToNotice(was: readonly Event[], now: readonly Event[]): Event["sight"] | undefined {
  return SIGHTS.find((reader) => {
    const read = (events: readonly Event[]): unknown =>
      events.filter((event) => isInSight(reader, event)).map(({ of: _, ...event }) => eventView(reader, event));
    return !dequal(read(was), read(now));
  });
}

/**
 * Makes the "undone" notices for one play. A reader sees the play struck out and retold only if they may see one of
 * them. Each character whose lines change gets a notice, visible to those who can see that change. `before` and `after`
 * are the campaign on either side of the correction, and `version` is the correction's.
 */
export function noticesOf(
  { notice, was, now, command }: PlayChange,
  before: State,
  after: State,
  version: number,
): { notices: Event[]; events: Event[] } {
  const { events: old = [], toldAt = version } = was ?? {};
  const isTarget = !notice.since;
  const wasRead = (event: Event): boolean => isPublic(event) && veilsOver(before, event, toldAt).length === 0;
  const subjects = new Map([...now, ...old].map(({ who }) => [who?.id, who]));

  const notices: Event[] = [];
  const unchangedSince = new Map<string | undefined, number>();
  for (const id of new Set([...old, ...now].map(({ who }) => who?.id))) {
    const [from = [], to = []] = [old, now].map((events) => events.filter(({ who }) => who?.id === id));
    // The play that was undone or amended is struck out for all who read it, even if its amendment reads the same.
    const sight = isTarget ? widestToNotice([...from, ...to], []) : widestToNotice(from, to);
    if (!sight || !isPublic({ sight })) unchangedSince.set(id, from.find(isPublic)?.toldAt ?? toldAt);
    if (!sight) continue;
    const who = subjects.get(id);
    const isKnown = from.some(isPublic) || isTarget ? from.some(wasRead) : old.some(wasRead);
    const hiddenFrom = !isKnown && (from.length === 0 ? "everyone" : isPublic({ sight }) && "table");
    notices.push({ type: "undone", ...notice, ...(who && { who }), sight, ...(hiddenFrom && { hiddenFrom }) });
  }
  if (old.length > 0 && notices.length === 0) notices.push({ type: "undone", ...notice, sight: "dm" });

  // The public log of a veiled character must not change, and a play is never half struck out. So if one notice is
  // about a veiled character, all of them wait until that veil lifts. So they do if the play is for a group with someone
  // who is held, whose line would be the one that is missing.
  const waitsFor = notices
    .filter((each) => isPublic(each) && (!each.hiddenFrom || !was))
    .flatMap((each) => veilsOver(after, each, version))
    .concat(command ? heldInGroup(after, command) : []);
  const stillBehind = old
    .flatMap(({ behind = [] }) => behind)
    .filter((id) => (after.veils.get(id)?.since ?? version) < version);
  return {
    notices: notices.map((each) => putBehind(each, waitsFor)),
    events: now.map((event) => {
      const since = isPublic(event) && unchangedSince.get(event.who?.id);
      return since
        ? { ...putBehind(event, stillBehind), toldAt: since }
        : putBehind(event, [...stillBehind, ...waitsFor]);
    }),
  };
}
