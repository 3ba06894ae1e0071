import { Worker } from "node:worker_threads";
import { INSTALLED } from "../package-root";
import { messageOf } from "../problem";
import { errorFrom, type Fault, type Superuser } from "./database";
import { DISK_FULL, saysDiskIsFull } from "./disk";
import { checkFormat } from "./folder";
import type { Job, Report } from "./worker";

/** PGlite on a thread of its own: waiting for the disk holds up no socket, and a crash takes only the thread. */
export interface Thread {
  readonly alive: boolean;
  run<Result>(job: Job): Promise<Result>;
  close(): Promise<void>;
}

export function startThread(directory: string, notified: (payload: string) => void = () => {}): Thread {
  const worker = new Worker(new URL(INSTALLED ? "./worker.js" : "./worker-entry.cjs", import.meta.url), {
    workerData: directory,
    execArgv: [],
    resourceLimits: {
      // Enough that Postgres meets its own depth limit, an ordinary error, before the thread's stack runs out.
      stackSizeMb: 32,
      maxYoungGenerationSizeMb: 6,
    },
  });
  const waiting: { resolve(result: unknown): void; reject(error: Error): void }[] = [];
  let reason = "it was closed";
  let end: Fault | undefined;

  worker.on("message", (report: Report) => {
    if ("crash" in report) {
      reason = report.crash;
      return;
    }
    for (const payload of report.notifications) notified(payload);
    const job = waiting.shift();
    if (report.fault) job?.reject(errorFrom(report.fault));
    else job?.resolve(report.result);
  });
  worker.on("error", (error: unknown) => {
    reason = messageOf(error);
  });
  // Jobs fail only now, when the thread's files are closed and the folder is safe to open again.
  worker.on("exit", () => {
    end = saysDiskIsFull(reason) ? DISK_FULL : { code: "57P02", message: `The database stopped: ${reason}` };
    for (const job of waiting.splice(0)) job.reject(errorFrom(end));
  });

  function run<Result>(job: Job): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (end) return reject(errorFrom(end));
      worker.postMessage(job);
      waiting.push({ resolve, reject });
    });
  }

  return {
    get alive() {
      return end === undefined;
    },
    run,
    async close() {
      // Closing only saves the next start a recovery, so a failure here loses nothing.
      await run({ kind: "close" }).catch(() => {});
      await worker.terminate();
    },
  };
}

/** Opens a database that no server is using, for as long as `work` takes. */
export async function withDatabase<Result>(
  directory: string,
  work: (database: Superuser) => Promise<Result>,
): Promise<Result> {
  await checkFormat(directory);
  const thread = startThread(directory);
  return work(asSuperuser(thread.run)).finally(thread.close);
}

export function asSuperuser(run: Thread["run"]): Superuser {
  return {
    sql: (text, params = []) => run({ kind: "sql", text, params }),
    script: (text) => run({ kind: "script", text }),
  };
}
