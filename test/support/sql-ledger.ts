import { randomUUID } from "node:crypto";
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";
import { rewindFor } from "@/lib/campaign/history/read-rewind";
import type { Command } from "@/lib/campaign/schema/commands";
import type { Entry } from "@/lib/campaign/schema/entry";

function connect() {
  const { port1, port2 } = new MessageChannel();
  const answered = new Int32Array(new SharedArrayBuffer(4));
  const workerData = { port: port2, answered };
  new Worker(new URL("./sql-ledger-worker.mjs", import.meta.url), {
    workerData,
    transferList: [port2],
    execArgv: [],
  }).unref();
  return (sql: string, params: unknown[]) => {
    Atomics.store(answered, 0, 0);
    port1.postMessage({ sql, params });
    // The last answer's wake-up can arrive late, so only the flag says that this one is here.
    while (Atomics.load(answered, 0) === 0) {
      if (Atomics.wait(answered, 0, 0, 100_000) === "timed-out") throw new Error("The test database did not answer.");
    }
    const { value, error } = receiveMessageOnPort(port1).message;
    if (error) throw new Error(error);
    return value;
  };
}

let query: ReturnType<typeof connect> | undefined;

/**
 * Puts an in-memory table's questions about undo to the product's own SQL, so that no test holds a copy of it.
 * Postgres runs in a thread, which this waits for, since the engine's tests are synchronous. It starts on first use.
 */
export class SqlLedger {
  private readonly id = randomUUID();
  private stored = -1;

  constructor(private readonly entries: Entry[]) {}

  rewind(command: Command) {
    const questions = rewindFor(command, this.entries.length);
    let step = questions.next();
    while (!step.done) {
      const question = step.value;
      if (question.ask === "entries") step = questions.next(this.entries.slice(question.after));
      else if (question.ask === "standing") step = questions.next(this.call("read_take_back", question.version));
      else step = questions.next(this.call("read_rule_changes", question.after));
    }
    return step.value;
  }

  private call(name: string, version: number) {
    query ??= connect();
    if (this.stored < 0) query("insert into campaigns (id, format) values ($1, 2)", [this.id]);
    if (this.stored < this.entries.length) {
      query("select import_part($1, $2, 0, 0)", [this.id, this.entries.slice(Math.max(0, this.stored))]);
      this.stored = this.entries.length;
    }
    return query(`select ${name}($1, $2) as value`, [this.id, version]);
  }
}
