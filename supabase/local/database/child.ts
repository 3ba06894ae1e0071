import { execFile } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import { INSTALLED, PACKAGE_ROOT } from "../package-root";

/**
 * Opens a database in a process of its own, and gives what that prints. A second Postgres needs several hundred
 * megabytes, which a thread would not wholly give back.
 */
export function runChild(task: "create" | "inspect", directory: string, details = "{}"): Promise<string> {
  const loader = INSTALLED ? [] : ["--import", pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href];
  const script = fileURLToPath(new URL(INSTALLED ? "./child-main.js" : "./child-main.ts", import.meta.url));
  // It runs once and briefly, so optimising Postgres's WebAssembly would cost more than it saves.
  const args = ["--liftoff-only", ...loader, script, task, directory, details];
  return new Promise((resolve, reject) => {
    const options = { cwd: PACKAGE_ROOT, maxBuffer: Number.POSITIVE_INFINITY };
    const child = execFile(process.execPath, args, options, (error, output, complaint) => {
      process.off("exit", stop);
      if (error)
        reject(new Error(complaint.trim() || `The database's process ended with ${error.signal ?? error.code}.`));
      else resolve(output);
    });
    const stop = (): boolean => child.kill("SIGKILL");
    process.once("exit", stop);
  });
}
