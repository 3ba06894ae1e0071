import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../supabase/local/package-root";
import { freshDataDir } from "./backend";
import { QUICK_START } from "./node-flags.js";

export interface TestServer {
  url: string;
  /** A browser that goes here becomes the owner's. */
  ownerPath: string;
  /** The one that the server made, if the test set none. */
  passphrase: string;
  dataDir: string;
  pid: number;
  /** Its exit status, once it has one. */
  exited: Promise<number | null>;
  /** All that it has printed so far. */
  output(): string;
  /** Stops it as Ctrl+C would. If the caller supplied no data folder, it is killed and its folder removed. */
  stop(): Promise<void>;
  /** `kill -9`. The data folder stays, for a restart. */
  kill(): Promise<void>;
}

export interface ServerOptions {
  dataDir?: string;
  env?: Record<string, string>;
  port?: number;
  checkout?: string;
}

export const LAUNCHER = join(PACKAGE_ROOT, "bin", "incarnum.js");

/** The benchmark starts its servers here too, and must time them as they are shipped. */
const NODE_FLAGS = process.env.VITEST || process.env.TEST_WORKER_INDEX ? QUICK_START : [];

/** Empty values outrank a developer's `.env.local`, so a test never reaches their real project. */
export function launcherEnv(env: Record<string, string> = {}): NodeJS.ProcessEnv {
  return {
    ...process.env,
    HOST: "127.0.0.1",
    PORT: "0",
    SUPABASE_URL: "",
    SUPABASE_SECRET_KEY: "",
    SUPABASE_PUBLISHABLE_KEY: "",
    INCARNUM_DATABASE_URL: "",
    INCARNUM_PUBLIC_URL: "",
    INCARNUM_PASSPHRASE: "",
    INCARNUM_OPEN: "",
    // No test may reach Discord.
    INCARNUM_DISCORD_API: "http://127.0.0.1:1",
    ...env,
  };
}

/** Runs a command of the real command line to its end. */
export function incarnum(...args: string[]): Promise<{ status: number; text: string }> {
  return new Promise((resolve) => {
    execFile(process.execPath, [...NODE_FLAGS, LAUNCHER, ...args], { env: launcherEnv() }, (error, stdout, stderr) =>
      resolve({ status: Number(error?.code ?? 0), text: stdout + stderr }),
    );
  });
}

/** For a program that cannot be told to take any port. */
export async function freePort(): Promise<number> {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** Runs the real launcher on loopback, building first if it must. Rejects with its output if it does not start. */
export async function startServer(options: ServerOptions = {}): Promise<TestServer> {
  // Another checkout may be older, and would refuse a database with this one's migrations.
  const dataDir = options.dataDir ?? (await (options.checkout ? mkdtemp(join(tmpdir(), "incarnum-")) : freshDataDir()));
  const launcher = options.checkout ? join(options.checkout, "bin", "incarnum.js") : LAUNCHER;
  const child = spawn(process.execPath, [...NODE_FLAGS, launcher], {
    env: launcherEnv({ INCARNUM_DATA: dataDir, PORT: String(options.port ?? 0), ...options.env }),
    stdio: ["ignore", "pipe", "pipe"],
  });
  const closed = once(child, "close");
  const abandon = (): boolean => child.kill("SIGKILL");
  process.once("exit", abandon);

  async function end(signal: NodeJS.Signals): Promise<void> {
    child.kill(signal);
    await closed;
    process.off("exit", abandon);
  }
  async function stop(): Promise<void> {
    // A backup at shutdown takes seconds, and would be thrown away.
    await end(options.dataDir ? "SIGTERM" : "SIGKILL");
    if (!options.dataDir) await rm(dataDir, { recursive: true, force: true, maxRetries: 5 });
  }

  let output = "";
  const url = await new Promise<string | undefined>((resolve) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text: string) => {
        output += text;
        const address = /This computer +(\S+)\n/.exec(output)?.[1];
        if (address) resolve(address);
      });
    }
    void closed.then(() => resolve(undefined));
  });
  if (!url) {
    await stop();
    throw new Error(`The server did not start:\n${output}`);
  }
  return {
    url,
    ownerPath: /\/owner\/\w+/.exec(output)?.[0] as string,
    passphrase: /Passphrase +(\S+)/.exec(output)?.[1] as string,
    dataDir,
    pid: child.pid as number,
    exited: closed.then(([status]) => status),
    output: () => output,
    stop,
    kill: () => end("SIGKILL"),
  };
}

/** What a browser sends as `Next-Action` to call this export of app/actions.ts, in the current build. */
export function actionId(name: string): string {
  const manifest = readFileSync(join(PACKAGE_ROOT, ".next/server/server-reference-manifest.json"), "utf8");
  const actions: Record<string, { exportedName: string }> = JSON.parse(manifest).node;
  const id = Object.keys(actions).find((key) => actions[key]?.exportedName === name);
  if (!id) throw new Error(`The build has no server action called ${name}.`);
  return id;
}
