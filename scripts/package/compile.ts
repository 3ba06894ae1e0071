import { type BuildOptions, build, type Plugin } from "esbuild";
import { PACKAGE_ROOT } from "../../supabase/local/package-root";
import { fromRoot, type ShippedFiles, sourcesUnder } from "./files";

const OPTIONS = {
  absWorkingDir: PACKAGE_ROOT,
  outbase: ".",
  outdir: ".",
  write: false,
  metafile: true,
  bundle: true,
  packages: "external",
  platform: "node",
  format: "esm",
  target: "node20",
} satisfies BuildOptions;

/** Each module stays a file in its own place, since some find a script or an SQL file beside themselves. */
const keepModulesApart: Plugin = {
  name: "keep-modules-apart",
  setup: (plugin) =>
    plugin.onResolve({ filter: /^\.\.?\// }, ({ path, kind }) =>
      kind === "entry-point" ? undefined : { path: `${path}.js`, external: true },
    ),
};

/** The command line and the embedded database as JavaScript, and the names of the libraries that they import. */
export async function compileServer(): Promise<{ files: ShippedFiles; imports: string[] }> {
  // The first pass only lists the files, which include the parts of `lib` that these import.
  const { inputs } = (await build({ ...OPTIONS, entryPoints: sourcesUnder("cli", "supabase/local") })).metafile;
  const { outputFiles, metafile } = await build({
    ...OPTIONS,
    entryPoints: Object.keys(inputs),
    plugins: [keepModulesApart],
  });
  const imports = Object.values(metafile.outputs).flatMap((output) => output.imports.map(({ path }) => path));
  return {
    files: new Map(outputFiles.map(({ path, contents }) => [fromRoot(path), { bytes: contents }])),
    imports: [...new Set(imports)].filter((name) => !/^(\.|node:)/.test(name)),
  };
}
