import type { Pack } from "@/lib/rules/pack/pack";
import { withTableSecrets } from "@/lib/rules/pack/secrets";
import type { Entry, Event, Play } from "../schema/entry";
import type { Veil } from "../schema/records";
import type { State } from "../state";

// These values are what format 2 meant, and must not follow any later default.

/** A hold did not name its falls. Unless it hides just one entry, it names one that no undo can take back. */
function fallsBehind({ held, since, withheld }: Veil): number[] {
  return held ? [withheld === since ? since : 0] : [];
}

/** For each kind of record that format 3 changes, the step. It must be harmless on a record that has had it. */
const RECORD_STEPS: Partial<Record<keyof State, (data: object) => object>> = {
  veils: (veil) => ({ falls: fallsBehind(veil as Veil), ...veil }),
  rules: (pack) => withTableSecrets(pack as Pack),
};

export function recordFromFormat2(kind: keyof State, data: object): object {
  return RECORD_STEPS[kind]?.(data) ?? data;
}

/** What a command meant by leaving a field out. Written into old plays, so that they replay as they were played. */
const OLD_DEFAULTS: Partial<Record<string, object>> = { longRest: { newDay: true } };

type OldPlay = Play & { place?: number; standsAt?: number; footprint?: string[] };

function playFromFormat2({ place, standsAt, footprint: _, ...play }: OldPlay): Play {
  return {
    ...play,
    command: { ...OLD_DEFAULTS[String(play.command.type)], ...play.command },
    ...(place && { replayOrder: place }),
    ...(standsAt && { originalVersion: standsAt }),
  };
}

/** A correction was told to all who could see its lines. Now that takes a notice, so each audience gets one. */
function withNotices({ events, undoes }: Entry): Event[] {
  if (!undoes) return events;
  const notices = new Map<string, Event>();
  for (const { type, who, sight, of: version = undoes } of events) {
    if (type === "undone") continue;
    const notice = { type: "undone", version, amended: false, rerolled: false, hiddenFrom: "everyone" } as const;
    notices.set(`${version} ${who?.id} ${sight}`, { ...notice, ...(who && { who }), sight });
  }
  return [...events, ...notices.values()];
}

export function entryFromFormat2(entry: Entry): Entry {
  const { replayed } = entry;
  const events = withNotices(entry);
  return { ...playFromFormat2(entry), events, ...(replayed && { replayed: replayed.map(playFromFormat2) }) };
}
