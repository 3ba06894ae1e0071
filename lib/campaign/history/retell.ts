import { isRefusal } from "@/lib/refusal";
import type { Entry, Event, Play } from "../schema/entry";
import type { State } from "../state";
import type { Turn } from "../turn";
import { fallsIn, noteFalls } from "../views/holds";
import { noticesOf, type PlayChange } from "./notices";
import { asSent, eventsOf, type PlayInEntry } from "./plays";
import type { Retold } from "./replay";

export interface Retelling extends Pick<Entry, "replaces" | "strikes" | "replayed"> {
  events: Event[];
}

/** What an amendment put in the target's place. */
interface Redone {
  command: Play["command"];
  events: Event[];
  rerolled: boolean;
}

function tellingOf(was: PlayInEntry): PlayChange["was"] {
  return { events: eventsOf(was), toldAt: was.holder.version };
}

/** The notices, then the amended play's events, then those of the later plays. It also updates the veils' falls. */
function eventsOfCorrection(
  turn: Turn,
  start: State,
  target: PlayInEntry,
  redone: Redone | null,
  retold: readonly Retold[],
): Event[] {
  const { version } = turn.sending;
  const changes: PlayChange[] = [
    {
      notice: { version: target.play.version, amended: !!redone, rerolled: redone?.rerolled ?? false },
      was: tellingOf(target),
      now: redone?.events ?? [],
      command: redone?.command,
    },
    ...retold.map(({ was, now }): PlayChange => {
      const { version: of } = was.play;
      return {
        notice: { version: of, amended: false, rerolled: false, since: isRefusal(now) ? "impossible" : "replayed" },
        was: was.stood ? tellingOf(was) : null,
        now: isRefusal(now) ? [] : now.events.map((event) => ({ ...event, of })),
        command: isRefusal(now) ? undefined : asSent(now.play),
      };
    }),
  ];
  const fallen = changes.flatMap(({ now, notice }) => fallsIn(now, notice.since ? notice.version : version));
  const takenBack = changes.flatMap(({ was, notice }) => fallsIn(was?.events ?? [], notice.version));
  noteFalls(turn, start, fallen, takenBack);

  const told = changes.map((change) => noticesOf(change, start, turn.state, version));
  return [...told.flatMap(({ notices }) => notices), ...told.flatMap(({ events }) => events)];
}

/** What a correction stores: the plays that it changed, and where the old telling of each is. */
export function retell(
  turn: Turn,
  start: State,
  target: PlayInEntry,
  redone: Redone | null,
  retold: readonly Retold[],
): Retelling {
  const changed = retold.filter(({ was }) => was.stood);
  const replaces = changed.flatMap(({ was }) => (was.holder.replayed ? [] : was.play.version));
  const inReplays = [target, ...changed.map(({ was }) => was)].filter(({ holder }) => holder.replayed);
  const strikes = [...new Set(inReplays.map(({ holder }) => holder.version))].map((entry) => ({
    entry,
    plays: inReplays.flatMap(({ holder, play }) => (holder.version === entry ? play.version : [])),
  }));
  const tellings = retold.flatMap(({ now }) => (isRefusal(now) ? [] : now));
  return {
    events: eventsOfCorrection(turn, start, target, redone, retold),
    ...(replaces.length > 0 && { replaces }),
    ...(strikes.length > 0 && { strikes }),
    ...(tellings.length > 0 && { replayed: tellings.map(({ play }) => play) }),
  };
}
