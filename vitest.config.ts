import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const PURE = [
  "{lib/{dice,rules,campaign,chronicle,rulebook,import,srd,forecast,show,packs,words,risk},components}/**/*.test.ts",
];

export default defineConfig({
  resolve: { alias: { "@": here("."), "server-only": here("node_modules/server-only/empty.js") } },
  test: {
    // Generous, so that a busy machine fails nothing. Speed is the benchmark's business.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    // Most of these wait on a database or a child process, so they need more workers than a small machine has cores.
    maxWorkers: 3,
    projects: [
      // Pure code keeps nothing between tests, and loading it afresh for each file would double the time.
      { extends: true, test: { name: "pure", include: PURE, isolate: false } },
      {
        extends: true,
        test: {
          name: "server",
          // For the app in the test's own process. A server that a test starts has the defaults.
          env: { INCARNUM_OPEN: "1" },
          include: ["{cli,integrations,lib,supabase,test,bench}/**/*.test.ts"],
          exclude: [...PURE, "**/node_modules/**"],
        },
      },
    ],
  },
});
