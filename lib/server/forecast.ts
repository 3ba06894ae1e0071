import "server-only";
import { setImmediate } from "node:timers/promises";
import { tooLarge, type Work } from "@/lib/forecast/outlook";

const SLICE_MS = 10;
/** A forecast bounds its own steps. This is for a pack whose every step is slow. */
const MOST_MS = 10_000;

/** Lets other requests through between slices, so that nobody's cast waits for a forecast. */
export async function inSlices<Result>(work: Work<Result>): Promise<Result> {
  for (let spent = 0; spent < MOST_MS; await setImmediate()) {
    const start = performance.now();
    do {
      const step = work.next();
      if (step.done) return step.value;
    } while (performance.now() - start < SLICE_MS);
    spent += performance.now() - start;
  }
  throw tooLarge();
}
