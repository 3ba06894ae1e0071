import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parse } from "dotenv";
import envPaths from "env-paths";
import type { Storage } from "../supabase/local/backend";
import { INSTALLED, isInNodeModules, PACKAGE_ROOT } from "../supabase/local/package-root";
import { Problem } from "../supabase/local/problem";
import type { Project } from "./host";

export interface Flags {
  port?: string;
  host?: string;
  data?: string;
  "public-url"?: string;
}

export type Environment = Record<string, string | undefined>;

export interface Settings {
  port: number;
  /** Unset means every address. */
  host?: string;
  publicUrl?: string;
  source: Storage | ({ kind: "supabase" } & Project);
}

/** The real environment wins over `.env.local`, and that over `.env`, as in Next. */
export function loadEnvFiles(directory: string, env: Environment): void {
  for (const file of [".env.local", ".env"].map((name) => join(directory, name)).filter(existsSync)) {
    for (const [name, value] of Object.entries(parse(readFileSync(file)))) env[name] ??= value;
  }
}

/** A flag wins over its variable, and an empty variable counts as unset. */
export function readSettings(flags: Flags, env: Environment): Settings {
  for (const [name, value] of Object.entries(flags)) if (value === "") throw new Problem(`--${name} needs a value.`);
  const publicUrl = flags["public-url"] ?? env.INCARNUM_PUBLIC_URL;
  return {
    port: readPort(flags.port ?? (env.PORT || "3000")),
    host: flags.host ?? (env.HOST || undefined),
    publicUrl: publicUrl ? readOrigin(publicUrl, "The public URL", "https://table.example.com") : undefined,
    source: readSource(flags, env),
  };
}

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new Problem(`The port must be a whole number from 0 to 65535, not "${text}".`);
}

function readOrigin(text: string, what: string, example: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new Problem(`${what} must be an http or https address with no path, such as ${example}.`);
}

function readSource(flags: Flags, env: Environment): Settings["source"] {
  const { SUPABASE_URL: url, SUPABASE_SECRET_KEY: secretKey, SUPABASE_PUBLISHABLE_KEY: publishableKey } = env;
  const databaseUrl = env.INCARNUM_DATABASE_URL;
  const hosted = url || secretKey || publishableKey;
  const chosen = [hosted && "SUPABASE_URL", databaseUrl && "INCARNUM_DATABASE_URL", flags.data && "--data"];
  if (chosen.filter(Boolean).length > 1) {
    throw new Problem(`${chosen.filter(Boolean).join(" and ")} each say where the data lives. Set only one.`);
  }

  if (url && secretKey && publishableKey) {
    // The publishable key is sent to every browser.
    if (publishableKey === secretKey || publishableKey.startsWith("sb_secret_")) {
      throw new Problem("SUPABASE_PUBLISHABLE_KEY holds a secret key. Give it the project's publishable key.");
    }
    const origin = readOrigin(url, "SUPABASE_URL", "https://your-project.supabase.co");
    return { kind: "supabase", url: origin, secretKey, publishableKey };
  }
  if (hosted) {
    const missing = ["SUPABASE_URL", "SUPABASE_SECRET_KEY", "SUPABASE_PUBLISHABLE_KEY"].filter((name) => !env[name]);
    throw new Problem(
      `A Supabase project also needs ${missing.join(" and ")}. To use the embedded database, unset the other SUPABASE_ settings.`,
    );
  }
  if (databaseUrl) {
    if (/^postgres(ql)?:\/\//.test(databaseUrl) && URL.canParse(databaseUrl)) {
      return { kind: "postgres", url: databaseUrl };
    }
    throw new Problem("INCARNUM_DATABASE_URL must look like postgres://user:password@host:5432/database.");
  }

  const usual = INSTALLED ? envPaths("incarnum", { suffix: "" }).data : join(PACKAGE_ROOT, ".incarnum");
  const dataDir = resolve(flags.data ?? (env.INCARNUM_DATA || usual));
  if (isInNodeModules(dataDir)) {
    throw new Problem(`The data folder ${dataDir} is inside node_modules, where the next install would delete it.`);
  }
  return { kind: "embedded", dataDir };
}
