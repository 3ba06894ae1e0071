import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { PACKAGE_ROOT } from "../../supabase/local/package-root";

export interface ShippedFile {
  bytes: Uint8Array;
  executable?: boolean;
}

/** By their paths, which have forward slashes on every system. */
export type ShippedFiles = Map<string, ShippedFile>;

/** A path as it is written from the checkout's root. */
export function fromRoot(path: string): string {
  return relative(PACKAGE_ROOT, resolve(PACKAGE_ROOT, path)).replaceAll(sep, "/");
}

/** Every file in a folder of the checkout, however deep. */
export function filesUnder(folder: string): string[] {
  return readdirSync(join(PACKAGE_ROOT, folder), { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map(({ parentPath, name }) => fromRoot(join(parentPath, name)))
    .sort();
}

/** The TypeScript in these folders, but for tests and what only they use. */
export function sourcesUnder(...folders: string[]): string[] {
  return folders
    .flatMap(filesUnder)
    .filter((path) => /\.tsx?$/.test(path) && !/\.(test|d)\.tsx?$|\/(testing|fixtures)\//.test(path));
}

export function copyOf(path: string): ShippedFile {
  const full = resolve(PACKAGE_ROOT, path);
  return { bytes: readFileSync(full), executable: (statSync(full).mode & 0o100) !== 0 };
}

/** The folder of the package that a file belongs to, such as "node_modules/@next/env". */
export function packageOf(path: string): string | undefined {
  return /^(?:.*\/)?node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0];
}
