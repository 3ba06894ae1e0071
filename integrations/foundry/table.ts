import type { Command } from "@/lib/campaign/schema/commands";
import type { EntryView } from "@/lib/campaign/schema/view";
import type { Named } from "@/lib/campaign/seats/seat-access";
import { DISCARDED, Outbox, type Tap, type TapResult } from "@/lib/live/outbox";
import { BROWSER, type Store } from "@/lib/live/surroundings";
import { httpTransport, type Transport } from "@/lib/live/transport";
import type { Paired } from "@/lib/protocol/seats";
import type { Failure, Reply, Result, Snapshot } from "@/lib/protocol/wire";
import { counted } from "@/lib/words/terms";
import { cardOf } from "./card";
import { browserStore, confirm, notify, whisper } from "./foundry";

export type Pairing = Paired & { origin: string };

/** What must be known of the campaign to take a cast while the server cannot be reached. */
interface Known {
  epoch: number;
  characters: Named[];
}

const RESEND_MS = 5000;
/** What has waited this long since Foundry was last open may have been entered by hand meanwhile. */
const STALE_MS = 10 * 60_000;

/** The paired campaign, and the queue of what Foundry has to tell it. */
export class Table {
  private readonly known: Store<Known>;
  private readonly transport: Transport;
  private readonly outbox: Outbox;
  /** The server has said that this browser's token no longer works. */
  revoked = false;
  private unreachable = false;
  private timer?: ReturnType<typeof setInterval>;

  constructor(readonly pairing: Pairing) {
    this.known = browserStore<Known>(`known ${pairing.campaignId}`, { epoch: 0, characters: [] });
    this.transport = httpTransport(pairing, BROWSER);
    this.outbox = new Outbox({
      store: browserStore<Tap[]>(`taps ${pairing.campaignId}`, []),
      surroundings: BROWSER,
      epoch: () => this.known.get().epoch,
      deliver: (tap) => this.deliver(tap),
      close: (tap) => this.closeTap(tap),
      onCounted: () => notify("warn", "One of them had arrived after all. It is in the log, so do not enter it again."),
      onRefused: (failure) => this.refused(failure),
    });
  }

  get characters(): Named[] {
    return this.known.get().characters;
  }

  /** Takes up what was left waiting, and keeps resending for as long as Foundry is open. */
  async open(): Promise<void> {
    await this.refresh();
    const stale = this.outbox.waiting.filter(({ since }) => Date.now() - since > STALE_MS);
    const question = `Last time, Foundry could not send ${counted(stale.length, "cast or rest", "casts or rests")}. Send now?`;
    if (stale.length > 0 && !(await confirm(question))) {
      for (const { key } of stale) this.outbox.discard(key);
      notify("info", "Not sent. Enter by hand whatever is missing from the log.");
    }
    this.outbox.sendAgain();
    this.timer = setInterval(() => this.outbox.waiting.length > 0 && this.outbox.sendAgain(), RESEND_MS);
  }

  close(): void {
    clearInterval(this.timer);
    this.outbox.abandon();
  }

  async refresh(): Promise<void> {
    const snapshot = await this.transport.snapshot().catch(() => null);
    if (snapshot?.ok) this.learn(snapshot.value);
  }

  async send(command: Command): Promise<void> {
    const outcome = await this.outbox.send(command);
    if (!outcome.ok && outcome !== DISCARDED) this.refused(outcome.error);
  }

  private learn({ epoch = 0, view }: Pick<Snapshot, "epoch" | "view">): void {
    const characters = view.characters
      .filter(({ mine, retired }) => mine && !retired)
      .map(({ id, name }) => ({ id, name }));
    this.known.set({ epoch, characters });
  }

  private refused({ code, message }: Failure): void {
    this.revoked = code === "signed_out";
    const why = this.revoked ? "This browser is no longer paired. Pair it again." : message;
    notify("warn", `${why} Nothing was logged.`);
    void this.refresh();
  }

  private async closeTap({ key }: Tap): Promise<Result<EntryView | undefined>> {
    const result = await this.transport.discard(key);
    return result.ok ? { ok: true, value: result.value.counted?.entry } : result;
  }

  private async deliver({ command, key, epoch }: Tap): Promise<TapResult> {
    const result = await this.transport.send(command, key, { epoch, version: 0, seatId: "" }).catch(() => null);
    const answered = !!result && (result.ok || result.status < 502 || result.status > 504);
    if (!answered && !this.unreachable) {
      notify("warn", "The server cannot be reached. Play on: this is sent when it is back, so do not enter it twice.");
    }
    this.unreachable = !answered;
    if (!result) throw new Error("No answer came.");
    if (!result.ok) return result;

    // The HTTP route always answers with the whole view.
    const reply = result.value as Reply;
    this.learn(reply);
    whisper(cardOf(reply.entry, reply.view.settings));
    return { ok: true, value: reply.entry };
  }
}
