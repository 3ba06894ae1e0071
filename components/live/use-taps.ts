import { useMemo, useSyncExternalStore } from "react";
import { watchStored } from "@/components/ui/storage";
import type { View } from "@/lib/campaign/schema/view";
import { type Tap, waitingIn } from "@/lib/live/outbox";
import { isPredictable, predict } from "@/lib/live/predict";
import type { Connection } from "./connect";

const NONE: Tap[] = [];

/** Calls back as the next frame begins: late enough that a tap is on its way, and in time for that frame to show it. */
function watchByFrame(listener: () => void): () => void {
  let frame = 0;
  const stop = watchStored(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(listener);
  });
  return () => {
    cancelAnimationFrame(frame);
    stop();
  };
}

/** This seat's taps that have not ended, oldest first. */
export function useTaps({ taps }: Connection): Tap[] {
  const all = useSyncExternalStore(watchByFrame, taps.get, () => NONE);
  return useMemo(() => waitingIn(all), [all]);
}

/** The view with unanswered toggles drawn over it. */
export function usePredicted({ outbox }: Connection, view: View): View {
  // As text, so that a tap of any other kind redraws nothing.
  const commands = useSyncExternalStore(
    watchStored,
    () =>
      JSON.stringify(
        outbox.waiting.flatMap(({ command, state }) =>
          state !== "discarding" && isPredictable(command) ? [command] : [],
        ),
      ),
    () => "[]",
  );
  return useMemo(() => predict(view, JSON.parse(commands)), [view, commands]);
}
