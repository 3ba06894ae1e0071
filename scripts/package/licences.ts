import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { PACKAGE_ROOT } from "../../supabase/local/package-root";
import { filesUnder, fromRoot, packageOf, sourcesUnder } from "./files";

const LICENCE_FILE = /\/(licen[cs]e|copying|notice)([-.](?![cm]?[jt]s)[^/]*)?$/i;

const read = (path: string): string => readFileSync(join(PACKAGE_ROOT, path), "utf8").replaceAll("\r\n", "\n").trim();

export function notice(subjects: string[], text: string): string {
  const rule = "=".repeat(79);
  return `${rule}\n${subjects.join("\n")}\n${rule}\n\n${text}\n\n`;
}

/** The licences of the libraries among these files, and of those that Next has bundled into its build. */
export async function licencesFor(shipped: string[]): Promise<string> {
  const packages = new Set([...shipped, ...(await importedByApp())].flatMap((path) => packageOf(path) ?? []));
  const subjectsByText = new Map<string, string[]>();
  for (const [subject, text] of [...packages].sort().flatMap(licencesOf)) {
    subjectsByText.set(text, [...(subjectsByText.get(text) ?? []), subject]);
  }
  const srd = read("docs/rules.md").match(/^This work includes material.*$/gm) ?? [];
  return [
    "Incarnum includes the work of others, under these terms.\n\n",
    notice(["The System Reference Documents"], srd.join("\n\n")),
    notice(["PostgreSQL, inside PGlite"], read("scripts/package/postgresql-licence.txt")),
    ...[...subjectsByText].map(([text, subjects]) => notice(subjects, text)),
  ].join("");
}

/** Next does not say what went into a browser's scripts, styles and fonts, so their imports are followed again. */
async function importedByApp(): Promise<string[]> {
  const sources = sourcesUnder("app", "components", "integrations");
  const { metafile } = await build({
    absWorkingDir: PACKAGE_ROOT,
    stdin: { contents: sources.map((path) => `import "./${path}";`).join("\n"), resolveDir: PACKAGE_ROOT },
    outdir: ".",
    write: false,
    metafile: true,
    bundle: true,
    format: "esm",
    platform: "node",
    conditions: ["style", "module"],
    external: ["next", "*.woff", "*.woff2"],
    logLevel: "error",
  });
  return Object.keys(metafile.inputs).map(fromRoot);
}

/** A package may hold copies of others, as Next does, each with a licence of its own. */
function licencesOf(folder: string): [subject: string, text: string][] {
  const { name, version, license, author } = JSON.parse(read(`${folder}/package.json`));
  const files = filesUnder(folder).filter((path) => packageOf(path) === folder && LICENCE_FILE.test(path));
  if (files.length > 0)
    return files.map((path) => [`${name} ${version}, ${path.slice(folder.length + 1)}`, read(path)]);
  if (!license) throw new Error(`${name} names no licence, so it cannot be handed on.`);
  const by = author ? `, by ${author.name ?? author}` : "";
  return [
    [`${name} ${version}${by}`, `Under the ${license} licence, by its package.json. It comes with no text of it.`],
  ];
}
