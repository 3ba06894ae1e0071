import "server-only";
import { isRefusal, Refusal } from "@/lib/refusal";
import { host } from "./config";

/** A failed call: the HTTP status, or 0 for no answer, and Postgres's SQLSTATE or PostgREST's own code. */
export interface DatabaseFault {
  status: number;
  code?: string;
}

/** Postgres's code for a statement that ran out of time, which also stands for our own deadline. */
export const TIMED_OUT = "57014";

const PAUSED = 540;
const HOW_TO_WAKE = "Its owner can wake it at supabase.com/dashboard: open the project, and choose Resume.";
const NO_SUCH_OBJECT = ["PGRST202", "42883", "42P01", "42703"];
const DAMAGED = ["XX001", "XX002"];

export function wayBackFromDamage(): string {
  return host()?.computer?.backups
    ? "The server's owner can bring back an earlier copy from the page “This computer”."
    : "Restore a backup, or import an export.";
}

/** Each cause in its own words, for the person who can put it right. */
export function refusalFor({ status, code = "" }: DatabaseFault): Refusal {
  if (code === "53100") {
    return new Refusal("disk_full", "The server's disk is full, so nothing was saved. Free some space and retry.", 507);
  }
  if (code === "25006") {
    const why = host()?.relay ? "" : " A Free Supabase project becomes so past 500 MB.";
    return new Refusal(
      "read_only",
      `The database is read-only, so nothing was saved.${why} You can still export.`,
      507,
    );
  }
  if (status === PAUSED) {
    return new Refusal("database_paused", `The Supabase project is paused. ${HOW_TO_WAKE}`, 503);
  }
  // A paused project can lose its address, or never answer.
  if (status === 0 && !host()?.relay) {
    return new Refusal(
      code === TIMED_OUT ? "database_timeout" : "database_unavailable",
      `The database is not answering. If it is a Free Supabase project, it has most likely paused, as they do after a quiet week. ${HOW_TO_WAKE}`,
      503,
    );
  }
  if (status === 401 || status === 403) {
    return new Refusal("database_key", "The database refused this server's secret key. Check its settings.", 503);
  }
  if (NO_SUCH_OBJECT.includes(code)) {
    return new Refusal("database_outdated", "The database lacks this release's migrations. Apply them first.", 503);
  }
  if (DAMAGED.includes(code)) {
    return new Refusal("database_damaged", `Part of the database is damaged. ${wayBackFromDamage()}`, 503);
  }
  if (code === TIMED_OUT || status === 504) {
    return new Refusal("database_timeout", "The database took too long to answer. Try again.", 503);
  }
  const where = host() ? "terminal" : "log";
  return new Refusal("database_unavailable", `The database is not answering. The server's ${where} says why.`, 503);
}

/** A full disk or a read-only database, where reading still works. */
export function refusesWrites(error: unknown): boolean {
  return isRefusal(error) && error.status === 507;
}
