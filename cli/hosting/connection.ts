import { rootCertificates } from "node:tls";
import type pg from "pg";
import type { Environment } from "../../lib/server/project";
import { Problem } from "../../supabase/local/problem";
import { SUPABASE_ROOTS } from "./supabase-roots";

/** The pooler first: the direct address can be IPv6 only, which a Vercel build cannot reach. */
const URL_VARIABLES: string[] = ["POSTGRES_URL", "POSTGRES_URL_NON_POOLING"];
const THIS_COMPUTER: string[] = ["localhost", "127.0.0.1", "[::1]"];

/** How to reach a project's own database. The password goes only to a server that has proved who it is. */
export function projectConnection(env: Environment): pg.ClientConfig | undefined {
  const name = URL_VARIABLES.find((each) => env[each]?.trim());
  if (!name) return undefined;
  const url = URL.parse(env[name]?.trim() ?? "");
  if (!url || !/^postgres(ql)?:$/.test(url.protocol)) {
    throw new Problem(`${name} must look like postgres://user:password@host:5432/database.`);
  }
  const { searchParams, hostname } = url;
  const mode = searchParams.get("sslmode");
  // node-postgres lets what a URL says about TLS replace the `ssl` beside it, so each case uses one or the other.
  searchParams.delete("uselibpqcompat");
  if (mode === "disable" || mode === "no-verify") return { connectionString: url.href };
  if (searchParams.has("sslrootcert")) {
    searchParams.set("sslmode", "verify-full");
    return { connectionString: url.href };
  }
  searchParams.delete("sslmode");
  const ssl = !mode && THIS_COMPUTER.includes(hostname) ? false : { ca: [...rootCertificates, ...SUPABASE_ROOTS] };
  return { connectionString: url.href, ssl };
}

/** What to do about a failure to connect, from Node's own words for it. */
export function connectionAdvice(failure: string): string {
  if (/certificate/i.test(failure)) {
    return "Its certificate could not be verified, so the password was not sent. Add sslrootcert=FILE to the URL, naming the root that signed it.";
  }
  if (failure.includes("does not support SSL")) {
    return "It does not encrypt, so the password was not sent. On a network that you trust, add sslmode=disable to the URL.";
  }
  return "If the project is paused, resume it.";
}
