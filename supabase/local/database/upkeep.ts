import { messageOf } from "../problem";
import { listBackups, takeBackup, takenAt } from "./backups";
import type { Database } from "./database";
import type { DataFolder } from "./folder";

const ROUND_MS = 20_000;
const BACKUP_EVERY_MS = 15 * 60_000;
const CHECKPOINT_AFTER_BYTES = 16 * 1024 * 1024;

export interface Upkeep {
  /** Notes that there is something new to back up. */
  changed(): void;
  backUp(): Promise<string>;
  stop(): Promise<void>;
}

/** PGlite has no background processes. Left alone, it would never vacuum, and its log would grow without end. */
export function startUpkeep(database: Pick<Database, "sql">, folder: DataFolder): Upkeep {
  // The end of the last session may be in no backup yet.
  let unsaved = true;
  let lastWarning = "";
  let chores: Promise<unknown> = Promise.resolve();

  /** Chores take turns, because a checkpoint in the middle of a backup would spoil it. */
  function inTurn<Result>(chore: () => Promise<Result>): Promise<Result> {
    const result = chores.then(chore);
    chores = result.catch(() => {});
    return result;
  }

  async function backUp(): Promise<string> {
    unsaved = false;
    return takeBackup(database, folder).catch((error: unknown) => {
      unsaved = true;
      throw error;
    });
  }

  async function round(): Promise<void> {
    const overdue = await database.sql(
      "select from pg_control_checkpoint() where pg_current_wal_insert_lsn() - redo_lsn > $1",
      [CHECKPOINT_AFTER_BYTES],
    );
    const [latest] = await listBackups(folder);
    const backupDue = unsaved && (!latest || Math.abs(Date.now() - takenAt(latest).getTime()) >= BACKUP_EVERY_MS);
    if (overdue.length > 0) {
      await database.sql("vacuum");
      await database.sql("checkpoint");
    }
    if (backupDue) await backUp();
    lastWarning = "";
  }

  const timer = setInterval(() => {
    inTurn(round).catch((error: unknown) => {
      const warning = `Backups are on hold. ${messageOf(error)}`;
      if (warning !== lastWarning) console.warn(warning);
      lastWarning = warning;
    });
  }, ROUND_MS).unref();

  return {
    changed() {
      unsaved = true;
    },
    backUp: () => inTurn(backUp),
    async stop() {
      clearInterval(timer);
      await chores;
    },
  };
}
