// `npm run package`: one zip that holds the app, Node and a launcher.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { type Zippable, zipSync } from "fflate";
import manifest from "../../package.json";
import { LAUNCHERS, PACKAGE_ROOT } from "../../supabase/local/package-root";
import { codeOf, messageOf, Problem } from "../../supabase/local/problem";
import { collectApp } from "./app";
import type { ShippedFiles } from "./files";
import { notice } from "./licences";
import { readNode, type Target } from "./node";

const USAGE = "Usage: npm run package -- [--os win32|darwin|linux] [--arch x64|arm64] [--node PATH]";
const MOST_BYTES = 80_000_000;
const ADD_ON = /\/prebuilds\/([^/]+)\/.*\.node$/;
/** The zip format's number for Unix. With any other, unzipping ignores the modes, and the launcher cannot be run. */
const UNIX = 3;

function readTarget(): Target & { launcher: string } {
  const text = { type: "string" } as const;
  const { values } = parseArgs({ options: { os: text, arch: text, node: text } });
  const { os = process.platform, arch = process.arch, node } = values;
  const launcher = LAUNCHERS[os];
  if (!launcher || !["x64", "arm64"].includes(arch)) {
    throw new Problem(`There is no download for ${os} on ${arch}. ${USAGE}`);
  }
  if (!node && (os !== process.platform || arch !== process.arch)) {
    throw new Problem(`Give --node the path of a Node for ${os} on ${arch}. This computer's will not run there.`);
  }
  // npm runs a script in the checkout, wherever it was typed.
  return { os, arch, launcher, node: node ? resolve(process.env.INIT_CWD ?? ".", node) : process.execPath };
}

async function collectDownload(target: Target & { launcher: string }): Promise<ShippedFiles> {
  const { os, arch, launcher } = target;
  const node = readNode(target);
  const app = await collectApp();
  const template = (name: string): string => readFileSync(new URL(`launchers/${name}`, import.meta.url), "utf8");
  const text = (words: string): Uint8Array => Buffer.from(os === "win32" ? words.replace(/\r?\n/g, "\r\n") : words);

  const files: ShippedFiles = new Map([
    [launcher, { bytes: text(template(os === "win32" ? "windows.cmd" : "unix.sh")), executable: true }],
    ["READ ME.txt", { bytes: text(template("read-me.txt").replace("{start}", template(`read-me-${os}.txt`).trim())) }],
    ["LICENCES.txt", { bytes: text(app.licences + notice(["Node.js"], node.licence)) }],
    [os === "win32" ? "app/node.exe" : "app/node", { bytes: node.bytes, executable: true }],
  ]);
  for (const [path, file] of app.files) {
    const madeFor = ADD_ON.exec(path)?.[1];
    if (!madeFor || madeFor === `${os}-${arch}`) files.set(`app/${path}`, file);
  }
  return files;
}

function zip(folder: string, files: ShippedFiles): Uint8Array {
  const entries: Zippable = {};
  for (const [path, { bytes, executable }] of files) {
    entries[`${folder}/${path}`] = [bytes, { os: UNIX, attrs: (executable ? 0o100755 : 0o100644) * 0x10000 }];
  }
  return zipSync(entries);
}

try {
  const target = readTarget();
  const files = await collectDownload(target);
  // The version is in the folder's name, so that a newer one is never unzipped over one that is running.
  const bytes = zip(`Incarnum-${manifest.version}`, files);
  const size = `${(bytes.length / 1e6).toFixed(1)} MB`;
  if (bytes.length > MOST_BYTES) throw new Problem(`The download would be ${size}, over ${MOST_BYTES / 1e6} MB.`);
  const path = join("dist", `incarnum-${manifest.version}-${target.os}-${target.arch}.zip`);
  mkdirSync(join(PACKAGE_ROOT, "dist"), { recursive: true });
  writeFileSync(join(PACKAGE_ROOT, path), bytes);
  console.log(`Wrote ${path}: ${size}, ${files.size} files.`);
} catch (error) {
  if (codeOf(error)?.startsWith("ERR_PARSE_ARGS")) console.error(`${messageOf(error)}\n${USAGE}`);
  else console.error(error instanceof Problem ? error.message : error);
  process.exit(1);
}
