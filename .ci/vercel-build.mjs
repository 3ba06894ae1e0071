// Runs Vercel's builder for Next.js, installed in the first folder, on the app in the second.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { join } from "node:path";

const [tools, app] = process.argv.slice(2);
const load = createRequire(join(tools, "package.json"));
const { glob } = load("@vercel/build-utils");

const { output } = await load("@vercel/next").build({
  files: await glob("**", { cwd: app, ignore: ["node_modules/**"] }),
  entrypoint: "package.json",
  workPath: app,
  repoRootPath: app,
  // The dependencies are there already.
  config: { zeroConfig: true, installCommand: "" },
  meta: { skipDownload: true },
});

for (const route of ["index", "play/[id]", "board/[code]", "api/v1/campaigns/[id]/commands"]) {
  assert.equal(output[route]?.type, "Lambda", `${route} must be a function`);
}
const functions = new Set(Object.values(output).filter(({ type }) => type === "Lambda"));
const packed = [...functions].flatMap(({ files }) => Object.keys(files));
assert.deepEqual(
  packed.filter((file) => /pglite|supabase\/local/.test(file)),
  [],
  "The embedded database must stay at home",
);
// The Hobby plan's limit for one deployment.
assert.ok(functions.size <= 12, `${functions.size} functions`);
console.log(`The build has ${functions.size} functions, in ${[...functions][0].runtime}.`);
