import type { Command } from "@/lib/campaign/schema/commands";
import type { Entry } from "@/lib/campaign/schema/entry";
import type { EntryView } from "@/lib/campaign/schema/view";

/** One thing that one person meant to do, however often it was sent. */
export interface Tap {
  by: string;
  type: Command["type"];
  /** The entries that any instance ever answered it with, heard or not. */
  versions: Set<number>;
  acknowledged?: EntryView;
}

export type Wrong = "twice" | "missing" | "unasked" | "lostPoint" | "diverged" | "fault";

/** What the people at the table did and were told, to be held against the ledger. */
export class History {
  readonly taps: Tap[] = [];
  readonly wrongs: { kind: Wrong; what: string }[] = [];

  tap(by: string, { type }: Command): Tap {
    this.taps.push({ by, type, versions: new Set() });
    return this.taps.at(-1);
  }

  wrong(kind: Wrong, what: string): void {
    this.wrongs.push({ kind, what });
  }

  /** Pairs taps with entries, one to one. */
  audit(ledger: Entry[]): void {
    const unclaimed = new Map(ledger.filter(({ type }) => type !== "join").map((entry) => [entry.version, entry]));
    const madeBy = (tap: Tap, entry?: Entry) => entry?.type === tap.type && entry.actor.name === tap.by;
    for (const tap of this.taps) {
      const what = `${tap.by}'s ${tap.type} at ${[...tap.versions]}`;
      if (tap.versions.size > 1) this.wrong("twice", what);
      const { acknowledged } = tap;
      if (acknowledged && unclaimed.get(acknowledged.version)?.at !== acknowledged.at) this.wrong("missing", what);
      for (const version of tap.versions) {
        if (!madeBy(tap, unclaimed.get(version))) this.wrong("missing", what);
        unclaimed.delete(version);
      }
    }
    // A commit whose answer died with its instance, and which was never sent again.
    const unanswered = new Set(this.taps.filter(({ versions }) => versions.size === 0));
    for (const entry of unclaimed.values()) {
      const tap = [...unanswered].find((each) => madeBy(each, entry));
      if (!unanswered.delete(tap)) this.wrong("unasked", `${entry.type} at ${entry.version}`);
    }
  }
}
