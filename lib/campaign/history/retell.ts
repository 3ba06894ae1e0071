import { isRefusal } from "@/lib/refusal";
import type { Entry, Event, FactOf, Play } from "../schema/entry";
import type { Turn } from "../turn";
import { buryIfVeiled } from "../views/veils";
import { eventsOf, type PlayInEntry, playsIn, replayOrderOf } from "./plays";
import type { Retold } from "./replay";

type Notice = Omit<FactOf<"undone">, "type">;

/** Says that something was taken back, to exactly those who could see it. `toldAt` is the entry that told it. */
export function tellTakenBack(turn: Turn, events: readonly Event[], toldAt: number, notice: Notice): void {
  const audiences = new Map(events.map(({ who, sight }) => [`${who?.id} ${sight}`, { who, sight }]));
  for (const { who, sight } of audiences.values()) {
    const unseen = who && (sight === "all" || sight === "exact") && buryIfVeiled(turn, who.id, toldAt);
    turn.events.push({ type: "undone", ...notice, ...(who && { who }), sight: unseen ? "owner" : sight });
  }
}

export interface Retelling extends Pick<Entry, "replaces" | "replayed"> {
  events: Event[];
}

/**
 * An entry is in force whole or not at all, so that summing the log counts everything once. So when one play in an
 * earlier replay changes, the new entry takes over that replay's other plays as they are.
 */
export function retell(turn: Turn, target: PlayInEntry, retold: readonly Retold[]): Retelling {
  const changed = new Set([target, ...retold.map(({ was }) => was)].map(({ play }) => play.version));
  const holders = new Map([target, ...retold.map(({ was }) => was)].map(({ holder }) => [holder.version, holder]));
  const notice = { amended: false, rerolled: false };

  const tellings: { play: Play; events: Event[] }[] = [];
  for (const { was, now } of retold) {
    const since = isRefusal(now) ? "impossible" : "replayed";
    tellTakenBack(turn, eventsOf(was), was.holder.version, { ...notice, version: was.play.version, since });
    if (!isRefusal(now)) tellings.push(now);
  }
  for (const holder of holders.values()) {
    if (!holder.replayed) continue;
    tellTakenBack(turn, holder.events, holder.version, { ...notice, version: holder.version, since: "replayed" });
    for (const held of playsIn(holder))
      if (!changed.has(held.play.version)) tellings.push({ play: held.play, events: eventsOf(held) });
  }

  tellings.sort((a, b) => replayOrderOf(a.play) - replayOrderOf(b.play));
  const replaces = [...holders.keys()].filter((version) => version !== target.play.version);
  return {
    events: tellings.flatMap(({ play, events }) => events.map((event) => ({ ...event, of: play.version }))),
    ...(replaces.length > 0 && { replaces }),
    ...(tellings.length > 0 && { replayed: tellings.map(({ play }) => play) }),
  };
}
