import { existsSync } from "node:fs";
import { messageOf, Problem } from "../problem";
import { type Database, errorFrom, type Listener } from "./database";
import { DISK_FULL, freeBytes, RESERVE_BYTES, saysDiskIsFull } from "./disk";
import {
  checkFormat,
  claimFolder,
  commandFor,
  createDatabase,
  type DataFolder,
  LostDatabase,
  refuseIfLost,
} from "./folder";
import { keepSpareRoom, makeRoom, needRoom, useOf } from "./room";
import { asSuperuser, startThread, type Thread } from "./thread";
import { type Backups, upkeepOf } from "./upkeep";
import type { Job } from "./worker";

export interface EmbeddedDatabase extends Database {
  backups: Backups;
}

export async function openEmbedded(folder: DataFolder): Promise<EmbeddedDatabase> {
  const release = await claimFolder(folder);
  let listener: Listener | undefined;
  let thread: Thread | undefined;
  let closed = false;

  /** After a crash, the next job opens the folder again and Postgres recovers from its log. */
  async function run<Result>(job: Job): Promise<Result> {
    if (closed) throw errorFrom({ code: "57P01", message: "The database is shutting down." });
    if (!thread?.alive) {
      if (!makeRoom(folder) && thread) throw errorFrom(DISK_FULL);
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
      await refuseIfLost(folder);
      if (freeBytes(folder.root) < RESERVE_BYTES) throw errorFrom(DISK_FULL);
      console.error(`Creating the database in ${folder.root}…`);
      await createDatabase(folder);
    }
    await checkFormat(folder.database);
    await run({ kind: "script", text: "select" });
    await keepSpareRoom(folder);
  } catch (error) {
    release();
    if (error instanceof Problem) throw error;
    if (saysDiskIsFull(messageOf(error))) throw new Problem(DISK_FULL.message);
    throw new LostDatabase(
      `Cannot open ${folder.database}. ${messageOf(error)}`,
      `This lists its backups: ${commandFor(folder, "restore")}`,
    );
  }

  const superuser = asSuperuser(run);
  const upkeep = upkeepOf(superuser, folder);
  return {
    ...superuser,
    async call(statement, argument) {
      const use = useOf(statement);
      await needRoom(superuser, folder, use, argument);
      upkeep.used(use);
      return run({ kind: "call", statement, argument });
    },
    // The folder's lock already keeps every other instance out.
    exclusively: (work) => work(),
    async listen(next) {
      listener = next;
    },
    backups: upkeep,
    async close() {
      await upkeep.stop();
      if (closed) return;
      closed = true;
      await thread?.close();
      release();
    },
  };
}
