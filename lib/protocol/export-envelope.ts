import { FORMAT } from "@/lib/campaign/formats/upgrade";
import { Refusal } from "@/lib/refusal";
import type { SplitExport } from "./export-split";

// What can be said of an export without its schema, so that a browser can say it before uploading anything.

export const EXPORT_FORMAT = "incarnum-campaign";

/** The lists of an export, besides its ledger, that may be sent ahead of the last request of an import. */
export const RECORD_LISTS = ["characters", "prompts", "veils", "unseen", "portraits"] as const;

export function damaged(why: string): Refusal {
  return new Refusal("damaged_export", `This export is damaged: ${why}`, 400);
}

export function checkFormat(input: unknown): void {
  const { format, formatVersion } = Object(input);
  if (format !== EXPORT_FORMAT) {
    const hint = "To bring in characters, open a campaign and import them there.";
    throw new Refusal("wrong_file", `This is not an Incarnum campaign export. ${hint}`, 400);
  }
  if (typeof formatVersion === "number" && formatVersion > FORMAT) {
    throw new Refusal("newer_format", "A newer Incarnum wrote this export. Update this server to import it.", 400);
  }
}

export function requireLedger({ rest }: SplitExport): void {
  if (!Array.isArray(Object(rest).ledger)) throw damaged("it has no ledger.");
}

export function requireWholeLedger(file: SplitExport): void {
  requireLedger(file);
  const [{ version }, count] = [Object(file.rest), file.runs.at(-1)?.upTo ?? 0];
  if (typeof version !== "number") throw damaged("it has no version.");
  if (count !== version) throw damaged(`its ledger should have ${version} entries, and has ${count}.`);
}
