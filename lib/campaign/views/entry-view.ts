import { amendableIn, saverIn } from "../history/amendable";
import { versionsReplacedBy } from "../history/plays";
import { type TakenBack, withoutStruckPlays } from "../history/strikes";
import type { Entry, Event, Play } from "../schema/entry";
import type { EntryView, EventView, PlayView } from "../schema/view";
import { controls, type State, type Viewer } from "../state";
import { eventView, isPublic } from "./event-view";
import { maySee, sightOver } from "./may-see";

/** The command's name, unless it would give away something that the events hide. */
function typeFor(viewer: Viewer, play: Play, visible: readonly Event[]): string {
  if (viewer.role === "dm") return play.type;
  const type =
    play.type === "amend" && !visible.some((event) => event.type === "undone") ? String(play.command.type) : play.type;
  const isOwn = visible.some(({ who }) => who && controls(viewer, who.id));
  // All that they see of it is what a secret trigger did, or a step from someone out of sight.
  const wasSecret = visible[0]?.secret;
  return wasSecret || (type === "acceptWhisper" && !isOwn) ? "narrativeLoss" : type;
}

function playView(viewer: Viewer, play: Play, visible: readonly Event[]): PlayView {
  const { version, at, originalVersion, actor, before } = play;
  const isDm = viewer.role === "dm";
  const saver = saverIn(play, visible);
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

/** An entry of format 2 has a notice for each audience, and the number of audiences is itself a secret. */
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

/** For each play, the correction that struck it out for this viewer, and the characters whose lines nobody read. */
function strikesFor(
  state: State,
  viewer: Viewer,
  { notices: later = [] }: TakenBack,
): { knownAt: Map<number, number>; unread: Set<string> } {
  const [knownAt, unread, seen] = [new Map<number, number>(), new Set<string>(), new Set<number>()];
  for (const { play, by, notices } of later) {
    if (knownAt.has(play)) continue;
    const isKnown = notices.some((notice) => maySee(state, viewer, notice, by));
    if (isKnown) knownAt.set(play, by);
    if (!isKnown && seen.has(play)) continue;
    seen.add(play);
    for (const { who, hiddenFrom } of notices) if (hiddenFrom === "table") unread.add(`${play} ${who?.id}`);
  }
  return { knownAt, unread };
}

/** Of a correction's events, its notices and the plays that they tell of. Any other play reads as it did. */
function onlyWhatChanged({ version, undoes, type }: Entry, visible: readonly Event[]): Event[] {
  const noticed = new Set(visible.map((event) => event.type === "undone" && event.version));
  const isOwnPlayTold = type !== "amend" || noticed.has(undoes ?? version);
  return visible.filter((event) => event.type === "undone" || (event.of ? noticed.has(event.of) : isOwnPlayTold));
}

/** One ledger entry as this viewer may read it today, or null if they may not know of it at all. */
export function entryFor(state: State, viewer: Viewer, entry: Entry, takenBack: TakenBack = {}): EntryView | null {
  const { version, undoes } = entry;
  const isDm = viewer.role === "dm";
  const struckBy = new Map(takenBack.strikes?.flatMap(({ by, plays }) => plays.map((play) => [play, by])));
  const wholeBy = struckBy.has(version) ? null : takenBack.undoneBy;
  const { knownAt, unread } = strikesFor(state, viewer, takenBack);

  const allowed = entry.events.filter((event) =>
    maySee(state, viewer, event, version, struckBy.get(event.of ?? version) ?? wholeBy),
  );
  const visible = (undoes && !isDm ? onlyWhatChanged(entry, allowed) : allowed).filter((event) => {
    const { type, who, of = version, hiddenFrom } = event;
    if (hiddenFrom === "everyone") return false;
    if (isDm || (who && controls(viewer, who.id))) return true;
    return type === "undone" ? !hiddenFrom : !(isPublic(event) && unread.has(`${of} ${who?.id}`));
  });
  if (visible.length === 0 && !isDm) return null;

  const events = visible.map((event) => eventView(sightOver(state, viewer, event), event));
  const sawUndone = visible.some((event) => event.type === "undone" && event.version === undoes);
  const undoneBy = wholeBy && (isDm ? wholeBy : knownAt.get(version));
  const seen = {
    ...playView(viewer, entry, undoes ? visible.filter(({ of }) => !of) : visible),
    events: undoes ? withoutRepeatedNotices(events) : events,
    ...(undoes && (isDm || sawUndone) && { undoes }),
    ...(entry.withReplay && entry.originalVersion && { withReplay: true }),
    ...(undoneBy && { undoneBy }),
    ...(undoes && replayView(viewer, entry, visible)),
  };
  if (struckBy.size === 0) return seen;

  // A play leaves a replay only for those who may know that it was taken back.
  const left = withoutStruckPlays(seen, (play) => struckBy.get(play) && (isDm ? struckBy : knownAt).get(play));
  return isDm || left.events.length > 0 ? left : null;
}
