import type { Command } from "@/lib/campaign/schema/commands";
import type { EntryView } from "@/lib/campaign/schema/view";
import type { Named } from "@/lib/campaign/seats/seat-access";
import { DISCARDED, Outbox, type Tap, type TapResult } from "@/lib/live/outbox";
import { BROWSER, type Store } from "@/lib/live/surroundings";
import { callApi, httpTransport, type Transport } from "@/lib/live/transport";

import type { Reply, Result, Snapshot } from "@/lib/protocol/wire";
import { counted } from "@/lib/words/terms";
import { cardOf } from "./card";
import { confirm, notify, whisper } from "./foundry";
import { type Pairing, TIMEOUT_MS } from "./pairing";
import { describeCommand, type Known, knownOf, reportNotSent, tapsOf } from "./waiting";

const RESEND_MS = 5000;
const CHECK_MS = 60_000;
/** What has waited this long since Foundry was last open may have been entered by hand meanwhile. */
const STALE_MS = 10 * 60_000;
const UNPAIRED = "This browser is no longer paired. Pair it again.";

/** The paired campaign, and the queue of what Foundry has to tell it. */
export class Table {
  private readonly known: Store<Known>;
  private readonly transport: Transport;
  private readonly outbox: Outbox;
  /** The taps that an earlier load or pairing left, which may have been tried whatever their state says. */
  private readonly inherited: string[];
  /** The server has said that this browser's token no longer works. */
  revoked = false;
  private unreachable = false;
  private closed = false;
  private timers: ReturnType<typeof setInterval>[] = [];

  constructor(readonly pairing: Pairing) {
    const taps = tapsOf(pairing.campaignId);
    this.known = knownOf(pairing.campaignId);
    this.transport = httpTransport(pairing, BROWSER);
    this.outbox = new Outbox({
      // Once closed, it leaves what waits to the next pairing.
      store: { get: () => (this.closed ? [] : taps.get()), set: (value) => this.closed || taps.set(value) },
      surroundings: BROWSER,
      epoch: () => this.known.get().epoch,
      deliver: (tap) => this.deliver(tap),
      close: (tap) => this.closeTap(tap),
      onCounted: () => notify("warn", "One of them had arrived after all. It is in the log, so do not enter it again."),
      // `deliver` has said so already, since only it knows which tap it was.
      onRefused: () => {},
    });
    this.inherited = this.outbox.waiting.map(({ key }) => key);
  }

  get characters(): Named[] {
    return this.known.get().characters;
  }

  get others(): Named[] {
    return this.known.get().others ?? [];
  }

  /** Takes up what was left waiting, and keeps resending for as long as Foundry is open. */
  async open(): Promise<void> {
    await this.refresh();
    const stale = this.outbox.waiting.filter(({ since }) => Date.now() - since > STALE_MS);
    const question = `Last time, Foundry could not send ${counted(stale.length, "cast or rest", "casts or rests")}. Send now?`;
    if (stale.length > 0 && !(await confirm(question))) {
      for (const { key } of stale) this.outbox.discard(key);
      reportNotSent(stale.map(({ command }) => describeCommand(command, this.characters)).join(", "));
    }
    if (this.closed) return;
    this.outbox.sendAgain();
    this.timers = [
      setInterval(() => this.outbox.waiting.length > 0 && this.outbox.sendAgain(), RESEND_MS),
      setInterval(() => this.revoked || this.refresh(), CHECK_MS),
    ];
  }

  close(): void {
    for (const timer of this.timers) clearInterval(timer);
    this.closed = true;
  }

  /** Gives whether the server answered. */
  async refresh(): Promise<boolean> {
    const snapshot = await this.transport.snapshot().catch(() => null);
    if (!snapshot || this.closed) return false;
    const revoked = !snapshot.ok && snapshot.error.code === "signed_out";
    if (revoked && !this.revoked) notify("warn", UNPAIRED);
    this.revoked = revoked;
    if (snapshot.ok) this.learn(snapshot.value);
    return snapshot.ok || snapshot.status < 429;
  }

  async send(command: Command): Promise<void> {
    await this.outbox.send(command);
  }

  private hasWaited({ key, state }: Tap): boolean {
    return state !== "sending" || this.inherited.includes(key);
  }

  private learn({ epoch = 0, view }: Pick<Snapshot, "epoch" | "view">): void {
    const [was, seatId] = [this.known.get(), view.seat?.id];
    // An idempotency key belongs to one seat, and a restore can forget it. After either changes, a resend could count twice.
    const doubt =
      (epoch !== was.epoch && "The table went back to a backup while this waited.") ||
      (seatId !== (was.seatId ?? seatId) && "You changed seats while this waited, so look in the log first.");
    const doubts = this.outbox.waiting.flatMap((tap) => {
      const why = (this.hasWaited(tap) && doubt) || was.doubts?.[tap.key];
      return why ? [[tap.key, why]] : [];
    });
    const party = (isMine: boolean): Named[] =>
      view.characters.filter(({ mine, retired }) => mine === isMine && !retired).map(({ id, name }) => ({ id, name }));
    this.known.set({
      epoch,
      seatId,
      characters: party(true),
      others: party(false),
      doubts: Object.fromEntries(doubts),
    });
  }

  /** Asks once, and only about a tap in doubt. */
  private async isStillWanted({ key }: Tap, what: string): Promise<boolean> {
    const { [key]: doubt, ...doubts } = this.known.get().doubts ?? {};
    if (!doubt) return true;
    const isWanted = await confirm(`${doubt} Send ${what} now?`);
    this.known.set({ ...this.known.get(), doubts });
    if (!isWanted) reportNotSent(what);
    return !!isWanted;
  }

  private async closeTap({ key }: Tap): Promise<Result<EntryView | undefined>> {
    const result = await this.transport.discard(key);
    return result.ok ? { ok: true, value: result.value.counted?.entry } : result;
  }

  /** It sends no epoch: a cast refers to no entry, so a restore does not change what it means. */
  private post({ command, key }: Tap): Promise<Result<Reply> | null> {
    const headers = { "content-type": "application/json", "idempotency-key": key };
    const call = { method: "POST", headers, body: JSON.stringify(command), signal: AbortSignal.timeout(TIMEOUT_MS) };
    return callApi<Reply>(this.pairing, "/commands", call).catch(() => null);
  }

  private async deliver(tap: Tap): Promise<TapResult> {
    const [what, hasWaited] = [describeCommand(tap.command, [...this.characters, ...this.others]), this.hasWaited(tap)];
    const mayGo = !hasWaited || (await this.refresh());
    if (mayGo && !(await this.isStillWanted(tap, what))) return DISCARDED;
    const result = mayGo ? await this.post(tap) : null;
    if (this.closed) throw new Error("It is left to the next pairing.");

    const answered = !!result && (result.ok || result.status < 502 || result.status > 504);
    if (!answered && !this.unreachable) {
      notify("warn", "The server cannot be reached. Play on: this is sent when it is back, so do not enter it twice.");
    }
    this.unreachable = !answered;
    if (!answered) throw new Error("No answer came.");
    if (!result.ok) {
      this.revoked = result.error.code === "signed_out";
      const why = this.revoked ? UNPAIRED : result.error.message;
      notify("warn", hasWaited ? why : `${why} Nothing was logged.`);
      if (hasWaited) reportNotSent(what);
      void this.refresh();
      return result;
    }
    this.learn(result.value);
    whisper(cardOf(result.value.entry, result.value.view.settings));
    return { ok: true, value: result.value.entry };
  }
}
