import { useSyncExternalStore } from "react";
import { readStored, watchStored } from "./storage";

/** What is stored under a key, kept up to date with writes from any tab. Null on the server. */
export function useStoredText(key: string): string | null {
  return useSyncExternalStore(
    watchStored,
    () => readStored(key),
    () => null,
  );
}
