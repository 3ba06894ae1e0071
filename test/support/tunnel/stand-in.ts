import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const beside = (name: string) => fileURLToPath(new URL(name, import.meta.url));

/** A folder for a stand-in cloudflared. It is the whole of the path in `env`, so that no test can run a real one. */
export function standInTunnel() {
  const folder = mkdtempSync(join(tmpdir(), "incarnum-test-"));
  const certificate = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem
    -subj /CN=table.test -addext subjectAltName=DNS:*.table.test`;
  execFileSync("openssl", certificate.split(/\s+/), { cwd: folder, stdio: "ignore" });
  symlinkSync(process.execPath, join(folder, "node"));
  const record = join(folder, "run.json");
  return {
    folder,
    env: {
      PATH: folder,
      NODE_EXTRA_CA_CERTS: join(folder, "cert.pem"),
      NODE_OPTIONS: `--require "${beside("names-on-loopback.cjs")}"`,
    },
    install({
      name = "cloudflared",
      mode = 0o755,
      script = `exec node "${beside("cloudflared.mjs")}" "${folder}" "$@"`,
    } = {}) {
      writeFileSync(join(folder, name), `#!/bin/sh\nPATH="${folder}"\n${script}\n`, { mode });
    },
    /** Its last run's pid, origin, target and variables. */
    lastRun: () => (existsSync(record) ? JSON.parse(readFileSync(record, "utf8")) : null),
    remove: () => rmSync(folder, { recursive: true }),
  };
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
