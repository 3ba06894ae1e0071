import { useEffect } from "react";

/** Keeps the screen on while the caller is mounted, where the browser allows it. Plain http does not. */
export function useWakeLock(): void {
  useEffect(() => {
    let held: Promise<WakeLockSentinel | null> | undefined;
    const release = (): void => void held?.then((lock) => lock?.release());
    function hold(): void {
      release();
      held = navigator.wakeLock?.request().catch(() => null);
    }
    hold();
    // The browser takes the lock away whenever the tab is hidden.
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      release();
    };
  }, []);
}
