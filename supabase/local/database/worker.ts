import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { type Fault, faultFrom, type Statement } from "./database";
import { openEngine } from "./engine";

export type Job =
  | { kind: "sql"; text: string; params: unknown[] }
  | { kind: "script"; text: string }
  | { kind: "call"; statement: Statement; argument: string }
  | { kind: "close" };

/** One for each job, in order, unless Postgres crashes first. */
export type Report = { result?: unknown; fault?: Fault; notifications: string[] } | { crash: string };

const port = parentPort as MessagePort;
const report = (message: Report): void => port.postMessage(message);
const notifications: string[] = [];

const opening = openEngine(workerData as string, {
  notified: (payload) => notifications.push(payload),
  crashed(reason) {
    report({ crash: reason });
    // In a worker this ends only the thread, and does so at once.
    process.exit(1);
  },
});

async function perform(job: Job): Promise<unknown> {
  const engine = await opening;
  switch (job.kind) {
    case "sql":
      return engine.sql(job.text, job.params);
    case "script":
      return engine.script(job.text);
    case "call":
      return engine.call(job.statement, job.argument);
    case "close":
      return engine.close();
  }
}

let queue: Promise<void> = Promise.resolve();
port.on("message", (job: Job) => {
  queue = queue
    .then(() => perform(job))
    .then(
      (result: unknown) => report({ result, notifications: notifications.splice(0) }),
      (error: unknown) => report({ fault: faultFrom(error), notifications: notifications.splice(0) }),
    );
});
