// Writes dist/app, which is what the npm package holds. bin/prepare.js runs this.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PACKAGE_ROOT } from "../../supabase/local/package-root";
import { collectApp } from "./app";

const { files, licences } = await collectApp();
files.set("LICENCES.txt", { bytes: Buffer.from(licences) });

const folder = join(PACKAGE_ROOT, "dist", "app");
rmSync(folder, { recursive: true, force: true });
for (const [path, { bytes, executable }] of files) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), bytes, { mode: executable ? 0o755 : 0o644 });
}
