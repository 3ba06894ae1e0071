import { type ReactNode, useState } from "react";
import { Warning } from "@/components/ui/card";
import { unwrap } from "@/lib/live/transport";
import type { Result } from "@/lib/protocol/wire";

/** Runs an action that gives this browser a seat, and goes there. Also gives whatever went wrong, to show. */
export function useEntrance(): [enter: (action: () => Promise<Result<string>>) => Promise<void>, problem: ReactNode] {
  const [problem, setProblem] = useState<string | null>(null);
  async function enter(action: () => Promise<Result<string>>): Promise<void> {
    setProblem(null);
    try {
      location.assign(await unwrap(action()));
    } catch (error) {
      return setProblem((error as Error).message);
    }
    // The button stays busy until the page has gone, or a second tap would make a second seat.
    await new Promise((resolve) => addEventListener("pagehide", resolve, { once: true }));
  }
  return [enter, problem && <Warning>{problem}</Warning>];
}
