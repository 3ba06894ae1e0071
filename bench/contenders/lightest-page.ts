import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { freePort } from "@/test/support/server";

const NEXT = createRequire(import.meta.url).resolve("next/dist/bin/next");
const FOLDER = fileURLToPath(new URL("lightest-page", import.meta.url));

/** The least that a Next app can be: one button and one server action, with no style or font, under `next start`. */
export async function startLightestPage(): Promise<{ url: string; stop(): Promise<void> }> {
  const options = { cwd: FOLDER, env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1" } };
  await promisify(execFile)(process.execPath, [NEXT, "build"], options);
  const port = await freePort();
  const child = spawn(process.execPath, [NEXT, "start", "--hostname", "127.0.0.1", "--port", `${port}`], options);
  const exited = once(child, "exit");
  process.once("exit", () => child.kill());
  const ready = new Promise((resolve) => child.stdout.on("data", (text) => /Ready/.test(text) && resolve(text)));
  await Promise.race([ready, exited]);
  if (child.exitCode !== null) throw new Error(`The lightest page did not start: ${child.stderr.read()}`);
  return {
    url: `http://127.0.0.1:${port}`,
    async stop() {
      child.kill("SIGKILL");
      await exited;
    },
  };
}
