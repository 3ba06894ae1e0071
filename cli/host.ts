import type { Host } from "../lib/protocol/host";
import type { Project } from "../lib/server/project";

/** All that the app learns from the launcher: a project in its environment, and a `Host` in a global. */
export function handToApp(project: Project, host: Host): void {
  process.env.SUPABASE_URL = project.url;
  process.env.SUPABASE_SECRET_KEY = project.secretKey;
  process.env.SUPABASE_PUBLISHABLE_KEY = project.publishableKey;
  Object.assign(globalThis, { incarnumHost: host });
}
