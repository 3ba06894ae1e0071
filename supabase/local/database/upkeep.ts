import { messageOf } from "../problem";
import { takeBackup } from "./backups";
import { checkCampaigns, listCampaigns } from "./campaigns";
import { readCatalogue } from "./catalogue";
import { areLevel, type Contents, describeDamage, wholeCampaigns } from "./contents";
import type { Superuser } from "./database";
import { saysDiskIsFull } from "./disk";
import type { DataFolder } from "./folder";
import { dropImports, shrinkLedger, tidy } from "./reclaim";
import { hasRoomForBackup, hasRoomForUploads, keepSpareRoom, type Use } from "./room";
import { stampedAt } from "./stamps";

const ROUND_MS = 20_000;
/** 15 minutes. Rounds are counted because the clock may be wrong, or be set while the server runs. */
const ROUNDS_BETWEEN_BACKUPS = 45;
const CHECKPOINT_AFTER_BYTES = 16 * 1024 * 1024;
/** How long an import may wait for its next part: usually, and once backups have no room. */
const IMPORT_LIFE = "1 day";
const IMPORT_IDLE = "1 minute";

const PAGE = "“This computer”, a page linked from the front page of the computer that runs Incarnum";
const NO_ROOM = "Backups have stopped, because the server's disk is nearly full. Free some space on it.";

export interface Backups {
  /** Starts the regular backups and chores, which need the latest migrations. */
  begin(): void;
  /** Takes one now, unless there is nothing new to keep. Says whether it did. */
  take(): Promise<boolean>;
  /** Takes one whatever state the database is in. */
  takeBeforeUpgrade(): Promise<void>;
  /** Reads every campaign through, so that damage is known before play begins. */
  check(): Promise<void>;
  /** What this campaign's DM should know about damage or backups. It names no other campaign. Null while all is well. */
  warning(campaignId: string): string | null;
  /** For the server's owner: what the last check or backup found, and why the last backup failed, if it did. */
  health(): Contents & { failure: string | null };
}

export interface Upkeep extends Backups {
  used(use: Use): void;
  stop(): Promise<void>;
}

/** PGlite has no background processes. Left alone, it would never vacuum, and its log would grow without end. */
export function upkeepOf(database: Superuser, folder: DataFolder): Upkeep {
  let played = false;
  let deleted = false;
  let found: Contents = { campaigns: [], damage: [] };
  let failure: string | null = null;
  let roundsToWait: number | undefined;
  let timer: NodeJS.Timeout | undefined;
  let chores: Promise<unknown> = Promise.resolve();

  /** Chores take turns, because a checkpoint in the middle of a backup would spoil it. */
  function inTurn<Result>(chore: () => Promise<Result>): Promise<Result> {
    const result = chores.then(chore);
    chores = result.catch(() => {});
    return result;
  }

  function noteFailure(error: unknown): void {
    const sentence = saysDiskIsFull(messageOf(error)) ? NO_ROOM : `Backups have stopped. ${messageOf(error)}`;
    if (sentence !== failure) console.warn(sentence);
    failure = sentence;
    // Finding no room costs nothing, but any other failure has copied the whole database first.
    roundsToWait = sentence === NO_ROOM ? 0 : ROUNDS_BETWEEN_BACKUPS;
  }

  function noteContents(contents: Contents): void {
    const news = describeDamage(contents).filter((sentence) => !describeDamage(found).includes(sentence));
    if (news.length > 0) console.warn(`${news.join(" ")}\nAn earlier copy can be brought back from ${PAGE}.`);
    found = contents;
  }

  async function backUp(): Promise<boolean> {
    const campaigns = await listCampaigns(database);
    const [latest] = await readCatalogue(folder);
    // The last run may have been killed, or a restore made since, so the latest backup is compared as well.
    const saved = !played && latest?.note && areLevel(latest.note.campaigns, campaigns);
    // Only a backup that works ends a failure.
    if (failure === null && (campaigns.length === 0 || saved)) return false;
    played = false;
    roundsToWait = ROUNDS_BETWEEN_BACKUPS;
    noteContents(await takeBackup(database, folder));
    if (failure) console.warn("Backups have resumed.");
    failure = null;
    return wholeCampaigns(found).length > 0;
  }

  async function reclaim(): Promise<void> {
    if (await hasRoomForBackup(database, folder)) await keepSpareRoom(folder);
    if (await hasRoomForUploads(database, folder)) {
      await dropImports(database, IMPORT_LIFE);
      return;
    }
    const dropped = await dropImports(database, IMPORT_IDLE);
    if (dropped || deleted) await shrinkLedger(database, folder);
    deleted = false;
  }

  /** After a quick restart, what is left of the wait. Whatever the backup's date, that is never more than one wait. */
  async function firstWait(): Promise<number> {
    const [latest] = await readCatalogue(folder);
    const rounds = (Date.now() - Number(stampedAt(latest?.name ?? ""))) / ROUND_MS;
    return rounds >= 0 ? ROUNDS_BETWEEN_BACKUPS - rounds : 0;
  }

  async function round(): Promise<void> {
    await reclaim();
    const overdue = await database.sql(
      "select from pg_control_checkpoint() where pg_current_wal_insert_lsn() - redo_lsn > $1",
      [CHECKPOINT_AFTER_BYTES],
    );
    if (overdue.length > 0) await tidy(database);
    roundsToWait = (roundsToWait ?? (await firstWait())) - 1;
    if (roundsToWait <= 0) await backUp();
  }

  async function check(): Promise<void> {
    const unreadable = (error: unknown): Contents => ({
      campaigns: [],
      damage: [`The database cannot be read: ${messageOf(error)}.`],
    });
    noteContents(await checkCampaigns(database).catch(unreadable));
  }

  function warning(campaignId: string): string | null {
    if (found.campaigns.some(({ id, damage }) => id === campaignId && damage)) {
      return `This campaign is damaged. Bring back an earlier copy from ${PAGE}.`;
    }
    if (failure === NO_ROOM) return failure;
    const trouble = failure ? "Backups have stopped" : found.damage.length > 0 && "Part of the database is damaged";
    return trouble ? `${trouble}. Export this campaign, and see ${PAGE}.` : null;
  }

  return {
    begin() {
      timer = setInterval(() => inTurn(round).catch(noteFailure), ROUND_MS).unref();
    },
    used(use) {
      played ||= use === "play" || use === "delete";
      deleted ||= use === "delete";
    },
    take: () =>
      inTurn(backUp).catch((error: unknown) => {
        // Until one works, the next is not skipped as a repeat.
        played = true;
        throw error;
      }),
    takeBeforeUpgrade: () => inTurn(async () => noteContents(await takeBackup(database, folder, true))),
    check: () => inTurn(check),
    warning,
    health: () => ({ ...found, failure }),
    async stop() {
      clearInterval(timer);
      await chores;
    },
  };
}
