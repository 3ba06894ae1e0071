import { afterAll, vi } from "vitest";

// Test files take turns in one process, so each must leave it as it was found. Vitest itself restores only spies.
const env = { ...process.env };

afterAll(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
  for (const name of Object.keys(process.env)) if (!(name in env)) delete process.env[name];
  Object.assign(process.env, env);
  // With its campaigns forgotten, the app sends no late echo to the next file's database.
  Object.assign(globalThis, { incarnumHost: undefined, incarnumMemory: undefined });
});
