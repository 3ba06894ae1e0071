import { once } from "node:events";
import { mkdir, readFile } from "node:fs/promises";
import { get } from "node:http";
import { join } from "node:path";
import getPort, { portNumbers } from "get-port";
import open from "open";
import { type DataFolder, dataFolder, LostDatabase, listBackups } from "../../supabase/local/database/folder";
import { lockFile, type Release } from "../../supabase/local/file-lock";
import { keysInFile } from "../../supabase/local/keys";
import { PACKAGE_ROOT } from "../../supabase/local/package-root";
import { messageOf, Problem } from "../../supabase/local/problem";
import { ownerAddress, ownerKeys } from "../launcher/owner";
import { lastAddress, runningAddress } from "../launcher/running";
import type { Settings } from "../settings";
import { serve } from "./serve";

/** Longer than a stop may take. */
const STOP_PATIENCE_MS = 130_000;

interface Options {
  openBrowser: boolean;
  /** A port that was asked for is never changed, since a tunnel may point at it. */
  portWasGiven: boolean;
}

/** The download's start. Its user types no commands, so it gets round what a checkout's start only reports. */
export async function doubleClick(settings: Settings, { openBrowser, portWasGiven }: Options): Promise<void> {
  if (settings.source.kind !== "embedded") return serve(settings, { dev: false, openBrowser });
  const folder = dataFolder(settings.source.dataDir);
  const endTurn = await takeTurn(folder);
  try {
    const running = await runningAddress(folder);
    if (running && (await isStillServing(running, folder))) {
      const { secretKey } = await keysInFile(folder.keys);
      const address = ownerAddress(running, await ownerKeys(secretKey, settings.source));
      console.log(`Incarnum is already running, at ${address}`);
      if (openBrowser) await open(address).catch(() => {});
      return;
    }
    const port = portWasGiven ? settings.port : await choosePort(settings, folder);
    await serve({ ...settings, port }, { dev: false, openBrowser });
  } catch (error) {
    if (!(error instanceof LostDatabase && process.stdin.isTTY && (await listBackups(folder)).length > 0)) throw error;
    console.error(`${error.reason}\nLooking for the latest backup…`);
    await (await import("./restore")).restore(settings, "latest", true);
    throw new Problem("\nIf you restored it, open Incarnum again.");
  } finally {
    endTurn?.();
  }
}

/** Someone who sees nothing yet double-clicks again. That start waits here, and then finds the table running. */
async function takeTurn({ root, starting }: DataFolder): Promise<Release | null> {
  try {
    await mkdir(root, { recursive: true, mode: 0o700 });
    const turn = await lockFile(starting, 0);
    console.error(turn ? "Starting Incarnum…" : "Incarnum is starting in another window…");
    return turn ?? (await lockFile(starting, Number.POSITIVE_INFINITY));
  } catch (error) {
    throw new Problem(`Cannot use ${root} as the data folder: ${messageOf(error)}`);
  }
}

/** One that has just been quit answers nobody, and holds the folder until it has backed up. */
async function waitForStop({ lock }: DataFolder): Promise<void> {
  console.error("Waiting for Incarnum's other window to finish its backup…");
  const release = await lockFile(lock, STOP_PATIENCE_MS);
  if (!release) throw new Problem("Incarnum is stuck. Close its other window, then open it again.");
  release();
}

/** Refuses another release, since opening the older one that still runs would look like an upgrade that changed nothing. */
async function isStillServing(address: string, folder: DataFolder): Promise<boolean> {
  const build = await readFile(join(PACKAGE_ROOT, ".next", "BUILD_ID"), "utf8");
  const onlyInThisBuild = `${address}/_next/static/${build}/_buildManifest.js`;
  // Not `fetch`, which cannot connect under Wine.
  const request = get(onlyInThisBuild, { agent: false, signal: AbortSignal.timeout(30_000) });
  const [response] = await once(request, "response").catch(() => []);
  if (!response) return waitForStop(folder).then(() => false);
  response.resume();
  if (response.statusCode === 200) return true;
  throw new Problem("Another version of Incarnum is running. Close its window, then open this one again.");
}

/** The port of last time comes first, since links, bookmarks and seats follow the address. */
async function choosePort({ port: usual, host }: Settings, folder: DataFolder): Promise<number> {
  const last = await lastAddress(folder);
  const wanted = last ? Number(new URL(last).port || 80) : usual;
  // Whatever stops the search, such as a wrong --host, also stops the server, which says why.
  const port = await getPort({ host, port: [wanted, ...portNumbers(usual, usual + 99)] }).catch(() => wanted);
  if (last && port !== wanted) {
    console.error(
      `Another program has port ${wanted}, so Incarnum uses ${port} from now on. Show your players Invite again.`,
    );
  }
  return port;
}
