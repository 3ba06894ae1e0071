import { dequal } from "dequal";
import { bandOf } from "@/lib/rules/incarnum/pool";
import { WHISPER_LABEL } from "@/lib/rules/incarnum/saving-throw";
import type { Entry, Event } from "./schema/entry";
import type { EntryView, EventView } from "./schema/view";
import { controls, type State, type Viewer } from "./state";

function maySee(state: State, viewer: Viewer, { sight, who }: Event, version: number): boolean {
  if (viewer.role === "dm") return true;
  if (sight === "dm") return false;
  if (who && controls(viewer, who.id)) return true;
  const veil = who && state.veils.get(who.id);
  if (veil && version >= veil.since) return false;
  return sight === "all" || (sight === "exact" && !state.settings.bandsOnly);
}

function eventView(state: State, viewer: Viewer, { sight: _, masked, ...event }: Event): EventView {
  if (viewer.role === "dm") return event;
  const seen = event.type === "save" && masked ? { ...event, dc: null } : event;
  if (!seen.who || controls(viewer, seen.who.id)) return seen;

  const { bandsOnly } = state.settings;
  if (seen.type === "arrived" && bandsOnly) return { ...seen, incarnum: null };
  if (seen.type === "save") {
    const extras = seen.extras.map((extra) => (extra.label === WHISPER_LABEL ? { ...extra, label: "bonus" } : extra));
    return { ...seen, extras };
  }
  if (seen.type !== "incarnum") return seen;
  // A Whisper and a private loss look alike from outside: the number moves, and that is all.
  const { who, from, to } = seen;
  const cause = masked ? "narrative" : seen.cause;
  if (bandsOnly) return { type: "band", who, cause, from: bandOf(from), to: bandOf(to) };
  return masked ? { type: "incarnum", who, cause, from, to, amount: to - from } : seen;
}

/** One ledger entry as this viewer may read it today, or null if they may not know of it at all. */
export function entryFor(state: State, viewer: Viewer, entry: Entry, undoneBy?: number | null): EntryView | null {
  const { version, at, undoes } = entry;
  const visible = entry.events.filter((event) => maySee(state, viewer, event, version));
  const isDm = viewer.role === "dm";
  if (visible.length === 0 && !isDm) return null;

  // An undo is told once for each audience, and the number of audiences is itself a secret.
  const events = visible
    .map((event) => eventView(state, viewer, event))
    .filter((event, index, all) => event.type !== "undone" || all.findIndex((e) => dequal(e, event)) === index);
  const disguised = entry.type === "acceptWhisper" && !visible.some(({ who }) => who && controls(viewer, who.id));
  const struck = undoneBy && (isDm || visible.some((event) => maySee(state, viewer, event, undoneBy)));
  return {
    version,
    at,
    type: disguised ? "narrativeLoss" : entry.type,
    events,
    ...(undoes && (isDm || events.some(({ type }) => type === "undone")) && { undoes }),
    ...(struck && { undoneBy }),
    ...(isDm && { actor: entry.actor, undoable: entry.before !== null }),
  };
}
