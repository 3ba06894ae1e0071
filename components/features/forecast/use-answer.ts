import { useEffect, useState } from "react";
import type { Work } from "@/lib/slices";
import type { FromWorker, Jobs, ToWorker } from "./worker";

const PAUSE_MS = 120;

let shared: Worker | null = null;
let lastId = 0;

function theWorker(): Worker {
  if (!shared) {
    shared = new Worker(new URL("./worker.ts", import.meta.url));
    // Its script did not load, as when the Wi-Fi dropped. The next question tries again.
    shared.addEventListener("error", () => {
      shared = null;
    });
  }
  return shared;
}

type AnswerOf<Job extends keyof Jobs> = ReturnType<Jobs[Job]> extends Work<infer Answer> ? Answer : never;

export interface Answered<Answer> {
  /** The last answer stays while the next is worked out, so that nothing jumps. */
  answer: Answer | undefined;
  problem: string | undefined;
  isStale: boolean;
}

/** Asks the forecast's worker, once the question has stood still for a moment. Null asks nothing. */
export function useAnswer<Job extends keyof Jobs>(
  job: Job,
  args: Parameters<Jobs[Job]> | null,
): Answered<AnswerOf<Job>> {
  const question = JSON.stringify(args);
  const [last, setLast] = useState<Omit<FromWorker, "id"> & { question: string }>({ question: "null" });

  useEffect(() => {
    if (question === "null") return;
    const [worker, id, listening] = [theWorker(), ++lastId, new AbortController()];
    const hear = ({ data }: MessageEvent<FromWorker>): void => {
      if (data.id === id) setLast({ ...data, question });
    };
    const fail = (): void =>
      setLast({ question, problem: "The forecast did not load. Check the connection, and reload." });
    worker.addEventListener("message", hear, listening);
    worker.addEventListener("error", fail, listening);
    const timer = setTimeout(
      () => worker.postMessage({ id, job, args: JSON.parse(question) } satisfies ToWorker),
      PAUSE_MS,
    );
    return () => {
      clearTimeout(timer);
      listening.abort();
      worker.postMessage({ id } satisfies ToWorker);
    };
  }, [job, question]);

  if (args === null) return { answer: undefined, problem: undefined, isStale: false };
  return {
    answer: last.answer as AnswerOf<Job> | undefined,
    problem: last.problem,
    isStale: last.question !== question,
  };
}
