import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { QUICK_START } from "./test/support/node-flags.js";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const PURE = [
  "{lib/{dice,rules,campaign,chronicle,rulebook,import,srd,forecast,show,packs,words,risk},components}/**/*.test.ts",
];
/** These replace a module, or fill a count that the app keeps for as long as its process lives. */
const ALONE = [
  "test/simulation/simulation.test.ts",
  "test/database/faults.test.ts",
  "supabase/local/database/disk.test.ts",
];

const SERVER = {
  // For the app in the test's own process, which may never reach Discord. A server that a test starts has `launcherEnv`.
  env: { INCARNUM_OPEN: "1", INCARNUM_DISCORD_API: "http://127.0.0.1:1" },
};

export default defineConfig({
  resolve: { alias: { "@": here("."), "server-only": here("node_modules/server-only/empty.js") } },
  test: {
    // Generous, so that a busy machine fails nothing. Speed is the benchmark's business.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    // Most of these wait on a database or a child process, so they need more workers than a small machine has cores.
    maxWorkers: 3,
    // Loading the app and compiling its schemas afresh would cost each file seconds.
    isolate: false,
    // The engine makes much short-lived garbage, which is cheaper to collect in few large sweeps.
    execArgv: [...QUICK_START, "--min-semi-space-size=64", "--max-semi-space-size=64"],
    projects: [
      { extends: true, test: { name: "pure", include: PURE } },
      { extends: true, test: { ...SERVER, name: "alone", include: ALONE, isolate: true } },
      {
        extends: true,
        test: {
          ...SERVER,
          name: "server",
          include: ["{cli,integrations,lib,supabase,test,bench}/**/*.test.ts"],
          exclude: [...PURE, ...ALONE, "**/node_modules/**"],
          setupFiles: "test/support/between-files.ts",
        },
      },
    ],
  },
});
