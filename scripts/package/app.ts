import { holdFreshBuild } from "../../cli/launcher/build";
import manifest from "../../package.json";
import { compileServer } from "./compile";
import { copyOf, filesUnder, type ShippedFiles } from "./files";
import { licencesFor } from "./licences";
import { traceBuild, traceLibraries } from "./trace";

/** All that a server needs but Node, for any system. It builds first, if the sources have changed. */
export async function collectApp(): Promise<{ files: ShippedFiles; licences: string }> {
  const releaseBuild = await holdFreshBuild();
  try {
    const { files, imports } = await compileServer();
    const sql = filesUnder("supabase").filter((path) => path.endsWith(".sql"));
    const copied = new Set([...sql, ...traceBuild(), ...(await traceLibraries(imports))]);
    for (const path of copied) files.set(path, copyOf(path));
    const { name, version, type } = manifest;
    files.set("package.json", { bytes: Buffer.from(JSON.stringify({ name, version, type })) });
    return { files, licences: await licencesFor([...copied]) };
  } finally {
    releaseBuild();
  }
}
