import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { nodeFileTrace } from "@vercel/nft";
import { PACKAGE_ROOT } from "../../supabase/local/package-root";
import { filesUnder, fromRoot, packageOf } from "./files";

/** Next's tracing always brings its image optimiser. The app does not use it, and it runs on one system only. */
const IMAGE_OPTIMISER = /node_modules\/(sharp|@img)\//;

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
    .filter((path) => packageOf(path) && !IMAGE_OPTIMISER.test(path));
  return [...built.filter((path) => !path.endsWith(".nft.json")), ...libraries].filter(
    (path) => !path.endsWith(".map"),
  );
}

/** The files that these libraries can load. Next is left to its own tracing, which knows to leave out its compiler. */
export async function traceLibraries(names: string[]): Promise<string[]> {
  const entries = names.filter((name) => name !== "next").map((name) => fileURLToPath(import.meta.resolve(name)));
  // Newer Nodes choose other files from some packages, and the npm package runs on any of them.
  const { fileList } = await nodeFileTrace(entries, { base: PACKAGE_ROOT, moduleSyncCatchall: true });
  const traced = [...fileList].map(fromRoot).filter(packageOf);
  // A native add-on is looked up by the system's name as it runs, which no tracing can follow.
  const addOns = [...new Set(traced.map((path) => `${packageOf(path)}/prebuilds`))]
    .filter((folder) => existsSync(join(PACKAGE_ROOT, folder)))
    .flatMap(filesUnder)
    .filter((path) => path.endsWith(".node"));
  return [...traced, ...addOns];
}
