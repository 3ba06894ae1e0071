import { setTimeout as sleep } from "node:timers/promises";
import type { Backend } from "../../supabase/local/backend";
import { messageOf } from "../../supabase/local/problem";

const BACKUP_PATIENCE_MS = 120_000;
const CLOSE_PATIENCE_MS = 5000;
/** Under `npm start`, one Ctrl+C arrives twice: from the terminal, and passed on by npm. */
const SAME_SIGNAL_MS = 500;
const PARENT_CHECK_MS = 250;
const FIRST_PARENT = process.ppid;

/** Runs `stop` and exits. A second signal exits at once, which loses nothing: every commit is on disk already. */
export function onStopSignal(stop: () => Promise<void>): void {
  let firstAt: number | undefined;
  function begin(): void {
    if (firstAt === undefined) void stop().finally(() => process.exit(0));
    firstAt ??= Date.now();
  }
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => {
      if (firstAt !== undefined && Date.now() - firstAt > SAME_SIGNAL_MS) process.exit(1);
      begin();
    });
  }
  // npm passes a signal only to the shell that runs its script, and some shells then end without passing it on.
  // So the server also stops when its parent goes, unless the script put it in the background with "&".
  if (/\bincarnum\b[^&]*$/.test(process.env.npm_lifecycle_script ?? "")) {
    setInterval(() => process.ppid !== FIRST_PARENT && begin(), PARENT_CHECK_MS).unref();
  }
}

/** Each step has a deadline, since a hung database would otherwise keep the process from exiting. */
export async function backUpAndClose({ backups, relay, close }: Backend): Promise<void> {
  relay.close();
  console.error("\nStopping. Press Ctrl+C again to stop at once.");
  const backup = backups?.take().then(
    (taken) => taken && console.error("Backed up."),
    (error: unknown) => console.error(`No backup was taken. ${messageOf(error)}`),
  );
  await Promise.race([backup, sleep(BACKUP_PATIENCE_MS)]);
  await Promise.race([close(), sleep(CLOSE_PATIENCE_MS)]);
}
