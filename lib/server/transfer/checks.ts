import "server-only";
import { whyImpossible } from "@/lib/campaign/characters/sheet";
import { FORMAT, upgradeEntry, upgradeRecord } from "@/lib/campaign/formats/upgrade";
import { type Entry, entrySchema } from "@/lib/campaign/schema/entry";
import { parse } from "@/lib/campaign/schema/parse";
import { checkFormat, damaged } from "@/lib/protocol/export-envelope";
import { type ExportHead, exportHeadSchema, olderExportSchema } from "@/lib/protocol/export-file";
import { MAX_LEDGER_ENTRIES } from "@/lib/protocol/limits";
import { checkPackInSlices } from "@/lib/rules/house/check-pack";
import { NO_PACK, rulesOf } from "@/lib/rules/pack/pack";
import { withTableSecrets } from "@/lib/rules/pack/secrets";
import type { Work } from "@/lib/slices";

/** A NUL or half a surrogate pair, as JSON.stringify escapes them. Postgres can store neither. */
const UNSTORABLE = /(?<!\\)(?:\\\\)*\\u(?:0000|d[89a-f])/;

export function checkStorable(value: unknown): void {
  const json = JSON.stringify(value);
  if (json.includes("\\u") && UNSTORABLE.test(json)) throw damaged("it holds control characters.");
}

export function byId<Item extends { id: string }>(items: Item[]): Map<string, Item> {
  const map = new Map(items.map((item) => [item.id, item]));
  if (map.size < items.length) throw damaged("two records share an id.");
  return map;
}

const KINDS = ["table", "settings", "rules", "library", "stage", "characters", "prompts", "veils"] as const;

/** An upgrade trusts what it is given. If that makes it fail, the schema will say what is wrong. */
function orAsItIs(raw: unknown, upgrade: () => unknown): unknown {
  try {
    return upgrade();
  } catch {
    return raw;
  }
}

/** Whatever is no record is left as it is, for the schema to complain of. */
function upgradeHead(input: unknown): unknown {
  const older = olderExportSchema.safeParse(input).data;
  if (!older) return input;
  const head: Record<string, unknown> = { rules: NO_PACK, unseen: [], ...older, formatVersion: FORMAT };
  for (const kind of KINDS) {
    const upgrade = (data: unknown): unknown =>
      typeof data === "object"
        ? orAsItIs(data, () => upgradeRecord({ kind, id: "", data }, older.formatVersion).data)
        : data;
    const found = head[kind];
    head[kind] = Array.isArray(found) ? found.map(upgrade) : upgrade(found);
  }
  return head;
}

export function* readHead(input: unknown): Work<ExportHead> {
  checkFormat(input);
  const head = parse(exportHeadSchema, upgradeHead(input), "This export is damaged");
  checkStorable(head);
  yield* checkPackInSlices(head.rules, head.settings);
  const characters = byId(head.characters);
  for (const character of head.characters) {
    const reason = whyImpossible(character, rulesOf(head));
    if (reason) throw damaged(`${character.name}: ${reason.message}`);
  }
  if (head.prompts.some(({ characterId }) => !characters.has(characterId))) throw damaged("a prompt has no character.");
  return { ...head, rules: withTableSecrets(head.rules) };
}

/** `position` names the entry only if it has no number of its own, since a part does not know its place in the file. */
export function readEntry(raw: unknown, position: number): Entry {
  const { version } = Object(raw);
  const within = `This export is damaged at ledger entry ${Number.isInteger(version) ? version : position}`;
  const entry = parse(
    entrySchema,
    orAsItIs(raw, () => upgradeEntry(raw as Entry)),
    within,
  );
  if (entry.format !== FORMAT) throw damaged(`entry ${entry.version} is in a format that this server cannot read.`);
  const takesBack = [entry.undoes ?? 0, ...(entry.replaces ?? [])];
  if (entry.version > MAX_LEDGER_ENTRIES || takesBack.some((earlier) => earlier >= entry.version)) {
    throw damaged(`entry ${entry.version} is out of order.`);
  }
  checkStorable(entry);
  return entry;
}
