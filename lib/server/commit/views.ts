import "server-only";
import jsonPatch from "fast-json-patch";
import type { View } from "@/lib/campaign/schema/view";
import type { State, Viewer } from "@/lib/campaign/state";
import { viewFor } from "@/lib/campaign/views/view";
import type { PatchStep } from "@/lib/protocol/patch";
import { topicOf } from "@/lib/server/store/viewers";

/** By topic. A state never changes, so the view after one command serves as the view before the next. */
const made = new WeakMap<State, Map<string, View>>();

/** `viewer` must be one of this state's own. */
export function viewOf(state: State, viewer: Viewer): View {
  const views = made.get(state) ?? new Map<string, View>();
  const topic = topicOf(state, viewer);
  const view = views.get(topic) ?? viewFor(state, viewer);
  made.set(state, views.set(topic, view));
  return view;
}

/**
 * Patches, keyed by the new view and then the old. Both keys are weak, or each view would keep all earlier ones alive.
 */
const differences = new WeakMap<object, WeakMap<object, PatchStep[]>>();

/** Several viewers, and then the sender's reply, ask for the same difference. */
function once(from: object, to: object, work: () => PatchStep[]): PatchStep[] {
  const known = differences.get(to)?.get(from);
  if (known) return known;
  const patch = work();
  differences.set(to, new WeakMap([[from, patch]]));
  return patch;
}

function compare(from: object, to: object): PatchStep[] {
  return jsonPatch.compare(from, to) as PatchStep[];
}

/** Most viewers are shown the very same object for a character, so its changes are found once for them all. */
function compareViews(from: View, to: View): PatchStep[] {
  if (from.characters.length !== to.characters.length) return compare(from, to);
  const ofCharacters = to.characters.flatMap((now, index) => {
    const was = from.characters[index] ?? now;
    const patch = was === now ? [] : once(was, now, () => compare(was, now));
    return patch.map((operation) => ({ ...operation, path: `/characters/${index}${operation.path}` }));
  });
  return [...ofCharacters, ...compare({ ...from, characters: null }, { ...to, characters: null })];
}

/** The difference between two of one viewer's own views, so it can hold no secret. */
export function patchBetween(before: State, was: Viewer, after: State, viewer: Viewer): PatchStep[] {
  const [from, to] = [viewOf(before, was), viewOf(after, viewer)];
  return once(from, to, () => compareViews(from, to));
}
