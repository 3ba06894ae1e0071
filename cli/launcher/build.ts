import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { lockFile, type Release } from "../../supabase/local/file-lock";
import { INSTALLED, PACKAGE_ROOT } from "../../supabase/local/package-root";
import { Problem } from "../../supabase/local/problem";

const PROGRESS_MS = 2000;
const SOURCES: string[] = [
  "app",
  "components",
  "lib",
  "instrumentation.ts",
  "proxy.ts",
  "next.config.js",
  "postcss.config.mjs",
  "scripts/fonts.js",
  "scripts/gzip.js",
  "package-lock.json",
  "supabase/migrations",
  "integrations",
];

/**
 * Builds unless `.next` was built from these very sources, and keeps others from rebuilding it until released.
 * When several start at once, they check one at a time, so only the first builds.
 */
export async function holdFreshBuild(root: string = PACKAGE_ROOT, build = runNextBuild): Promise<Release> {
  if (INSTALLED) {
    if (existsSync(join(root, ".next", "BUILD_ID"))) return () => {};
    throw new Problem("This copy of Incarnum was packed without its build. Install it again with scripts allowed.");
  }
  // The locks are in the cache, since a build deletes the rest of .next.
  const locks = join(root, ".next", "cache");
  mkdirSync(locks, { recursive: true });
  const endTurn = await lockFile(join(locks, "turn.lock"), Number.POSITIVE_INFINITY);
  try {
    const stampFile = join(root, ".next", "sources.sha256");
    const stamp = fingerprint(root);
    const inUse = join(locks, "in-use.lock");
    if (!existsSync(stampFile) || readFileSync(stampFile, "utf8") !== stamp) {
      const release = await lockFile(inUse, 1500);
      if (!release) {
        throw new Problem("The code has changed, but another Incarnum is serving the old build. Stop that one first.");
      }
      rmSync(stampFile, { force: true });
      await build(root, stamp).finally(release);
      writeFileSync(stampFile, stamp);
    }
    return (await lockFile(inUse, Number.POSITIVE_INFINITY, true)) as Release;
  } finally {
    endTurn?.();
  }
}

function fingerprint(root: string): string {
  const hash = createHash("sha256");
  function add(path: string): void {
    const full = join(root, path);
    if (!existsSync(full) || /\.test\.tsx?$/.test(path)) return;
    if (statSync(full).isDirectory()) for (const name of readdirSync(full).sort()) add(`${path}/${name}`);
    else hash.update(`${path}\0`).update(readFileSync(full));
  }
  for (const source of SOURCES) add(source);
  return hash.digest("hex");
}

/** Next's own output is shown only if the build fails. All goes to stderr, since `npm pack` prints its result on stdout. */
async function runNextBuild(root: string, stamp: string): Promise<void> {
  process.stderr.write("Building Incarnum, which takes about a minute. It is built again only if the code changes");
  const next = createRequire(import.meta.url).resolve("next/dist/bin/next");
  const child = spawn(process.execPath, [next, "build"], {
    cwd: root,
    stdio: ["ignore", "pipe", "pipe"],
    env: { ...process.env, NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1", INCARNUM_SOURCES: stamp },
  });
  const output: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk: Buffer) => output.push(chunk));
  const progress = setInterval(() => process.stderr.write("."), PROGRESS_MS);
  const stop = (): boolean => child.kill();
  process.once("exit", stop);
  const [status] = await once(child, "close");
  process.off("exit", stop);
  clearInterval(progress);
  process.stderr.write(".\n");
  if (status !== 0) throw new Problem(`${Buffer.concat(output)}\nThe build failed. Its output is above.`);
}
