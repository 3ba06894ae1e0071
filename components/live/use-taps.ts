import { useDeferredValue, useMemo, useSyncExternalStore } from "react";
import { watchStored } from "@/components/ui/storage";
import type { View } from "@/lib/campaign/schema/view";
import { type Tap, waitingIn } from "@/lib/live/outbox";
import { isPredictable, predict } from "@/lib/live/predict";
import type { Connection } from "./connect";

const NONE: Tap[] = [];

/** This seat's taps that have not ended, oldest first. Deferred, so that a tap is on its way before it is drawn. */
export function useTaps({ taps }: Connection): Tap[] {
  return waitingIn(useDeferredValue(useSyncExternalStore(watchStored, taps.get, () => NONE)));
}

/** The view with unanswered toggles drawn over it. */
export function usePredicted({ outbox }: Connection, view: View): View {
  // As text, so that a tap of any other kind redraws nothing.
  const commands = useSyncExternalStore(
    watchStored,
    () => JSON.stringify(outbox.waiting.map(({ command }) => command).filter(isPredictable)),
    () => "[]",
  );
  return useMemo(() => predict(view, JSON.parse(commands)), [view, commands]);
}
