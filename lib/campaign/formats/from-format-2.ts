import { triggerFromFormat1 } from "@/lib/rules/pack/format-1";
import type { Pack, Trigger } from "@/lib/rules/pack/pack";
import { withTableSecrets } from "@/lib/rules/pack/secrets";
import type { BeforeImage, Entry, Event, Play } from "../schema/entry";
import type { Veil } from "../schema/records";
import type { State } from "../state";

// These values are what format 2 meant, and must not follow any later default.

/**
 * Format 2 did not record which plays a hold hides. If it hides one entry, that is the play. Otherwise version 0 is
 * used, which no undo can name, so the hold lasts until the DM reveals it.
 */
function fallsBehind({ held, since, withheld }: Veil): number[] {
  return held ? [withheld === since ? since : 0] : [];
}

function packFromFormat2(data: object): Pack {
  const pack = withTableSecrets({ by: "", about: "", clauses: [], ...(data as Partial<Pack>) } as Pack);
  return "tags" in data ? pack : { ...pack, off: [], tags: [], triggers: pack.triggers.map(triggerFromFormat1) };
}

/** For each kind of record that format 3 changes, the step. It must be harmless on a record that has had it. */
const RECORD_STEPS: Partial<Record<keyof State, (data: object) => object>> = {
  veils: (veil) => ({ falls: fallsBehind(veil as Veil), ...veil }),
  rules: packFromFormat2,
  table: (table) => ({ tags: [], ...table }),
};

export function recordFromFormat2(kind: keyof State, data: object): object {
  return RECORD_STEPS[kind]?.(data) ?? data;
}

/** What a command meant by leaving a field out. Written into old plays, so that they replay as they were played. */
const OLD_DEFAULTS: Partial<Record<string, object>> = { longRest: { newDay: true } };

/** An old pack reads as format 1 whether or not it said so. */
function commandFromFormat2(command: Play["command"]): Play["command"] {
  const rules = command.type === "setRules" && { rules: { ...(command.rules as object), formatVersion: 1 } };
  return { ...OLD_DEFAULTS[String(command.type)], ...command, ...rules };
}

/** The triggers that an undo would bring back. */
function imageFromFormat2(image: BeforeImage): BeforeImage {
  const { kind, fields, lists } = image;
  if (kind !== "rules") return image;
  const upgraded = (trigger: unknown): Trigger => triggerFromFormat1(trigger as Trigger);
  if (Array.isArray(fields?.triggers))
    return { ...image, fields: { ...fields, triggers: fields.triggers.map(upgraded) } };
  if (!lists?.triggers) return image;
  const removed = lists.triggers.removed.map(([place, trigger]): [number, Trigger] => [place, upgraded(trigger)]);
  return { ...image, lists: { ...lists, triggers: { ...lists.triggers, removed } } };
}

type OldPlay = Play & { place?: number; standsAt?: number; footprint?: string[] };

function playFromFormat2({ place, standsAt, footprint: _, ...play }: OldPlay): Play {
  return {
    ...play,
    command: commandFromFormat2(play.command),
    before: play.before?.map(imageFromFormat2) ?? null,
    ...(place && { replayOrder: place }),
    ...(standsAt && { originalVersion: standsAt }),
  };
}

/**
 * In format 2, whoever could see an undo's events saw the undo. Now they need an "undone" event in their own sight, so
 * one is added for each play, character and sight.
 */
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
