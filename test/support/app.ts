import { beforeAll, beforeEach } from "vitest";
import { startBackend, type TestBackend } from "./backend";
import { Api } from "./client";
import { fetchInProcess } from "./routes";
import { quickestStorage } from "./storages";

/** The route handlers in this process. They need a backend: see `withBackend`. */
export const api = new Api(fetchInProcess);

/** Runs a backend for the tests of this file or block. The result is filled in before the first of them. */
export function withBackend(makeStorage = quickestStorage): TestBackend & { restart(): Promise<void> } {
  const backend = {} as ReturnType<typeof withBackend>;
  beforeAll(async () => {
    const storage = await makeStorage();
    const start = async () => void Object.assign(backend, await startBackend(storage.place));
    backend.restart = () => backend.close().then(start);
    await start();
    return () => backend.close().then(storage.remove);
  });
  beforeEach(async () => void (await backend.sql("delete from public.rate_limits")));
  return backend;
}
