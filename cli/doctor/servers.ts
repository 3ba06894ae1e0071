import type { Project } from "../../lib/server/project";
import type { Backend } from "../../supabase/local/backend";
import { serveOnLoopback } from "../../supabase/local/loopback";
import { examine } from "./examine";
import type { Finding } from "./finding";

const PATIENCE_MS = 15_000;

export function examineProject(project: Project): AsyncGenerator<Finding> {
  return examine(project, { isPrivate: process.env.INCARNUM_REALTIME !== "public", patienceMs: PATIENCE_MS });
}

/** Serves our own backend on loopback while the checks run, so that it is checked as a Supabase project is. */
export async function* examineBackend(backend: Backend): AsyncGenerator<Finding> {
  const loopback = await serveOnLoopback(backend);
  try {
    yield* examineProject({ url: loopback.url, publishableKey: backend.publishableKey, secretKey: backend.secretKey });
  } finally {
    await loopback.close();
  }
}
