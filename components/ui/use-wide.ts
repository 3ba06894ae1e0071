import { useSyncExternalStore } from "react";

function watchWidth(notify: () => void): () => void {
  addEventListener("resize", notify);
  return () => removeEventListener("resize", notify);
}

/** Whether Tailwind's `lg:` applies. For a side column, which costs a phone just as much to draw when it is hidden. */
export function useWide(): boolean {
  return useSyncExternalStore(
    watchWidth,
    () => matchMedia("(min-width: 64rem)").matches,
    () => false,
  );
}
