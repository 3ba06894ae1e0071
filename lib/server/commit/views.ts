import "server-only";
import jsonPatch from "fast-json-patch";
import type { View } from "@/lib/campaign/schema/view";
import type { State, Viewer } from "@/lib/campaign/state";
import { viewFor } from "@/lib/campaign/view";
import type { Operation } from "@/lib/protocol/patch";
import { topicOf } from "@/lib/server/seats/access";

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

/** The difference between two of one viewer's own views, so it can hold no secret. */
export function patchBetween(before: State, was: Viewer, after: State, viewer: Viewer): Operation[] {
  return jsonPatch.compare(viewOf(before, was), viewOf(after, viewer)) as Operation[];
}
