import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { contentsSchema } from "./contents";
import { type DataFolder, listBackups } from "./folder";
import { stampedAt } from "./stamps";

const labelSchema = z.object({
  /** Counts up with each backup. It orders them, since the clock that names them may have been wrong. */
  number: z.int().optional(),
  /** The last that the release before can open. */
  beforeUpgrade: z.boolean().optional(),
});
const noteSchema = contentsSchema.extend(labelSchema.shape);

/** Packed inside a backup, so that a lost note can be made again. Earlier releases wrote none. */
export type Label = z.infer<typeof labelSchema>;
/** Kept beside a backup, so that a list need not open them all. */
export type Note = z.infer<typeof noteSchema>;

export interface Backup {
  name: string;
  path: string;
  note?: Note;
}

export const notePath = (backup: string): string => `${backup}.json`;
const labelPath = (database: string): string => join(database, "backup.json");

function readJson<Value>(path: string, schema: z.ZodType<Value>): Promise<Value | undefined> {
  return readFile(path, "utf8")
    .then((text) => schema.parse(JSON.parse(text)))
    .catch(() => undefined);
}

export function readNote(backup: string): Promise<Note | undefined> {
  return readJson(notePath(backup), noteSchema);
}

/** A note can always be made again, so failing to write one stops nothing. */
export async function writeNote(backup: string, note: Note): Promise<void> {
  await writeFile(notePath(backup), JSON.stringify(note), { mode: 0o600 }).catch(() => {});
}

export function readLabel(database: string): Promise<Label | undefined> {
  return readJson(labelPath(database), labelSchema);
}

export function writeLabel(database: string, label: Label): Promise<void> {
  return writeFile(labelPath(database), JSON.stringify(label));
}

/** The backups in a folder, last taken first. */
export async function readCatalogue(folder: DataFolder): Promise<Backup[]> {
  const backups: Backup[] = [];
  for (const name of await listBackups(folder)) {
    const path = join(folder.backups, name);
    backups.push({ name, path, note: await readNote(path) });
  }
  return lastTakenFirst(backups, new Date());
}

/** Takes them latest date first. Those with no number are older than all that have one. */
export function lastTakenFirst(byDate: Backup[], now: Date): Backup[] {
  const numberOf = ({ note }: Backup): number => note?.number ?? 0;
  const isMisdated = ({ name }: Backup): boolean => Number(stampedAt(name)) > now.getTime();
  const ordered = byDate.filter((backup) => !isMisdated(backup));
  // A date in the future says nothing, so such a backup goes after the last one that has more play in it.
  for (const misdated of byDate.filter(isMisdated).reverse()) {
    ordered.splice(ordered.findLastIndex((other) => hasMorePlay(other, misdated)) + 1, 0, misdated);
  }
  return ordered.sort((a, b) => numberOf(b) - numberOf(a));
}

function hasMorePlay({ note }: Backup, { note: other }: Backup): boolean {
  return !!note?.campaigns.some(({ id, version }) =>
    other?.campaigns.some((it) => it.id === id && it.version < version),
  );
}
