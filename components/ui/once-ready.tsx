"use client";

import { type ReactNode, useSyncExternalStore } from "react";

/**
 * Keeps its controls disabled until the page's scripts run. React never hears of what is typed before then, and rubs it
 * out, and a form that is sent so early only reloads the page.
 */
export function OnceReady({ children }: { children: ReactNode }): ReactNode {
  const waiting = useSyncExternalStore(
    () => () => {},
    () => false,
    () => true,
  );
  return (
    <fieldset role="none" disabled={waiting} className="once-ready">
      {children}
    </fieldset>
  );
}
