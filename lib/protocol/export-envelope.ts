import { FORMAT } from "@/lib/campaign/state";
import { Refusal } from "@/lib/refusal";

// What can be said of an export without its schema, so that a browser can say it before uploading anything.

export const EXPORT_FORMAT = "incarnum-campaign";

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

export function ledgerOf(input: unknown): unknown[] {
  const { ledger } = Object(input);
  if (!Array.isArray(ledger)) throw damaged("it has no ledger.");
  return ledger;
}

export function wholeLedgerOf(input: unknown): unknown[] {
  const [ledger, { version }] = [ledgerOf(input), Object(input)];
  if (typeof version !== "number") throw damaged("it has no version.");
  if (ledger.length !== version) throw damaged(`its ledger should have ${version} entries, and has ${ledger.length}.`);
  return ledger;
}
