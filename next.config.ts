import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { NextConfig } from "next";

const SECURITY_HEADERS = {
  // Paths hold link codes, so a Referer may carry the origin and no more.
  "Referrer-Policy": "strict-origin",
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
};

const publicUrl = process.env.INCARNUM_PUBLIC_URL;
const tunnel = publicUrl && URL.canParse(publicUrl) ? [new URL(publicUrl).hostname] : [];

const migrations = readdirSync(join(__dirname, "supabase", "migrations")).flatMap((file) => /^\d+/.exec(file) ?? []);

const config: NextConfig = {
  // These are written into the build.
  env: {
    // An open tab reloads when this changes. `npm run build` supplies the hash of the sources.
    INCARNUM_RELEASE: process.env.INCARNUM_SOURCES?.slice(0, 12) ?? process.env.VERCEL_DEPLOYMENT_ID ?? "development",
    // The set-up page looks for these in the database.
    INCARNUM_MIGRATIONS: migrations.join(" "),
  },
  poweredByHeader: false,
  devIndicators: false,
  // The development log would print every link's code and every command.
  logging: false,
  allowedDevOrigins: ["127.0.0.1", "192.168.*.*", "10.*.*.*", "172.*.*.*", "*.local", ...tunnel],
  // `npm run typecheck` does this, so a first start needs neither the wait nor TypeScript.
  typescript: { ignoreBuildErrors: true },
  headers: async () => [
    { source: "/:path*", headers: Object.entries(SECURITY_HEADERS).map(([key, value]) => ({ key, value })) },
  ],
};

export default config;
