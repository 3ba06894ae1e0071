import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Warning } from "@/components/ui/card";
import type { Result } from "@/lib/protocol/wire";

const NO_ANSWER = "Incarnum did not answer. If its window has closed, start it again.";

type Run = <Value>(work: Promise<Result<Value>>, done?: (value: Value) => void) => Promise<void>;

/** Waits for one of the owner's actions, and then reads the page afresh. Also gives why the last one failed. */
export function useOwnerAction(): [run: Run, problem: ReactNode] {
  const router = useRouter();
  const [problem, setProblem] = useState<string | null>(null);
  const run: Run = async (work, done = () => router.refresh()) => {
    setProblem(null);
    const result = await work.catch(() => null);
    if (result?.ok) done(result.value);
    else setProblem(result?.error.message ?? NO_ANSWER);
  };
  return [run, problem && <Warning>{problem}</Warning>];
}
