import { corruptionMilestones } from "@/lib/forecast/corruption";
import { expectedFlows } from "@/lib/forecast/expected";
import { forecastMember } from "@/lib/forecast/party";
import { solve } from "@/lib/forecast/solver";
import { isRefusal } from "@/lib/refusal";
import type { Work } from "@/lib/slices";

const JOBS = { forecastMember, solve, corruptionMilestones, expectedFlows };
export type Jobs = typeof JOBS;

/** A message with no job withdraws the one of that id. */
export type ToWorker = { id: number; job?: keyof Jobs; args?: unknown[] };
export type FromWorker = { id: number; answer?: unknown; problem?: string };

const SLICE_MS = 30;
const wanted = new Set<number>();

/** Stops between slices to hear new messages, so that a question which typing has outdated is dropped at once. */
async function run(id: number, work: Work<unknown>): Promise<void> {
  while (wanted.has(id)) {
    for (const until = performance.now() + SLICE_MS; performance.now() < until; ) {
      const step = work.next();
      if (step.done) return postMessage({ id, answer: step.value } satisfies FromWorker);
    }
    await new Promise((resolve) => setTimeout(resolve));
  }
}

addEventListener("message", async ({ data: { id, job, args = [] } }: MessageEvent<ToWorker>) => {
  if (!job) return void wanted.delete(id);
  wanted.add(id);
  try {
    await run(id, (JOBS[job] as (...given: unknown[]) => Work<unknown>)(...args));
  } catch (error) {
    if (!isRefusal(error)) console.error(error);
    const problem = isRefusal(error) ? error.message : "The forecast could not be worked out.";
    postMessage({ id, problem } satisfies FromWorker);
  } finally {
    wanted.delete(id);
  }
});
