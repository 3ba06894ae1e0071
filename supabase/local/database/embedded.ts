import { existsSync } from "node:fs";
import { messageOf, Problem } from "../problem";
import { type Database, errorFrom, type Listener } from "./database";
import { DISK_FULL, freeBytes, RESERVE_BYTES, saysDiskIsFull } from "./disk";
import { checkFormat, claimFolder, createDatabase, type DataFolder } from "./folder";
import { startThread, type Thread } from "./thread";
import { startUpkeep } from "./upkeep";
import type { Job } from "./worker";

export interface EmbeddedDatabase extends Database {
  /** Gives the backup's file name. */
  backUp(): Promise<string>;
}

export async function openEmbedded(folder: DataFolder): Promise<EmbeddedDatabase> {
  const release = await claimFolder(folder);
  let listener: Listener | undefined;
  let thread: Thread | undefined;
  let closed = false;

  function needRoom(): void {
    if (freeBytes(folder.root) < RESERVE_BYTES) throw errorFrom(DISK_FULL);
  }

  /** After a crash, the next job opens the folder again and Postgres recovers from its log. */
  async function run<Result>(job: Job): Promise<Result> {
    if (closed) throw errorFrom({ code: "57P01", message: "The database is shutting down." });
    if (!thread?.alive) {
      if (thread) needRoom();
      thread = startThread(folder.database, (payload) => listener?.notified(payload));
      thread.run({ kind: "script", text: "select" }).then(
        () => listener?.resumed(),
        // The job below fails in the same way, and reports it.
        () => {},
      );
    }
    return thread.run(job);
  }

  try {
    if (!existsSync(folder.database)) {
      needRoom();
      await createDatabase(folder);
    }
    await checkFormat(folder.database);
    await run({ kind: "script", text: "select" });
  } catch (error) {
    release();
    if (error instanceof Problem) throw error;
    if (saysDiskIsFull(messageOf(error))) throw new Problem(DISK_FULL.message);
    throw new Problem(`Cannot open ${folder.database}. ${messageOf(error)}\n"incarnum restore" lists the backups.`);
  }

  const sql: Database["sql"] = (text, params = []) => run({ kind: "sql", text, params });
  const upkeep = startUpkeep({ sql }, folder);
  return {
    sql,
    script: (text) => run({ kind: "script", text }),
    async call(statement, argument) {
      if (statement.writes) {
        needRoom();
        upkeep.changed();
      }
      return run({ kind: "call", statement, argument });
    },
    // The folder's lock already keeps every other instance out.
    exclusively: (work) => work(),
    async listen(next) {
      listener = next;
    },
    backUp: upkeep.backUp,
    async close() {
      await upkeep.stop();
      if (closed) return;
      closed = true;
      await thread?.close();
      release();
    },
  };
}
