// @ts-check
// JavaScript, since to read TypeScript here Next would keep its compiler in a running server's memory.
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { PHASE_PRODUCTION_SERVER } from "next/constants.js";

const SECURITY_HEADERS = {
  // Paths hold link codes, so a Referer may carry the origin and no more.
  "Referrer-Policy": "strict-origin",
  "X-Content-Type-Options": "nosniff",
  "Cross-Origin-Resource-Policy": "same-origin",
};

/** Any origin may call the API. A browser sends no cookies under "*", so only a Bearer token gets in this way. */
const CORS_HEADERS = {
  "Access-Control-Allow-Origin": "*",
  "Access-Control-Allow-Methods": "GET, POST, PUT, DELETE",
  "Access-Control-Allow-Headers": "Authorization, Content-Type, Idempotency-Key, Incarnum-Epoch, Incarnum-Passphrase",
  "Access-Control-Expose-Headers": "Retry-After, Content-Disposition",
  "Access-Control-Allow-Private-Network": "true",
  "Access-Control-Max-Age": "7200",
};

const FOR_ANY_SITE = { "Cross-Origin-Resource-Policy": "cross-origin", "Access-Control-Allow-Origin": "*" };

/** @type {(source: string, headers: Record<string, string>) => { source: string; headers: { key: string; value: string }[] }} */
function rule(source, headers) {
  return { source, headers: Object.entries(headers).map(([key, value]) => ({ key, value })) };
}

const publicUrl = process.env.INCARNUM_PUBLIC_URL;
const tunnel = publicUrl && URL.canParse(publicUrl) ? [new URL(publicUrl).hostname] : [];

/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
  devIndicators: false,
  // The development log would print every link's code and every command.
  logging: false,
  allowedDevOrigins: ["127.0.0.1", "192.168.*.*", "10.*.*.*", "172.*.*.*", "*.local", ...tunnel],
  // `npm run typecheck` does this, so a first start needs neither the wait nor TypeScript.
  typescript: { ignoreBuildErrors: true },
  // No picture goes through Next's optimiser, so the package and the download leave it out.
  images: { unoptimized: true },
  experimental: {
    // Most tables never open most routes, and each one that is loaded stays in memory.
    preloadEntriesOnStart: false,
    // A few large scripts compress better than many small ones, and over plain http a phone fetches only six at a time.
    turbopackMinifyBeforeChunking: false,
    turbopackChunking: { minChunkSize: 1e6, maxMergeChunkSize: 3e6, maxChunkSize: 0, requestCost: 2e6 },
  },
  headers: async () => [
    rule("/:path*", SECURITY_HEADERS),
    // These two mean nothing on a script or a font, and a phone fetches a dozen.
    rule("/((?!_next/static/).*)", { "Permissions-Policy": "camera=(), microphone=(), geolocation=()" }),
    // The board may be framed when it is asked for with ?embed, so proxy.ts decides there.
    rule("/((?!board/|_next/static/).*)", { "X-Frame-Options": "DENY" }),
    rule("/api/v1/:path((?!admin).*)", CORS_HEADERS),
    // Foundry and Owlbear Rodeo load these from their own sites.
    rule("/bridges/:path*", FOR_ANY_SITE),
    // A Foundry journal sandboxes its frames, and there even our own board counts as another site.
    ...["/_next/static/:path*", "/api/v1/portraits/:hash", "/icon.svg"].map((source) => rule(source, FOR_ANY_SITE)),
  ],
};

/**
 * The Foundry module as one script, which /bridges/foundry/incarnum.zip gives out.
 * @returns {Promise<string>}
 */
async function foundryModule() {
  const { build } = await import("esbuild");
  const entryPoints = ["integrations/foundry/main.ts"];
  const { outputFiles } = await build({
    absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
    entryPoints,
    bundle: true,
    format: "esm",
    target: "es2022",
    write: false,
  });
  return outputFiles[0]?.text ?? "";
}

/** @type {(phase: string) => Promise<import("next").NextConfig>} */
export default async function configure(phase) {
  // A running server has all of this in its build.
  if (phase === PHASE_PRODUCTION_SERVER) return config;
  await (await import("./scripts/fonts.js")).cutFonts();
  const migrations = readdirSync(new URL("supabase/migrations", import.meta.url)).flatMap(
    (file) => /^\d+/.exec(file) ?? [],
  );
  // Only the launcher serves these copies. A host such as Vercel compresses by itself.
  const gzip = process.env.INCARNUM_SOURCES ? (await import("./scripts/gzip.js")).writeGzipped : undefined;
  return {
    ...config,
    compiler: { runAfterProductionCompile: gzip },
    // These are written into the build.
    env: {
      // An open tab reloads when this changes. `npm run build` supplies the hash of the sources.
      INCARNUM_RELEASE: process.env.INCARNUM_SOURCES?.slice(0, 12) ?? process.env.VERCEL_DEPLOYMENT_ID ?? "development",
      // The set-up page looks for these in the database.
      INCARNUM_MIGRATIONS: migrations.join(" "),
      // As in 202612310905. Foundry offers an update only when a version rises, which a hash does not.
      INCARNUM_BUILT: new Date().toISOString().replace(/\D/g, "").slice(0, 12),
      INCARNUM_FOUNDRY_MODULE: await foundryModule(),
    },
  };
}
