import { execFileSync } from "node:child_process";
import { resolve } from "node:path";

// The package holds a finished build. npm runs this script when it packs and when it installs from git, and also on a
// plain install in a checkout, which should stay quick.
const { npm_command: command, npm_config_local_prefix: project = "." } = process.env;
const packing = command === "pack" || command === "publish";
const dependency = resolve(project) !== process.cwd();

if (packing || dependency) {
  execFileSync(process.execPath, ["--import", "tsx", "scripts/package/npm.ts"], { stdio: "inherit" });
}
