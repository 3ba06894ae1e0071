import type { Change, Reply, Result } from "@/lib/protocol/wire";
import { logKey, type Replica, withChange, withEntry, withLog, withView } from "./replica";
import type { Transport } from "./transport";

/** What the last attempt to reach the server found. */
export type Reach = "ok" | "offline" | "paused" | "signedOut" | "deleted";

export interface SyncState extends Replica {
  reach: Reach;
  online: string[];
}

export interface Store<Value> {
  get(): Value;
  set(value: Value): void;
}

const REACH_BY_STATUS: Record<number, Reach> = { 401: "signedOut", 404: "deleted", 503: "paused" };

/** Keeps one screen level with the server, though any message may be lost, doubled, late or out of order. */
export class Sync {
  /** The highest version that anything has hinted at. */
  private heard = 0;
  private catchingUp: Promise<void> | null = null;
  /** Another tab gave this browser a new seat, so the patches on this screen's topic are for someone else's view. */
  private reseated = false;

  constructor(
    private readonly store: Store<SyncState>,
    private readonly transport: Transport,
  ) {}

  hear(change: Change): void {
    if (!this.reseated) this.update((now) => withChange(now, change));
    this.expect(change.version);
  }

  take({ version, view, entry }: Reply): void {
    this.update((now) => {
      const next = withView(now, version, view);
      // A reply that was overtaken may show its entry by rules of sight that have since changed.
      return logKey(view) === logKey(next.view) ? withEntry(next, entry.version, entry) : next;
    });
    this.expect(version);
  }

  /** A lost last message leaves no gap to notice, so the version must also be asked for. */
  async check(): Promise<void> {
    const held = this.store.get().version;
    const pulse = await this.ask(this.transport.pulse());
    if (!pulse) return;
    this.update(() => ({ online: pulse.online }));
    // Only a restored backup moves a campaign backwards. What this screen holds no longer happened.
    if (pulse.version < held) this.startOver(pulse.version);
    // A catch-up from before the phone slept is about to fail, and must not stand in for this one.
    await this.catchingUp;
    await this.expect(pulse.version);
  }

  private startOver(version: number): void {
    this.heard = version;
    this.update(() => ({ version: -1, entries: [], logTo: 0 }));
  }

  private update(change: (now: SyncState) => Partial<SyncState>): void {
    const now = this.store.get();
    const next = { ...now, ...change(now) };
    this.reseated ||= next.view.seat?.id !== now.view.seat?.id;
    this.store.set(next);
  }

  private async ask<Value>(pending: Promise<Result<Value>>): Promise<Value | null> {
    const result = await pending.catch(() => null);
    const reach = result?.ok ? "ok" : (REACH_BY_STATUS[result?.status ?? 0] ?? "offline");
    if (reach !== this.store.get().reach) this.update(() => ({ reach }));
    return result?.ok ? result.value : null;
  }

  private isBehind(): boolean {
    const { version, logTo } = this.store.get();
    return version < this.heard || logTo < version;
  }

  private expect(version: number): Promise<void> | null {
    this.heard = Math.max(this.heard, version);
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
      const { version, logTo } = this.store.get();
      if (version < this.heard) {
        // The hint is used up here: on a public topic anyone can hint at a version that does not exist.
        this.heard = version;
        const snapshot = await this.ask(this.transport.snapshot());
        if (!snapshot) return;
        this.update((now) => withView(now, snapshot.version, snapshot.view));
        continue;
      }
      const page = await this.ask(this.transport.log(logTo));
      if (!page || page.until <= logTo) return;
      this.heard = Math.max(this.heard, page.until);
      const now = this.store.get();
      if (logKey(now.view) === page.sight) this.update(() => withLog(now, logTo, page));
      // Nothing moved, and yet they disagree, as when another tab has swapped this browser's seat.
      else if (now.version === version && page.until <= version) this.startOver(version);
    }
  }
}
