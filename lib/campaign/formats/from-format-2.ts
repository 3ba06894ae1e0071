import type { Pack } from "@/lib/rules/pack/pack";
import { withTableSecrets } from "@/lib/rules/pack/secrets";
import type { Entry, Play } from "../schema/entry";
import type { State } from "../state";

// These values are what format 2 meant, and must not follow any later default.

/** For each kind of record that format 3 changes, the step. It must be harmless on a record that has had it. */
const RECORD_STEPS: Partial<Record<keyof State, (data: object) => object>> = {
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

export function entryFromFormat2(entry: Entry): Entry {
  const { events, replayed } = entry;
  return { ...playFromFormat2(entry), events, ...(replayed && { replayed: replayed.map(playFromFormat2) }) };
}
