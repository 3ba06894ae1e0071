import type { Event, Sight } from "../schema/entry";
import { controls, type State, type Viewer } from "../state";
import { isInSight } from "./event-view";
import { veilsOver } from "./veils";

/** The most private sight that this viewer has for an event. */
export function sightOver({ settings }: State, viewer: Viewer, { who }: Event): Sight {
  if (viewer.role === "dm") return "dm";
  if (who && controls(viewer, who.id)) return "owner";
  return settings.bandsOnly ? "all" : "exact";
}

function isUnseen(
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

/** Whether the viewer may know today of an event that was told at this version. */
export function maySee(state: State, viewer: Viewer, event: Event, version: number, undoneBy?: number | null): boolean {
  const sight = sightOver(state, viewer, event);
  if (sight === "dm") return true;
  if (!isInSight(sight, event)) return false;
  // An owner reads their own lines through any veil. A notice waits, since it would strike out others' lines too.
  if (sight === "owner" && event.type !== "undone") return true;
  if (veilsOver(state, event, version).some((id) => !controls(viewer, id))) return false;
  const { who, of = version, toldAt = version } = event;
  return sight === "owner" || !who || !isUnseen(state, who.id, [toldAt, of], undoneBy);
}
