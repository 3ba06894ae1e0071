import { setTimeout as sleep } from "node:timers/promises";
import type { Backend } from "../../supabase/local/backend";
import { messageOf } from "../../supabase/local/problem";

const BACKUP_PATIENCE_MS = 120_000;
const CLOSE_PATIENCE_MS = 5000;
/** Under `npm start`, one Ctrl+C arrives twice: from the terminal, and passed on by npm. */
const ECHO_MS = 500;

/** Runs `stop` and exits. A second signal exits at once, which loses nothing: every commit is on disk already. */
export function onStopSignal(stop: () => Promise<void>): void {
  let firstAt: number | undefined;
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => {
      if (firstAt === undefined) void stop().finally(() => process.exit(0));
      else if (Date.now() - firstAt > ECHO_MS) process.exit(1);
      firstAt ??= Date.now();
    });
  }
}

/** Each step has a deadline, since a database that has hung would never let go. */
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
