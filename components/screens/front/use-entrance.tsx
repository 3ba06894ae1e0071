import { unstable_isUnrecognizedActionError as isFromOlderRelease, useRouter } from "next/navigation";
import { useEffect, useId, useState } from "react";
import { takeSeat } from "@/app/actions";
import { noteArrival } from "@/components/live/newcomer";
import { readStored, writeStored } from "@/components/ui/storage";
import { UNANSWERED } from "@/lib/live/unanswered";
import type { BrowserJoin } from "@/lib/protocol/seats";
import type { Failure, Result } from "@/lib/protocol/wire";

const JOIN_KEY = "incarnum join key";
/** Holds the id of the form whose tap made the page reload. */
const RELOADED_BY = "incarnum reloaded by";
const UPDATED: Failure = { code: "updated", message: "Incarnum was updated while this page was open. Tap once more." };

/** Joins under one key until an answer comes, so that a try whose answer was lost still has its seat. */
export async function requestSeat(input: BrowserJoin): Promise<Result<string>> {
  const key = readStored(JOIN_KEY) ?? crypto.getRandomValues(new Uint32Array(5)).join(" ");
  writeStored(JOIN_KEY, key);
  const result = await takeSeat(input, key);
  if (!result.ok) return result;
  writeStored(JOIN_KEY, null);
  if (result.value.startsWith("/play/")) noteArrival(result.value, input.character ? "made" : "took");
  return result;
}

/** Runs an action that gives this browser a seat, and goes there. Also gives whatever went wrong. */
export function useEntrance(): [
  enter: (action: () => Promise<Result<string>>) => Promise<void>,
  problem: Failure | null,
] {
  const router = useRouter();
  const [problem, setProblem] = useState<Failure | null>(null);
  const form = useId();
  useEffect(() => {
    if (readStored(RELOADED_BY) !== form) return;
    writeStored(RELOADED_BY, null);
    setProblem(UPDATED);
  }, [form]);

  async function enter(action: () => Promise<Result<string>>): Promise<void> {
    setProblem(null);
    try {
      const result = await action();
      if (!result.ok) return setProblem(result.error);
      // Not location.assign: the action's reply is still streaming, and Firefox shows its cut end as an error page.
      router.push(result.value);
    } catch (error) {
      if (!isFromOlderRelease(error)) return setProblem(UNANSWERED);
      // What was typed is a stored draft, so it comes along.
      writeStored(RELOADED_BY, form);
      location.reload();
    }
    // The button stays busy until the page has gone.
    await new Promise(() => {});
  }
  return [enter, problem];
}
