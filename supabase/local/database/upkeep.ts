import { join } from "node:path";
import { dequal } from "dequal";
import { messageOf } from "../problem";
import { Damaged, readNote, takeBackup } from "./backups";
import { damageToCampaigns, listCampaigns } from "./contents";
import type { Superuser } from "./database";
import { saysDiskIsFull } from "./disk";
import { commandFor, type DataFolder, listBackups } from "./folder";
import { dropImports, shrinkLedger, tidy } from "./reclaim";
import { hasRoomForBackup, keepSpareRoom, type Use } from "./room";
import { stampedAt } from "./stamps";

const ROUND_MS = 20_000;
const BACKUP_EVERY_MS = 15 * 60_000;
const CHECKPOINT_AFTER_BYTES = 16 * 1024 * 1024;
/** How long an import may wait for its next part: usually, and once backups have no room. */
const IMPORT_LIFE = "1 day";
const IMPORT_IDLE = "1 minute";

export interface Backups {
  /** Starts the regular backups and chores, which need the latest migrations. */
  begin(): void;
  /** Takes one now, unless there is nothing new to keep. Says whether it did. */
  take(): Promise<boolean>;
  /** Reads every campaign through, so that damage is known before play begins. */
  check(): Promise<void>;
  /** Why backups have stopped, for any campaign's DM. Null while all is well. */
  warning(): string | null;
}

export interface Upkeep extends Backups {
  used(use: Use): void;
  stop(): Promise<void>;
}

/** PGlite has no background processes. Left alone, it would never vacuum, and its log would grow without end. */
export function upkeepOf(database: Superuser, folder: DataFolder): Upkeep {
  let played = false;
  let deleted = false;
  let trouble: { warning: string; retryAt: number } | null = null;
  let timer: NodeJS.Timeout | undefined;
  let chores: Promise<unknown> = Promise.resolve();

  /** Chores take turns, because a checkpoint in the middle of a backup would spoil it. */
  function inTurn<Result>(chore: () => Promise<Result>): Promise<Result> {
    const result = chores.then(chore);
    chores = result.catch(() => {});
    return result;
  }

  /** The terminal gets the details. They can name a campaign, which is no business of another table's DM. */
  function report(error: unknown): void {
    const full = saysDiskIsFull(messageOf(error));
    const cause = full
      ? "the server's disk is nearly full"
      : error instanceof Damaged
        ? "the database is damaged"
        : "of an error";
    const advice = full ? "Free some space on it." : "Export this campaign, and see the server's terminal.";
    const warning = `Backups have stopped, because ${cause}. ${advice}`;
    if (warning !== trouble?.warning) {
      const wayBack =
        error instanceof Damaged
          ? `\nTo go back to a backup, stop Incarnum and run: ${commandFor(folder, "restore")}`
          : "";
      console.warn(full ? warning : `Backups have stopped. ${messageOf(error)}${wayBack}`);
    }
    // Finding no room costs nothing, but any other failure has copied the whole database first.
    trouble = { warning, retryAt: full ? 0 : Date.now() + BACKUP_EVERY_MS };
  }

  async function backUp(): Promise<boolean> {
    const campaigns = await listCampaigns(database);
    const [latest] = await listBackups(folder);
    // The last run may have been killed, or a restore made since, so the latest backup is compared as well.
    const saved = !played && latest && dequal(await readNote(join(folder.backups, latest)), { campaigns, damage: [] });
    // Only a backup that passes its check ends a warning.
    const due = trouble !== null || (campaigns.length > 0 && !saved);
    if (due) {
      played = false;
      await takeBackup(database, folder);
    }
    if (trouble) console.warn("Backups have resumed.");
    trouble = null;
    return due;
  }

  async function reclaim(): Promise<void> {
    if (await hasRoomForBackup(database, folder)) {
      await keepSpareRoom(folder);
      await dropImports(database, IMPORT_LIFE);
      return;
    }
    const dropped = await dropImports(database, IMPORT_IDLE);
    if (dropped || deleted) await shrinkLedger(database, folder);
    deleted = false;
  }

  async function round(): Promise<void> {
    await reclaim();
    const overdue = await database.sql(
      "select from pg_control_checkpoint() where pg_current_wal_insert_lsn() - redo_lsn > $1",
      [CHECKPOINT_AFTER_BYTES],
    );
    if (overdue.length > 0) await tidy(database);
    const [latest = ""] = await listBackups(folder);
    const age = Math.abs(Date.now() - (stampedAt(latest)?.getTime() ?? 0));
    if (trouble ? Date.now() >= trouble.retryAt : age >= BACKUP_EVERY_MS) await backUp();
  }

  async function check(): Promise<void> {
    const damage = await listCampaigns(database)
      .then((campaigns) => damageToCampaigns(database, campaigns))
      .catch((error: unknown) => [`The database cannot be read: ${messageOf(error)}.`]);
    if (damage.length > 0) report(new Damaged(damage.join(" ")));
  }

  return {
    begin() {
      timer = setInterval(() => inTurn(round).catch(report), ROUND_MS).unref();
    },
    used(use) {
      played ||= use === "play" || use === "delete";
      deleted ||= use === "delete";
    },
    take: () => inTurn(backUp),
    check: () => inTurn(check),
    warning: () => trouble?.warning ?? null,
    async stop() {
      clearInterval(timer);
      await chores;
    },
  };
}
