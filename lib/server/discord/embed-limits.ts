import "server-only";

export interface Embed {
  title: string;
  description?: string;
  color: number;
  footer?: { text: string };
  timestamp?: string;
}

/** Discord's limits. It answers any excess with a 400. */
export const LIMITS = { title: 256, description: 4096, embeds: 10, message: 6000 };
/** It also answers 500 to a message of about 10,000 bytes, which it does not document. A page leaves room for a title. */
const BYTES = { message: 8800, page: 7000 };
/** The most of one line that fits a page in any script. It ends at a space where it can, and never in an escape. */
const PIECE = /.{1,1700}$|.{850,1700}\s|.{1,1700}(?<!\\)|.{1,1700}/gsu;

export function clipped(text: string, max: number): string {
  return text.length <= max ? text : `${text.slice(0, max - 1).toWellFormed()}…`;
}

function bytesOf(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}

function fitsPage(text: string): boolean {
  return text.length <= LIMITS.description && bytesOf(text) <= BYTES.page;
}

/** As many embeds as the lines need. */
export function spread(head: Omit<Embed, "description">, lines: string[]): Embed[] {
  const pages: string[] = [];
  for (const line of lines.flatMap((each) => (fitsPage(each) ? [each] : (each.match(PIECE) ?? [])))) {
    const last = pages.at(-1);
    if (last !== undefined && fitsPage(`${last}\n${line}`)) pages.splice(-1, 1, `${last}\n${line}`);
    else pages.push(line);
  }
  const titled = { ...head, title: clipped(head.title, LIMITS.title) };
  const filled = pages.filter((page) => page.trim());
  return filled.length > 0 ? filled.map((description) => ({ ...titled, description })) : [titled];
}

/** How many of these, from the first, fit in one message. */
export function fitting(embeds: readonly Embed[]): number {
  let [size, bytes] = [0, 0];
  return embeds.slice(0, LIMITS.embeds).filter((embed, index) => {
    size += embed.title.length + (embed.description?.length ?? 0) + (embed.footer?.text.length ?? 0);
    bytes += bytesOf(embed);
    return index === 0 || (size <= LIMITS.message && bytes <= BYTES.message);
  }).length;
}
