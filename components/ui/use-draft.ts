import { usePathname } from "next/navigation";
import { type SetStateAction, useMemo } from "react";
import { parseStored, readStored, UNTIL_RELOAD, writeStored } from "./storage";
import { useStoredText } from "./use-stored-text";

type Draft<Value> = [value: Value, set: (next: SetStateAction<Value>) => void, discard: () => void, name: string];

/**
 * Like `useState`, for JSON that must survive a tab switch, Esc and a reload. The key is scoped to the page, and so to
 * its campaign and role. With no draft the value follows `initial`. Send it with `send(command, { draft })`, or call `discard` afterwards.
 */
export function useDraft<Value>(key: string, initial: Value): Draft<Value> {
  return useDraftOfPage(usePathname(), key, initial);
}

/** The same, for a draft that several pages share. They all name one of them. */
export function useDraftOfPage<Value>(path: string, key: string, initial: Value): Draft<Value> {
  return useStored(`incarnum draft ${path} ${key}`, initial);
}

/** The same, but gone after a reload: a chosen spell or a typed die must not be waiting next week. Its key holds an id. */
export function useBriefDraft<Value>(key: string, initial: Value): Draft<Value> {
  return useStored(`${UNTIL_RELOAD} ${key}`, initial);
}

export function readBriefDraft<Value>(key: string): Value | undefined {
  return parseStored(readStored(`${UNTIL_RELOAD} ${key}`));
}

function useStored<Value>(name: string, initial: Value): Draft<Value> {
  const text = useStoredText(name);
  const draft = useMemo(() => parseStored<Value>(text), [text]);
  const orInitial = (value: Value | undefined): Value => (value === undefined ? initial : value);

  function set(next: SetStateAction<Value>): void {
    const value = next instanceof Function ? next(orInitial(parseStored(readStored(name)))) : next;
    const written = JSON.stringify(value) ?? null;
    writeStored(name, written === JSON.stringify(initial) ? null : written);
  }
  return [orInitial(draft), set, () => writeStored(name, null), name];
}
