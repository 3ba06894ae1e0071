import type { Command } from "@/lib/campaign/schema/commands";
import type { EntryView } from "@/lib/campaign/schema/view";
import { makeTapKey } from "@/lib/protocol/tap-keys";
import type { Failure, Result } from "@/lib/protocol/wire";
import { isPredictable } from "./predict";
import type { Store, Surroundings } from "./surroundings";

/** A tap this old is not sent again until the user confirms it, since the table has moved on. */
export const PATIENCE_MS = 20_000;
/** A toggle already shows as switched, and costs nothing, so it may arrive much later. */
const TOGGLE_PATIENCE_MS = 3_600_000;
/** After one of these statuses the command may have been committed, so it is retried as if no answer had come. */
const IN_DOUBT = [502, 503, 504];
const ENDED_KEPT = 5;

export type TapResult = Result<EntryView>;

export const DISCARDED: TapResult = {
  ok: false,
  status: 0,
  error: { code: "discarded", message: "It was discarded." },
};

export const ALREADY_SENT = {
  ok: false,
  status: 0,
  error: { code: "already_sent", message: "That is already on its way, so it was not sent a second time." },
} satisfies TapResult;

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
  state: "sending" | "retrying" | "stalled" | "discarding";
  /** Why the last try failed, where the server said. */
  problem?: string;
  /** The stored text that it was made from. Unless changed meanwhile, that text is cleared once the tap applies. */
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
  /** One try at making sure that it never applies. Gives its entry if it has. It rejects when no answer came. */
  close(tap: Tap): Promise<Result<EntryView | undefined>>;
  /** For a refusal that no form waits for, as after a reload. */
  onRefused(failure: Failure): void;
  /** For the draft of a tap that has applied. */
  onSent?(draft: SentDraft): void;
  /** For a tap that was discarded too late. */
  onCounted(command: Command): void;
}

export function waitingIn(taps: Tap[]): Tap[] {
  return taps.filter(({ outcome }) => !outcome);
}

/** As JSON, which is how a waiting tap is stored. */
function isAlike(one: Command | undefined, other: Command): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** A filled-in form and typed dice are used once. They still show while their tap waits, and may be pressed again. */
function isSpentOn(tap: Tap, command: Command, draft?: SentDraft): boolean {
  const isFilledIn = !!draft || ("faces" in command && !!command.faces);
  return isFilledIn && tap.draft?.name === draft?.name && isAlike(tap.command, command);
}

/** A queue of taps. The first is sent under its key until it ends, and only then the next: each applies once, in order. */
export class Outbox {
  private readonly followers = new Map<string, (outcome: TapResult) => void>();
  /** The taps that this tab has found waiting. It leaves another tab's fresh ones to that tab. */
  private readonly adopted = new Set<string>();
  private draining = false;
  private endPause = (): void => {};

  /** Each load of a page numbers its own taps, so two tabs need not agree on a count. */
  private readonly screen: string;
  private made = 0;

  constructor(private readonly options: Options) {
    this.screen = options.surroundings.newKey();
  }

  get waiting(): Tap[] {
    return waitingIn(this.options.store.get());
  }

  /** Whether the last tap that waits has this very command. */
  endsWith(command: Command): boolean {
    return isAlike(this.waiting.at(-1)?.command, command);
  }

  /** Settles when the tap ends, by a reply, a resend, its entry's arrival or a discard, however long that takes. */
  send(command: Command, draft?: SentDraft): Promise<TapResult> {
    const { store, surroundings, epoch } = this.options;
    if (this.waiting.some((tap) => isSpentOn(tap, command, draft))) return Promise.resolve(ALREADY_SENT);
    const key = makeTapKey(this.screen, ++this.made);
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

  /** The user has confirmed that the waiting taps should still be sent. */
  sendAgain(): void {
    const since = this.options.surroundings.now();
    this.change((tap) => (tap.outcome || tap.state === "discarding" ? tap : { ...tap, since, state: "retrying" }));
    this.resume();
  }

  /** Only the server knows whether the tap arrived, so it waits on until the server has said. */
  discard(key: string): void {
    this.mark(key, { state: "discarding", problem: undefined });
    this.resume();
  }

  /** Drops what waits without asking, for a seat that is being given up. */
  abandon(): void {
    for (const { key } of this.waiting) this.end(key, DISCARDED);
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
    this.change((tap) => {
      if (tap.key !== key) return tap;
      // A try that was already under way, here or in another tab, must not take back a Discard.
      return { ...tap, ...marks, ...(tap.state === "discarding" && { state: tap.state }) };
    });
  }

  private end(key: string, outcome: TapResult): void {
    const { store, onRefused, onSent, onCounted } = this.options;
    const follower = this.followers.get(key);
    const tap = store.get().find((each) => each.key === key);
    this.followers.delete(key);
    this.adopted.delete(key);
    if ((!tap || tap.outcome) && !follower) return;

    const others = store.get().filter((each) => each.key !== key);
    const ended = [...others.filter((each) => each.outcome), ...(tap && !follower ? [{ ...tap, outcome }] : [])];
    store.set([...ended.slice(-ENDED_KEPT), ...waitingIn(others)]);
    if (outcome.ok && tap?.draft) onSent?.(tap.draft);
    if (outcome.ok && tap?.state === "discarding") onCounted(tap.command);
    if (follower) follower(outcome);
    else if (!outcome.ok && outcome.error.code !== "discarded") onRefused(outcome.error);
  }

  /** By the clock and not by a count of tries, since a phone may sleep between two of them. */
  private isTooOld({ command, since, state }: Tap): boolean {
    const patience = isPredictable(command) ? TOGGLE_PATIENCE_MS : PATIENCE_MS;
    return state !== "discarding" && this.options.surroundings.now() - since > patience;
  }

  /** How the tap ended, or else what the server said about why it could not tell. */
  private async tryOnce(tap: Tap): Promise<{ outcome?: TapResult; problem?: string }> {
    if (tap.state === "discarding") {
      const closed = await this.options.close(tap);
      if (closed.ok) return { outcome: closed.value ? { ok: true, value: closed.value } : DISCARDED };
      // With the seat or the campaign gone, nothing can apply.
      return [401, 404].includes(closed.status) ? { outcome: DISCARDED } : { problem: closed.error.message };
    }
    const outcome = await this.options.deliver(tap);
    return outcome.ok || !IN_DOUBT.includes(outcome.status) ? { outcome } : { problem: outcome.error.message };
  }

  private async drain(): Promise<void> {
    const { surroundings } = this.options;
    this.draining = true;
    for (let failures = 0, [tap] = this.waiting; tap; [tap] = this.waiting) {
      if (this.isTooOld(tap)) {
        if (tap.state !== "stalled") this.mark(tap.key, { state: "stalled" });
        break;
      }
      const tried = await this.tryOnce(tap).catch(() => null);
      if (tried?.outcome) {
        failures = 0;
        this.end(tap.key, tried.outcome);
      } else if (this.waiting[0]?.key === tap.key) {
        this.mark(tap.key, { state: "retrying", problem: tried?.problem });
        await new Promise<void>((resolve) => {
          this.endPause = resolve;
          surroundings.after(Math.min(2000, 250 * 2 ** failures++), resolve);
        });
      }
    }
    this.draining = false;
  }
}
