// The command line ships and loads this file too, so it imports nothing of the app's.

export type Environment = Record<string, string | undefined>;

export interface Project {
  url: string;
  secretKey: string;
  publishableKey: string;
}

/** Something wrong with a set-up. It names variables and never quotes them, so anyone may read it. */
export interface Fault {
  fault: string;
  fix: string;
}

export type ProjectReading = { project: Project; faults?: undefined } | { project?: undefined; faults: Fault[] };

/** Our own name first, then the others that Supabase's integration for Vercel sets, now or in the past. */
export const PROJECT_VARIABLES: Record<keyof Project, [string, ...string[]]> = {
  url: ["SUPABASE_URL", "NEXT_PUBLIC_SUPABASE_URL"],
  secretKey: ["SUPABASE_SECRET_KEY", "SUPABASE_SERVICE_ROLE_KEY"],
  publishableKey: [
    "SUPABASE_PUBLISHABLE_KEY",
    "NEXT_PUBLIC_SUPABASE_PUBLISHABLE_KEY",
    "SUPABASE_ANON_KEY",
    "NEXT_PUBLIC_SUPABASE_ANON_KEY",
  ],
};

const WANTED: Record<keyof Project, string> = {
  url: "the project's URL, such as https://your-project.supabase.co",
  secretKey: "the project's secret key, from Settings > API Keys",
  publishableKey: "the project's publishable key, from Settings > API Keys",
};

export function readProject(env: Environment): ProjectReading {
  const faults: Fault[] = [];
  function read(part: keyof Project, objection: (value: string) => string | false): string {
    const name = PROJECT_VARIABLES[part].find((each) => env[each]?.trim()) ?? PROJECT_VARIABLES[part][0];
    const value = env[name]?.trim() ?? "";
    const fault = value ? objection(value) : "is not set";
    if (fault) faults.push({ fault: `${name} ${fault}.`, fix: `Set it to ${WANTED[part]}.` });
    return value;
  }

  const url = read("url", (value) => !originOf(value) && "is not an http or https address with no path");
  const secretKey = read("secretKey", (value) => roleOf(value) === "anon" && "holds a publishable key");
  // The publishable key is sent to every browser.
  const isSecret = (key: string): boolean => (roleOf(key) ? roleOf(key) === "service_role" : key === secretKey);
  const publishableKey = read("publishableKey", (value) => isSecret(value) && "holds a secret key");
  return faults.length > 0 ? { faults } : { project: { url: url.replace(/\/$/, ""), secretKey, publishableKey } };
}

/** The origin of an http or https address that has no path. */
export function originOf(address: string): string | undefined {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  return url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/` ? url.origin : undefined;
}

/** A new key says what it is in its prefix. An old one is a JWT that names its role. */
function roleOf(key: string): string | undefined {
  if (key.startsWith("sb_secret_")) return "service_role";
  if (key.startsWith("sb_publishable_")) return "anon";
  const claims = Buffer.from(key.split(".")[1] ?? "", "base64url").toString();
  return /"role"\s*:\s*"(\w+)"/.exec(claims)?.[1];
}
