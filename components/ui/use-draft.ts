import { usePathname } from "next/navigation";
import { type SetStateAction, useMemo, useSyncExternalStore } from "react";
import { parseStored, readStored, watchStored, writeStored } from "./storage";

/**
 * Like `useState`, for JSON that must survive a tab switch, Esc and a reload. The key is scoped to the page, and so to
 * its campaign and role. With no draft the value follows `initial`. Send it with `sendDraft`, or call `discard` afterwards.
 */
export function useDraft<Value>(
  key: string,
  initial: Value,
): [value: Value, set: (next: SetStateAction<Value>) => void, discard: () => void, name: string] {
  const name = `incarnum draft ${usePathname()} ${key}`;
  const text = useSyncExternalStore(
    watchStored,
    () => readStored(name),
    () => null,
  );
  const draft = useMemo(() => parseStored<Value>(text), [text]);
  const orInitial = (value: Value | undefined): Value => (value === undefined ? initial : value);

  function set(next: SetStateAction<Value>): void {
    const value = next instanceof Function ? next(orInitial(parseStored(readStored(name)))) : next;
    const written = JSON.stringify(value) ?? null;
    writeStored(name, written === JSON.stringify(initial) ? null : written);
  }
  return [orInitial(draft), set, () => writeStored(name, null), name];
}
