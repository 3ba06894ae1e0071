import type { Command } from "@/lib/campaign/schema/commands";
import type { EntryView } from "@/lib/campaign/schema/view";
import type { Failure, Result } from "@/lib/protocol/wire";
import { isPredictable } from "./predict";
import type { Store, Surroundings } from "./surroundings";

/** A tap this old is not sent without its maker's word, since the table has moved on. */
export const PATIENCE_MS = 20_000;
/** A toggle already shows as switched, and costs nothing, so it may arrive much later. */
const TOGGLE_PATIENCE_MS = 3_600_000;
/** These may hide a commit whose answer was lost, so they are no more final than silence. */
const IN_DOUBT = [502, 503, 504];
const ENDED_KEPT = 5;

export type TapResult = Result<EntryView>;

export const DISCARDED: TapResult = {
  ok: false,
  status: 0,
  error: { code: "discarded", message: "It was discarded." },
};

export interface SentDraft {
  name: string;
  text: string | null;
}

/** One thing that someone did. Two taps are never merged, however alike their commands. */
export interface Tap {
  key: string;
  command: Command;
  /** The history that it was meant for. The server refuses it after a restore. */
  epoch: number;
  /** When it was made, or last asked for again. */
  since: number;
  state: "sending" | "retrying" | "stalled";
  /** Why the last try failed, where the server said. */
  problem?: string;
  /** The stored text that it was made from. After a reload no form is left to clear that. */
  draft?: SentDraft;
  /** Left for the tab that made it, where another tab saw it end. */
  outcome?: TapResult;
}

interface Options {
  /** Shared by this seat's tabs, and kept over a reload. */
  store: Store<Tap[]>;
  surroundings: Pick<Surroundings, "now" | "after" | "newKey">;
  epoch(): number;
  /** One try. It rejects when no answer came. */
  deliver(tap: Tap): Promise<TapResult>;
  /** For a refusal that no form waits for, as after a reload. */
  onRefused(failure: Failure): void;
  /** For the draft of a tap that has applied with no form waiting. */
  onSent?(draft: SentDraft): void;
}

export function waitingIn(taps: Tap[]): Tap[] {
  return taps.filter(({ outcome }) => !outcome);
}

/** A queue of taps. The first is sent under its key until it ends, and only then the next: each applies once, in order. */
export class Outbox {
  private readonly followers = new Map<string, (outcome: TapResult) => void>();
  /** The taps that this tab has found waiting. It leaves another tab's fresh ones to that tab. */
  private readonly adopted = new Set<string>();
  private draining = false;
  private endPause = (): void => {};

  constructor(private readonly options: Options) {}

  get waiting(): Tap[] {
    return waitingIn(this.options.store.get());
  }

  /** Settles when the tap ends, by a reply, a resend, its entry's arrival or a discard, however long that takes. */
  send(command: Command, draft?: SentDraft): Promise<TapResult> {
    const { store, surroundings, epoch } = this.options;
    const key = surroundings.newKey();
    store.set([...store.get(), { key, command, draft, epoch: epoch(), since: surroundings.now(), state: "sending" }]);
    const ended = new Promise<TapResult>((resolve) => this.followers.set(key, resolve));
    this.resume();
    return ended;
  }

  /** Takes up whatever waits at once, as after a reload, on coming online or when another tab has closed. */
  resume(): void {
    for (const { key } of this.waiting) this.adopted.add(key);
    if (this.draining) this.endPause();
    else void this.drain();
  }

  /** Their maker says that the waiting taps are still wanted. */
  sendAgain(): void {
    const since = this.options.surroundings.now();
    this.change((tap) => (tap.outcome ? tap : { ...tap, since, state: "retrying" }));
    this.resume();
  }

  discard(key: string): void {
    this.end(key, DISCARDED);
    this.resume();
  }

  /** Ends the taps whose entries these are. */
  recognise(entries: EntryView[]): void {
    for (const key of this.adopted) {
      const entry = entries.findLast((each) => each.key === key);
      if (!entry) continue;
      this.end(key, { ok: true, value: entry });
      this.resume();
    }
  }

  /** Hands this tab's forms the outcomes that another tab left for them. */
  collect(): void {
    for (const { key, outcome } of this.options.store.get()) {
      if (outcome && this.followers.has(key)) this.end(key, outcome);
    }
  }

  private change(edit: (tap: Tap) => Tap): void {
    const { store } = this.options;
    store.set(store.get().map(edit));
  }

  private mark(key: string, marks: Pick<Tap, "state" | "problem">): void {
    this.change((tap) => (tap.key === key ? { ...tap, ...marks } : tap));
  }

  private end(key: string, outcome: TapResult): void {
    const { store, onRefused, onSent } = this.options;
    const follower = this.followers.get(key);
    const tap = this.waiting.find((each) => each.key === key);
    this.followers.delete(key);
    this.adopted.delete(key);
    if (!tap && !follower) return;

    const others = store.get().filter((each) => each.key !== key);
    const ended = [...others.filter((each) => each.outcome), ...(tap && !follower ? [{ ...tap, outcome }] : [])];
    store.set([...ended.slice(-ENDED_KEPT), ...waitingIn(others)]);
    if (follower) follower(outcome);
    else if (!outcome.ok && outcome !== DISCARDED) onRefused(outcome.error);
    else if (outcome.ok && tap?.draft) onSent?.(tap.draft);
  }

  private async drain(): Promise<void> {
    const { surroundings, deliver } = this.options;
    this.draining = true;
    for (let failures = 0, [tap] = this.waiting; tap; [tap] = this.waiting) {
      // By the clock and not by a count of tries, since a phone may sleep between two of them.
      if (surroundings.now() - tap.since > (isPredictable(tap.command) ? TOGGLE_PATIENCE_MS : PATIENCE_MS)) {
        if (tap.state !== "stalled") this.mark(tap.key, { state: "stalled" });
        break;
      }
      const outcome = await deliver(tap).catch(() => null);
      if (outcome && (outcome.ok || !IN_DOUBT.includes(outcome.status))) {
        failures = 0;
        this.end(tap.key, outcome);
      } else if (this.waiting[0]?.key === tap.key) {
        this.mark(tap.key, { state: "retrying", problem: outcome?.error.message });
        await new Promise<void>((resolve) => {
          this.endPause = resolve;
          surroundings.after(Math.min(2000, 250 * 2 ** failures++), resolve);
        });
      }
    }
    this.draining = false;
  }
}
