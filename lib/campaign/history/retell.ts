import { isRefusal } from "@/lib/refusal";
import type { Entry, Event, FactOf } from "../schema/entry";
import type { Turn } from "../turn";
import { buryIfVeiled } from "../views/veils";
import { eventsOf, type PlayInEntry } from "./plays";
import type { Retold } from "./replay";

type Notice = Omit<FactOf<"undone">, "type" | "version">;

/** Says that a play was taken back, to exactly those who could see it. */
export function tellTakenBack(turn: Turn, was: PlayInEntry, notice: Notice): void {
  const audiences = new Map(eventsOf(was).map(({ who, sight }) => [`${who?.id} ${sight}`, { who, sight }]));
  for (const { who, sight } of audiences.values()) {
    const unseen = who && (sight === "all" || sight === "exact") && buryIfVeiled(turn, who.id, was.holder.version);
    const { version } = was.play;
    turn.events.push({ type: "undone", version, ...notice, ...(who && { who }), sight: unseen ? "owner" : sight });
  }
}

export interface Retelling extends Pick<Entry, "replaces" | "strikes" | "replayed"> {
  events: Event[];
}

/** What a correction stores: the plays that it changed, and where the old telling of each is. */
export function retell(turn: Turn, target: PlayInEntry, retold: readonly Retold[]): Retelling {
  const changed = retold.filter(({ was }) => was.stood);
  for (const { was, now } of changed) {
    tellTakenBack(turn, was, { amended: false, rerolled: false, since: isRefusal(now) ? "impossible" : "replayed" });
  }

  const replaces = changed.flatMap(({ was }) => (was.holder.replayed ? [] : was.play.version));
  const inReplays = [target, ...changed.map(({ was }) => was)].filter(({ holder }) => holder.replayed);
  const strikes = [...new Set(inReplays.map(({ holder }) => holder.version))].map((entry) => ({
    entry,
    plays: inReplays.flatMap(({ holder, play }) => (holder.version === entry ? play.version : [])),
  }));
  const tellings = retold.flatMap(({ now }) => (isRefusal(now) ? [] : now));
  return {
    events: tellings.flatMap(({ play, events }) => events.map((event) => ({ ...event, of: play.version }))),
    ...(replaces.length > 0 && { replaces }),
    ...(strikes.length > 0 && { strikes }),
    ...(tellings.length > 0 && { replayed: tellings.map(({ play }) => play) }),
  };
}
