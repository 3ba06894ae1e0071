import "server-only";
import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { Budget, REQUEST_BUDGET } from "@/lib/budget";
import type { Refusal } from "@/lib/refusal";
import type { Work } from "@/lib/slices";

// Every table shares one thread. Long work runs in short slices. After a heavy step that cannot be split, its asker
// must wait a while, so that repeating it cannot starve other tables.

/** Short, since another table's tap needs the thread several times. */
const SLICE_MS = 2;
/** The rest after a whole budget in one piece: several times as long as that takes. */
const FULL_REST_MS = 2000;
/** No ordinary tap comes near this, so none is followed by a rest. */
const HEAVY = REQUEST_BUDGET / 20;

/** The rests under way, by who is resting. */
const rests = new Map<string, Promise<unknown>>();

function takeStep<Result>(asker: string, work: Work<Result>): IteratorResult<void, Result> {
  const meter = new Budget(Number.POSITIVE_INFINITY);
  try {
    return meter.run(() => work.next());
  } finally {
    if (meter.spent >= HEAVY) {
      const rest = sleep((FULL_REST_MS * meter.spent) / REQUEST_BUDGET).then(() => rests.delete(asker));
      rests.set(asker, rest);
    }
  }
}

/** Does work for `asker`, such as a campaign, between other requests. With `patience`, it gives up after that long. */
export async function inSlices<Result>(
  asker: string,
  work: Work<Result>,
  patience?: { ms: number; refusal(): Refusal },
): Promise<Result> {
  for (let spent = 0; ; await setImmediate()) {
    const start = performance.now();
    while (rests.has(asker)) await rests.get(asker);
    do {
      const step = takeStep(asker, work);
      if (step.done) return step.value;
    } while (!rests.has(asker) && performance.now() - start < SLICE_MS);
    spent += performance.now() - start;
    if (patience && spent > patience.ms) throw patience.refusal();
  }
}
