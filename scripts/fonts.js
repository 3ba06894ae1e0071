// @ts-check
// JavaScript, since next.config.js runs it.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

const load = createRequire(import.meta.url);
const FOLDER = new URL("../.fonts/", import.meta.url);

/** ASCII and the marks that the app's own words use. Any other letter comes from the whole font, which is then fetched. */
const MARKS = "\u00a0·×÷–—‘’“”•…−";
const TEXT = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index)) + MARKS;
const RANGE = ["U+20-7E", ...[...MARKS].map((mark) => `U+${mark.charCodeAt(0).toString(16)}`)].join();
const FEATURES = ["kern", "liga", "calt", "ccmp", "rvrn", "lnum", "tnum"];

const SERIF = "@fontsource-variable/alegreya/files/alegreya-latin-wght";
const DISPLAY = "@fontsource-variable/cinzel/files/cinzel-latin-wght";
const SANS = "@fontsource/alegreya-sans/files/alegreya-sans-latin";

/** A file for each weight that the screens use. One weight is half the size of them all, and a phone needs only one. */
const FACES = [
  ...[400, 600, 700].flatMap((weight) => [
    { family: "Alegreya Basic", style: "normal", weight, from: `${SERIF}-normal` },
    { family: "Alegreya Basic", style: "italic", weight, from: `${SERIF}-italic` },
    { family: "Cinzel Basic", style: "normal", weight, from: `${DISPLAY}-normal` },
  ]),
  ...[400, 700].map((weight) => ({
    family: "Alegreya Sans Basic",
    style: "normal",
    weight,
    from: `${SANS}-${weight}-normal`,
  })),
];

/**
 * Cuts the fonts down to the letters that most tables use, and writes `.fonts/basic.css`.
 * @returns {Promise<void>}
 */
export async function cutFonts() {
  const sources = FACES.map(({ from }) => readFileSync(load.resolve(`${from}.woff2`)));
  const hash = createHash("sha256").update(Buffer.concat([readFileSync(new URL(import.meta.url)), ...sources]));
  const stamp = `/* ${hash.digest("hex")} */`;
  const sheet = new URL("basic.css", FOLDER);
  // Next reads its config several times in one build.
  if (existsSync(sheet) && readFileSync(sheet, "utf8").startsWith(stamp)) return;

  /** @type {(font: Buffer | undefined, text: string, options: object) => Promise<Buffer>} */
  const subsetFont = load("subset-font");
  mkdirSync(FOLDER, { recursive: true });
  const rules = [stamp];
  for (const [index, { family, style, weight, from }] of FACES.entries()) {
    const file = `${family} ${weight} ${style}.woff2`.replaceAll(" ", "-").toLowerCase();
    const variationAxes = from.includes("-wght-") ? { wght: weight } : undefined;
    const options = { targetFormat: "woff2", keepFeatures: FEATURES, noHinting: true, variationAxes };
    writeFileSync(new URL(file, FOLDER), await subsetFont(sources[index], TEXT, options));
    rules.push(`@font-face {
  font-family: "${family}";
  font-style: ${style};
  font-weight: ${weight};
  font-display: swap;
  src: url(./${file}) format("woff2");
  unicode-range: ${RANGE};
}`);
  }
  writeFileSync(sheet, rules.join("\n"));
}
