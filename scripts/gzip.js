// @ts-check
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import zopfli from "@gfx/zopfli";

/**
 * Writes a gzipped copy beside each script and stylesheet of a build, for the launcher to serve. Over plain http a browser
 * takes nothing better than gzip, and Zopfli's is smaller than what Next would make anew for each phone.
 * @type {(build: { distDir: string }) => Promise<void>}
 */
export async function writeGzipped({ distDir }) {
  const folder = join(distDir, "static", "chunks");
  for (const name of (await readdir(folder)).filter((each) => /\.(js|css)$/.test(each))) {
    const file = join(folder, name);
    // More rounds take longer, and save under 1%.
    await writeFile(`${file}.gz`, await zopfli.gzipAsync(await readFile(file), { numiterations: 1 }));
  }
}
