import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { messageOf, Problem } from "../../supabase/local/problem";

export interface Target {
  os: string;
  arch: string;
  /** The path of the Node to bundle. */
  node: string;
}

/** Relative to the program's folder: in Node's own archives for Windows and for the rest, and in Linux's packages. */
const LICENCE_PLACES = ["LICENSE", "../LICENSE", "../share/doc/nodejs/LICENSE", "../share/doc/nodejs/copyright"];

/** The Node for a download, once it is known to suit the target. */
export function readNode({ os, arch, node }: Target): { bytes: Uint8Array; licence: string } {
  let bytes: Buffer;
  try {
    bytes = readFileSync(node);
  } catch (error) {
    throw new Problem(`Cannot read the Node at ${node}: ${messageOf(error)}`);
  }
  if (!isProgramFor(`${os}-${arch}`, bytes)) throw new Problem(`${node} is not a program for ${os} on ${arch}.`);
  if (os === process.platform && arch === process.arch) refuseUnlessItRunsAlone(node, bytes);
  return { bytes, licence: licenceOf(node) };
}

/** Each system's programs start with a mark of their own, and then name their processor by a number. */
function isProgramFor(target: string, program: Buffer): boolean {
  const has = (offset: number, hex: string): boolean =>
    program.toString("hex", offset, offset + hex.length / 2) === hex;
  const windows = (processor: string): boolean =>
    has(0, "4d5a") && program.length > 64 && has(program.readUInt32LE(60), `50450000${processor}`);
  return (
    {
      "linux-x64": has(0, "7f454c46") && has(18, "3e00"),
      "linux-arm64": has(0, "7f454c46") && has(18, "b700"),
      // A universal program, which starts cafebabe, has both.
      "darwin-x64": has(0, "cffaedfe07000001") || has(0, "cafebabe"),
      "darwin-arm64": has(0, "cffaedfe0c000001") || has(0, "cafebabe"),
      "win32-x64": windows("6486"),
      "win32-arm64": windows("64aa"),
    }[target] === true
  );
}

/** Some package managers' Nodes need libraries that they keep nearby. */
function refuseUnlessItRunsAlone(node: string, bytes: Buffer): void {
  const folder = mkdtempSync(join(tmpdir(), "incarnum-node-"));
  const copy = join(folder, basename(node));
  writeFileSync(copy, bytes, { mode: 0o755 });
  const { status, stdout } = spawnSync(copy, ["--print", "process.config.variables.node_shared"], { encoding: "utf8" });
  rmSync(folder, { recursive: true, maxRetries: 5 });
  if (status !== 0 || !stdout.includes("false")) {
    throw new Problem(`${node} does not run away from its own folder. Give --node one from nodejs.org.`);
  }
}

/** If no licence lies beside the given Node, that of the Node running this script is used. */
function licenceOf(node: string): string {
  const found = [node, process.execPath]
    .flatMap((program) => LICENCE_PLACES.map((place) => join(realpathSync(program), "..", place)))
    .filter(existsSync)
    .map((path) => readFileSync(path, "utf8"))
    .find((text) => text.includes("Node.js"));
  if (!found) throw new Problem(`The download must carry Node's licence. Put its LICENSE file beside ${node}.`);
  return found;
}
