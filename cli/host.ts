import type { Keys } from "../supabase/local/keys";

/** All that the app learns from the launcher beyond its settings. It reads this from `globalThis.incarnumHost`. */
export interface Host {
  /** Reaches the database without a socket. */
  fetch?: typeof fetch;
  /** Whether browsers find Realtime on the page's own origin. */
  relay: boolean;
  lanOrigin(): string | null;
}

export interface Project extends Keys {
  url: string;
}

export function handToApp(project: Project, host: Host): void {
  process.env.SUPABASE_URL = project.url;
  process.env.SUPABASE_SECRET_KEY = project.secretKey;
  process.env.SUPABASE_PUBLISHABLE_KEY = project.publishableKey;
  Object.assign(globalThis, { incarnumHost: host });
}
