import { build } from "esbuild";
import { expect, test } from "vitest";

/** Every file and library that these files load before any `import()`. Server actions stay on the server. */
async function firstLoadOf(...entryPoints: string[]): Promise<{ files: string[]; libraries: string[] }> {
  const { metafile } = await build({
    entryPoints,
    outdir: ".",
    write: false,
    metafile: true,
    bundle: true,
    packages: "external",
    external: ["@/app/*"],
    plugins: [
      {
        name: "first load only",
        setup: (build) =>
          build.onResolve({ filter: /./ }, ({ kind }) => (kind === "dynamic-import" ? { external: true } : undefined)),
      },
    ],
  });
  const imports = Object.values(metafile.inputs).flatMap(({ imports }) => imports);
  const paths = imports.filter(({ external }) => external).map(({ path }) => path);
  const libraries = [...new Set(paths.filter((path) => !/^(\.|@\/|react\b|next\/|<)/.test(path)))].sort();
  return { files: Object.keys(metafile.inputs), libraries };
}

// One constant imported from a file of schemas is enough to bring zod, which is 33 KB compressed.
test("a phone loads these libraries before its first cast, and no others", async () => {
  const { files, libraries } = await firstLoadOf(
    "components/screens/front/join.tsx",
    "components/live/live-campaign.tsx",
    "components/screens/player/screen.tsx",
  );
  expect(libraries).toEqual([
    "@supabase/realtime-js",
    "@tanstack/react-query",
    "clsx",
    "dequal",
    "fraction.js",
    "immutable-json-patch",
    "jsep",
    "lucide-react",
    "radix-ui",
  ]);
  // Of react-query it loads two small helpers, and not the cache.
  expect(files).toContain("components/live/connect.ts");
  expect(files).not.toContain("components/live/queries.ts");
});
