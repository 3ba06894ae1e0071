// A frame or a private window may deny localStorage, and it can be full. What it will not take lasts until a reload.
const unsaved = new Map<string, string | null>();
const listeners = new Set<() => void>();

/** What is written under a key that starts with this is never saved, and stays in this tab. */
export const UNTIL_RELOAD = "until reload";

export function readStored(key: string): string | null {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function save(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** Null removes it. */
export function writeStored(key: string, text: string | null): void {
  if (!key.startsWith(UNTIL_RELOAD) && save(key, text)) unsaved.delete(key);
  else unsaved.set(key, text);
  for (const listener of listeners) listener();
}

/** Calls back after any write, in this tab or another, until the returned function is called. */
export function watchStored(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener("storage", listener);
  return () => {
    listeners.delete(listener);
    removeEventListener("storage", listener);
  };
}

/** Undefined where nothing is stored, or it is not JSON. */
export function parseStored<Value>(text: string | null): Value | undefined {
  try {
    return text === null ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}
