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
  /** Its maker was shown that it did not count: refused, discarded, or turned away as a repeat. */
  turnedDown?: string;
  /** The tap that the same filled-in form had made before, and that had not been turned down. */
  repeats?: Tap;
  discardAsked?: boolean;
  toldItCounted?: boolean;
}

export type Wrong =
  | "twice"
  | "afterNo"
  | "untold"
  | "swallowed"
  | "reordered"
  | "missing"
  | "unasked"
  | "lostPoint"
  | "diverged"
  | "fault";

/** What the people at the table did and were told, to be held against the ledger. */
export class History {
  readonly taps: Tap[] = [];
  readonly wrongs: { kind: Wrong; what: string }[] = [];
  readonly seen = {
    sentAgain: 0,
    discarded: 0,
    tapsReloaded: 0,
    hadCounted: 0,
    refused: 0,
    lateCopies: 0,
    repeatsTurnedAway: 0,
    secondFromOneForm: 0,
  };

  tap(by: string, { type }: Command): Tap {
    this.taps.push({ by, type, versions: new Set() });
    return this.taps.at(-1);
  }

  wrong(kind: Wrong, what: string): void {
    this.wrongs.push({ kind, what });
  }

  /** Pairs taps with entries, one to one and in order. */
  audit(ledger: Entry[]): void {
    const unclaimed = new Map(ledger.filter(({ type }) => type !== "join").map((entry) => [entry.version, entry]));
    const madeBy = (tap: Tap, entry?: Entry) => entry?.type === tap.type && entry.actor.name === tap.by;
    const latest = new Map<string, number>();
    for (const tap of this.taps) {
      const { by, type, versions, acknowledged, turnedDown } = tap;
      if (acknowledged) versions.add(acknowledged.version);
      const what = `${by}'s ${type} at ${[...versions]}`;
      if (versions.size > 1) this.wrong("twice", what);
      if (versions.size > 0 && tap.repeats?.versions.size > 0) this.wrong("twice", `${what}, from a spent form`);
      if (versions.size === 0 && !turnedDown) this.wrong("swallowed", what);
      if (versions.size > 0 && turnedDown) this.wrong("afterNo", `${what} was ${turnedDown}`);
      if (versions.size > 0 && tap.discardAsked && !tap.toldItCounted) this.wrong("untold", what);
      for (const version of versions) {
        const entry = unclaimed.get(version);
        if (!entry && ledger.some((each) => each.version === version)) this.wrong("swallowed", what);
        else if (!madeBy(tap, entry) || (acknowledged && acknowledged.at !== entry.at)) this.wrong("missing", what);
        unclaimed.delete(version);
        if (version < latest.get(by)) this.wrong("reordered", what);
        latest.set(by, version);
      }
    }
    for (const entry of unclaimed.values()) this.wrong("unasked", `${entry.type} at ${entry.version}`);
  }
}
