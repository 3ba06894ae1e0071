import type { Opening } from "@/lib/protocol/screens";
import { sightOf } from "@/lib/protocol/sight";
import type { ActionReply, Change, Failure, Restore, Result } from "@/lib/protocol/wire";
import { type Replica, replicaOf, withChange, withEntry, withLog, withView } from "./replica";
import type { Store } from "./surroundings";
import type { Transport } from "./transport";

/** What the last attempt to reach the server found. "failing" is an answer that names a fault on the server. */
export type Reach = "ok" | "offline" | "failing" | "signedOut" | "deleted";

export interface SyncState extends Replica {
  /** Names the history that the versions count in. A restore starts another. */
  epoch: number;
  restore: Restore | null;
  /** How often this screen has had to drop all that it held. */
  restarts: number;
  /** The version fell with no new epoch: a database was put back by other means than Incarnum's restore. */
  rewound: boolean;
  reach: Reach;
  failure: Failure | null;
  online: string[];
  /** The server's, as last heard. */
  release: string | undefined;
  backupWarning: string | undefined;
}

export function stateFrom(opening: Opening): SyncState {
  const { version, view, entries, logTo = version, epoch = 0, restore = null, release } = opening;
  const untroubled = { restarts: 0, rewound: false, reach: "ok", failure: null, backupWarning: undefined } as const;
  return { version, view, entries, logTo, epoch, restore, release, online: [], ...untroubled };
}

export function isShutOut(reach: Reach): boolean {
  return reach === "signedOut" || reach === "deleted";
}

function reachOf(result: Result<unknown> | null): Reach {
  if (!result) return "offline";
  if (result.ok) return "ok";
  return result.status === 401 ? "signedOut" : result.status === 404 ? "deleted" : "failing";
}

/** Keeps one screen up to date, though any message may be lost, doubled, late or out of order. */
export class Sync {
  /** The highest version that anything has hinted at. */
  private heard = 0;
  /** This copy may be from before a restore, or for another seat, so it must be fetched again whole. */
  private doubted = false;
  private catchingUp: Promise<void> | null = null;
  /** Another tab gave this browser a new seat, so the patches on this screen's topic are for someone else's view. */
  private reseated = false;

  constructor(
    private readonly store: Store<SyncState>,
    private readonly transport: Pick<Transport, "snapshot" | "log" | "pulse">,
  ) {}

  hear(change: Change): void {
    if (this.isOfThisHistory(change) && !this.reseated) this.update((now) => withChange(now, change));
    this.expect(change);
  }

  take(reply: ActionReply): void {
    if (this.isOfThisHistory(reply)) {
      this.update((now) => {
        if (!("view" in reply)) return withChange(now, reply);
        const next = withView(now, reply.version, reply.view);
        // A reply that was overtaken may show its entry by rules of sight that have since changed.
        return sightOf(reply.view) === sightOf(next.view) ? withEntry(next, reply.entry.version, reply.entry) : next;
      });
    }
    this.expect(reply);
  }

  /** A lost last message leaves no gap to notice, so the version must also be asked for. */
  async check(): Promise<void> {
    const held = this.store.get();
    const pulse = await this.ask(this.transport.pulse());
    if (!pulse) return;
    const { version, epoch = 0, online, release, backupWarning } = pulse;
    const sameCopy = held.restarts === this.store.get().restarts;
    const rewound = sameCopy && (epoch < held.epoch || (epoch === held.epoch && version < held.version));
    this.doubted ||= rewound;
    this.update(() => ({ online, release, backupWarning, ...(rewound && { rewound }) }));
    // A catch-up from before the phone slept is about to fail, and must not stand in for this one.
    await this.catchingUp;
    await this.expect(pulse);
  }

  private isOfThisHistory({ epoch = 0 }: { epoch?: number }): boolean {
    return epoch === this.store.get().epoch;
  }

  private update(change: (now: SyncState) => Partial<SyncState>): void {
    const now = this.store.get();
    const changed = change(now);
    if (changed === now) return;
    const next = { ...now, ...changed };
    this.reseated ||= next.view.seat?.id !== now.view.seat?.id;
    this.store.set(next);
  }

  private async ask<Value>(pending: Promise<Result<Value>>): Promise<Value | null> {
    const result = await pending.catch(() => null);
    const reach = reachOf(result);
    const failure = result?.ok === false ? result.error : null;
    if (failure || reach !== this.store.get().reach) this.update(() => ({ reach, failure }));
    return result?.ok ? result.value : null;
  }

  private isBehind(): boolean {
    const { version, logTo } = this.store.get();
    return this.doubted || version < this.heard || logTo < version;
  }

  private note({ version, epoch = 0 }: { version: number; epoch?: number }): void {
    const held = this.store.get().epoch;
    this.doubted ||= epoch > held;
    if (epoch >= held) this.heard = Math.max(this.heard, version);
  }

  private expect(hint: { version: number; epoch?: number }): Promise<void> | null {
    this.note(hint);
    if (this.isBehind()) {
      this.catchingUp ??= this.catchUp().finally(() => {
        this.catchingUp = null;
      });
    }
    return this.catchingUp;
  }

  /** Gives up at the first failure. The next check starts it again. */
  private async catchUp(): Promise<void> {
    while (this.isBehind()) {
      const viewIsBehind = this.doubted || this.store.get().version < this.heard;
      if (!(await (viewIsBehind ? this.fetchView() : this.fetchLog()))) return;
    }
  }

  private async fetchView(): Promise<boolean> {
    const { doubted } = this;
    // The hint is used up here: on a public topic anyone can hint at a version that does not exist.
    this.heard = 0;
    const snapshot = await this.ask(this.transport.snapshot());
    if (!snapshot) return false;
    const { version, view, epoch = 0, restore = null } = snapshot;
    if (doubted || epoch > this.store.get().epoch) {
      this.doubted = false;
      this.update((now) => ({
        ...replicaOf(version, view),
        epoch,
        restore,
        restarts: now.restarts + 1,
        rewound: now.rewound && epoch <= now.epoch,
      }));
    } else if (this.isOfThisHistory(snapshot)) this.update((now) => withView(now, version, view));
    return true;
  }

  private async fetchLog(): Promise<boolean> {
    const { version, logTo } = this.store.get();
    const page = await this.ask(this.transport.log(logTo));
    if (!page) return false;
    this.note({ version: page.until, epoch: page.epoch });
    if (!this.isOfThisHistory(page) || page.until <= logTo) return this.doubted;
    const now = this.store.get();
    if (sightOf(now.view) === page.sight) this.update(() => withLog(now, logTo, page));
    // The version is unchanged, but the log came for another viewer: another tab has swapped this seat.
    else if (now.version === version && page.until <= version) this.doubted = true;
    return true;
  }
}
