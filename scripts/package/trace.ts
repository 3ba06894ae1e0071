import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { nodeFileTrace } from "@vercel/nft";
import { PACKAGE_ROOT } from "../../supabase/local/package-root";
import { filesUnder, fromRoot, packageOf } from "./files";

/** What tracing can reach, and a running server never loads. */
const UNUSED: RegExp[] = [
  // Next's image optimisers, which the app does not use, and which run on one system only.
  /node_modules\/(sharp\/|@img\/|@next\/safe-image-optimization)/,
  // Next's tools for developers.
  /next\/dist\/(docs|lib\/upgrade|compiled\/webpack|build\/swc)\//,
  /next\/dist\/server\/(next-typescript|dev\/next-dev-server|lib\/router-utils\/setup-dev-bundler)/,
  /\.(dev\.js|development\.js|map|d\.ts|nft\.json)$/,
];

const isUsed = (path: string): boolean => !UNUSED.some((pattern) => pattern.test(path));

/** The files of Next's build that a server reads, and the libraries' files that the build says they need. */
export function traceBuild(): string[] {
  const manifests = readdirSync(join(PACKAGE_ROOT, ".next")).filter((name) => /^BUILD_ID$|\.js(on)?$/.test(name));
  const built = [...manifests.map((name) => `.next/${name}`), ...[".next/server", ".next/static"].flatMap(filesUnder)];
  const libraries = built
    .filter((path) => path.endsWith(".nft.json"))
    .flatMap((trace) => {
      const { files }: { files: string[] } = JSON.parse(readFileSync(join(PACKAGE_ROOT, trace), "utf8"));
      return files.map((path) => fromRoot(join(trace, "..", path)));
    })
    .filter(packageOf);
  return [...built, ...libraries].filter(isUsed);
}

/** The files that these libraries can load. */
export async function traceLibraries(names: string[]): Promise<string[]> {
  const entries = names.map((name) => fileURLToPath(import.meta.resolve(name)));
  const { fileList } = await nodeFileTrace(entries, {
    base: PACKAGE_ROOT,
    // Newer Nodes choose other files from some packages, and the npm package runs on any of them.
    moduleSyncCatchall: true,
    ignore: (path) => !isUsed(fromRoot(path)),
  });
  const traced = [...fileList].map(fromRoot).filter(packageOf);
  const packages = [...new Set(traced.map(packageOf))];
  // A native add-on is looked up by the system's name as it runs, which no tracing can follow.
  const addOns = packages
    .map((folder) => `${folder}/prebuilds`)
    .filter((folder) => existsSync(join(PACKAGE_ROOT, folder)))
    .flatMap(filesUnder)
    .filter((path) => path.endsWith(".node"));
  return [...traced, ...packages.map((folder) => `${folder}/package.json`), ...addOns];
}
