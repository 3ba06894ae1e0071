import { execFileSync } from "node:child_process";
import { resolve } from "node:path";

// Next will not build inside node_modules, so a package must be built before it gets there. npm runs this script
// when it packs and when it installs from git, and also on a plain install in a checkout, which should stay quick.
const { npm_command: command, npm_config_local_prefix: project = "." } = process.env;
const packing = command === "pack" || command === "publish";
const dependency = resolve(project) !== process.cwd();

if (packing || dependency) execFileSync(process.execPath, ["bin/incarnum.js", "build"], { stdio: "inherit" });
