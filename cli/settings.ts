import { resolve } from "node:path";
import { type Environment, originOf, type Project, readProject } from "../lib/server/project";
import type { Storage } from "../supabase/local/backend";
import { USUAL_DATA_DIR } from "../supabase/local/database/folder";
import { isInNodeModules } from "../supabase/local/package-root";
import { Problem } from "../supabase/local/problem";

export interface Flags {
  port?: string;
  host?: string;
  data?: string;
  "public-url"?: string;
}

export interface Settings {
  port: number;
  /** Unset means every address. */
  host?: string;
  publicUrl?: string;
  source: Storage | ({ kind: "supabase" } & Project);
}

/** A flag wins over its variable, and an empty variable counts as unset. */
export function readSettings(flags: Flags, env: Environment): Settings {
  for (const [name, value] of Object.entries(flags)) if (value === "") throw new Problem(`--${name} needs a value.`);
  const publicUrl = flags["public-url"] ?? env.INCARNUM_PUBLIC_URL;
  return {
    port: readPort(flags.port ?? (env.PORT || "3000")),
    host: flags.host ?? (env.HOST || undefined),
    publicUrl: publicUrl ? readPublicUrl(publicUrl) : undefined,
    source: readSource(flags, env),
  };
}

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new Problem(`The port must be a whole number from 0 to 65535, not "${text}".`);
}

function readPublicUrl(text: string): string {
  const origin = originOf(text);
  if (origin) return origin;
  throw new Problem("The public URL must be an http or https address with no path, such as https://table.example.com.");
}

function readSource(flags: Flags, env: Environment): Settings["source"] {
  const databaseUrl = env.INCARNUM_DATABASE_URL;
  // Only our own names choose a project. The others may be another app's, in the folder that this was started from.
  const hosted = env.SUPABASE_URL || env.SUPABASE_SECRET_KEY || env.SUPABASE_PUBLISHABLE_KEY;
  const chosen = [hosted && "SUPABASE_URL", databaseUrl && "INCARNUM_DATABASE_URL", flags.data && "--data"];
  if (chosen.filter(Boolean).length > 1) {
    throw new Problem(`${chosen.filter(Boolean).join(" and ")} each say where the data lives. Set only one.`);
  }

  if (hosted) {
    const { project, faults } = readProject(env);
    if (project) return { kind: "supabase", ...project };
    const lines = faults.map(({ fault, fix }) => `${fault} ${fix}`);
    throw new Problem([...lines, "To use the embedded database instead, unset every SUPABASE_ variable."].join("\n"));
  }
  if (databaseUrl) {
    if (/^postgres(ql)?:\/\//.test(databaseUrl) && URL.canParse(databaseUrl)) {
      return { kind: "postgres", url: databaseUrl };
    }
    throw new Problem("INCARNUM_DATABASE_URL must look like postgres://user:password@host:5432/database.");
  }

  const dataDir = resolve(flags.data ?? (env.INCARNUM_DATA || USUAL_DATA_DIR));
  if (isInNodeModules(dataDir)) {
    throw new Problem(`The data folder ${dataDir} is inside node_modules, where the next install would delete it.`);
  }
  return { kind: "embedded", dataDir };
}

/** Where the data lives, without any password or key. */
export function describeSource(source: Settings["source"]): string {
  return source.kind === "embedded" ? source.dataDir : `${source.kind} at ${new URL(source.url).host}`;
}
