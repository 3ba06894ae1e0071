import type { Work } from "@/lib/slices";

/**
 * The value nearest to `harsh` that holds, by halving the way from `gentle`, or null if even that fails.
 * Triggers can make a gentler value fail where a harsher one holds, but whatever is returned was itself tried.
 */
export function* harshest(gentle: number, harsh: number, holds: (value: number) => Work<boolean>): Work<number | null> {
  const step = Math.sign(harsh - gentle) || 1;
  let [good, bad] = [gentle - step, harsh + step];
  while (Math.abs(bad - good) > 1) {
    const middle = Math.trunc((good + bad) / 2);
    if (yield* holds(middle)) good = middle;
    else bad = middle;
  }
  return good === gentle - step ? null : good;
}
