import { bandOf } from "@/lib/rules/incarnum/bands";
import { WHISPER_LABEL } from "@/lib/rules/incarnum/saving-throw";
import { amendableIn, saverIn } from "../history/amendable";
import { versionsReplacedBy } from "../history/plays";
import { type TakenBack, withoutStruckPlays } from "../history/strikes";
import type { Entry, Event, Play } from "../schema/entry";
import type { EntryView, EventView, PlayView } from "../schema/view";
import { controls, type State, type Viewer } from "../state";

function isBuried(
  { unseen }: State,
  characterId: string,
  versions: readonly number[],
  undoneBy?: number | null,
): boolean {
  for (const { characterId: whose, from, to, whole } of unseen.values()) {
    if (whose !== characterId) continue;
    const within = (version: number): boolean => from <= version && version <= to;
    if (whole ? versions.some(within) : undoneBy && within(undoneBy) && within(versions[0] ?? 0)) return true;
  }
  return false;
}

function maySee(
  state: State,
  viewer: Viewer,
  { sight, who, of }: Event,
  version: number,
  undoneBy?: number | null,
): boolean {
  if (viewer.role === "dm") return true;
  if (sight === "dm") return false;
  if (who && controls(viewer, who.id)) return true;
  const veil = who && state.veils.get(who.id);
  if (veil && version >= veil.since) return false;
  if (who && isBuried(state, who.id, [version, of ?? version], undoneBy)) return false;
  return sight === "all" || (sight === "exact" && !state.settings.bandsOnly);
}

/** A Whisper, a private loss and a secret trigger look alike from outside: the number moves, and that is all. */
function withoutCause(event: EventView): EventView {
  const { trigger: _, ...bare } = event;
  if (bare.type !== "incarnum") return bare;
  const { rolled, halved, times, ...moved } = bare;
  return { ...moved, cause: moved.to > moved.from ? "adjustment" : "narrative", amount: moved.to - moved.from };
}

function eventView(state: State, viewer: Viewer, { sight: _, masked, secret, ...event }: Event): EventView {
  if (viewer.role === "dm") return event;
  const isOwn = !event.who || controls(viewer, event.who.id);
  const told = event.type === "save" && masked ? { ...event, dc: null } : event;
  const seen = secret || (masked && !isOwn) ? withoutCause(told) : told;
  if (isOwn) return seen;

  const { bandsOnly } = state.settings;
  if (seen.type === "arrived" && bandsOnly) return { ...seen, incarnum: null };
  if (seen.type === "save") {
    const extras = seen.extras.map((extra) => (extra.label === WHISPER_LABEL ? { ...extra, label: "bonus" } : extra));
    return { ...seen, extras };
  }
  if (seen.type !== "incarnum" || !bandsOnly) return seen;
  const { who, cause, from, to, max, trigger, of } = seen;
  return {
    type: "band",
    who,
    cause,
    from: bandOf(from, max),
    to: bandOf(to, max),
    ...(trigger && { trigger }),
    ...(of && { of }),
  };
}

/** The command's name, unless it would give away something that the events hide. */
function typeFor(viewer: Viewer, play: Play, visible: readonly Event[]): string {
  if (viewer.role === "dm") return play.type;
  const type =
    play.type === "amend" && !visible.some((event) => event.type === "undone") ? String(play.command.type) : play.type;
  const isOwn = visible.some(({ who }) => who && controls(viewer, who.id));
  const wasSecret = type === "useTrigger" && visible[0]?.secret;
  return wasSecret || (type === "acceptWhisper" && !isOwn) ? "narrativeLoss" : type;
}

function playView(viewer: Viewer, play: Play, visible: readonly Event[]): PlayView {
  const { version, at, originalVersion, actor, before } = play;
  const isDm = viewer.role === "dm";
  const saver = saverIn(visible);
  const amendable = (isDm || (saver && controls(viewer, saver.id))) && amendableIn(play);
  return {
    version,
    at,
    type: typeFor(viewer, play, visible),
    ...(originalVersion && { standsAt: originalVersion }),
    ...(amendable && { amendable }),
    ...(isDm && { actor, undoable: before !== null }),
  };
}

/** An undo is told once for each audience, and the number of audiences is itself a secret. */
function withoutRepeatedNotices(events: readonly EventView[]): EventView[] {
  const told = new Set<string>();
  return events.filter((event) => {
    if (event.type !== "undone") return true;
    const notice = `${event.version} ${event.who?.id}`;
    return !told.has(notice) && told.add(notice);
  });
}

/** What a replay adds to an entry: the plays that this viewer can see any of, and the entries that they saw replaced. */
function replayView(viewer: Viewer, entry: Entry, visible: readonly Event[]): Pick<EntryView, "replaces" | "replayed"> {
  const isDm = viewer.role === "dm";
  const byPlay = new Map<number, Event[]>();
  for (const event of visible) if (event.of) byPlay.set(event.of, [...(byPlay.get(event.of) ?? []), event]);
  const noticed = new Set(visible.map((event) => event.type === "undone" && event.version));
  const replaces = versionsReplacedBy(entry).filter((version) => isDm || noticed.has(version));
  const replayed = (entry.replayed ?? [])
    .filter(({ version }) => isDm || byPlay.has(version))
    .map((play) => playView(viewer, play, byPlay.get(play.version) ?? []));
  return { ...(replaces.length > 0 && { replaces }), ...(replayed.length > 0 && { replayed }) };
}

/** One ledger entry as this viewer may read it today, or null if they may not know of it at all. */
export function entryFor(state: State, viewer: Viewer, entry: Entry, takenBack: TakenBack = {}): EntryView | null {
  const { version, undoes } = entry;
  const struckBy = new Map(takenBack.strikes?.flatMap(({ by, plays }) => plays.map((play) => [play, by])));
  const undoneBy = struckBy.has(version) ? null : takenBack.undoneBy;
  const visible = entry.events.filter((event) =>
    maySee(state, viewer, event, version, struckBy.get(event.of ?? version) ?? undoneBy),
  );
  const isDm = viewer.role === "dm";
  if (visible.length === 0 && !isDm) return null;

  const events = visible.map((event) => eventView(state, viewer, event));
  const sawUndone = visible.some((event) => event.type === "undone" && event.version === undoes);
  const struck = undoneBy && (isDm || visible.some((event) => maySee(state, viewer, event, undoneBy)));
  const seen = {
    ...playView(viewer, entry, undoes ? visible.filter(({ of }) => !of) : visible),
    events: undoes ? withoutRepeatedNotices(events) : events,
    ...(undoes && (isDm || sawUndone) && { undoes }),
    ...(entry.withReplay && entry.originalVersion && { withReplay: true }),
    ...(struck && { undoneBy }),
    ...(undoes && replayView(viewer, entry, visible)),
  };
  if (struckBy.size === 0) return seen;

  // A play leaves a replay only for those who may know that it was taken back.
  const known = new Set<number>();
  for (const event of visible) {
    const by = event.type !== "undone" && struckBy.get(event.of ?? version);
    if (by && maySee(state, viewer, event, by)) known.add(event.of ?? version);
  }
  const left = withoutStruckPlays(seen, (play) => (isDm || known.has(play) ? struckBy.get(play) : undefined));
  return isDm || left.events.length > 0 ? left : null;
}
