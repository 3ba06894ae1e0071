import type { Command } from "@/lib/campaign/schema/commands";
import { PATIENCE_MS, type SentDraft, waitingIn } from "@/lib/live/outbox";
import { LOG_TAIL } from "@/lib/protocol/limits";
import { type Caller, visit } from "@/lib/server/access";
import { logPage, snapshot } from "@/lib/server/reads/reads";
import { ACCESS_COMMANDS, randomCommand } from "../support/arbitraries";
import { memoryStore } from "../support/store";
import type { Cluster } from "./cluster";
import type { History, Tap } from "./history";
import { Page } from "./page";
import type { Weather } from "./weather";

/** One device on bad Wi-Fi, and a person who taps on it. */
export class Screen {
  /** Its localStorage, which outlasts a page. */
  private readonly stored = memoryStore([]);
  readonly taps = {
    get: this.stored.get,
    set: (taps) => {
      this.stored.set(taps);
      this.noteEnded(taps);
    },
  };
  page: Page;
  /** The page holds the log after this version. */
  logFrom = 0;
  cut: "both ways" | "answers" | null = null;
  private wakesAt = 0;
  private readonly made = new Map<string, Tap>();
  private last: Command;
  private pages = 0;
  /** The form that a command is filled into. Its text outlasts a page, as a draft does. */
  private form: { text: string; command: Command; tap?: Tap } | null = null;
  private readonly lingering: { key: string; arrive(): void }[] = [];
  private waited: string[] = [];
  /** The key of the tap that left the queue last. */
  private ended: string;

  constructor(
    readonly name: string,
    readonly caller: Caller,
    readonly weather: Weather,
    readonly cluster: Cluster,
    private readonly history: History,
  ) {}

  get awake(): boolean {
    return this.wakesAt <= this.weather.clock.now;
  }

  get state() {
    return this.page.live.state.get();
  }

  get waiting() {
    return this.page.live.outbox.waiting;
  }

  async load(): Promise<void> {
    const found = await visit(this.caller);
    this.logFrom = Math.max(0, found.version - LOG_TAIL);
    const entries = (await logPage(found, this.logFrom, LOG_TAIL)).entries.filter(({ events }) => events.length > 0);
    const opening = JSON.parse(JSON.stringify({ ...snapshot(found), entries }));
    if (this.page) {
      this.page.closed = true;
      if (this.waiting.length > 0) this.history.seen.tapsReloaded++;
    }
    this.page = new Page(this, opening);
    const { sync, outbox } = this.page.live;
    this.cluster.listeners.set(opening.channel.topic, (change) => this.awake && !this.cut && sync.hear(change));
    outbox.resume();
    this.check();
  }

  check(): void {
    if (this.awake) void this.page.live.sync.check();
  }

  sleep(ms: number): void {
    this.wakesAt = this.weather.clock.now + ms;
    this.weather.clock.after(ms, () => this.check());
  }

  /** In the middle of a tap, and for longer than the outbox will send one unasked. */
  loseWifi(): void {
    const { clock, random } = this.weather;
    this.cut = random.pick(["both ways", "answers"]);
    if (this.name !== "Board") this.tap();
    const outageMs = PATIENCE_MS + random.int(1000, 25_000);
    // Whoever is watching answers the question before the Wi-Fi is back.
    clock.after(outageMs - 500, () => this.awake && this.decide());
    clock.after(outageMs, () => {
      this.cut = null;
      this.check();
    });
  }

  onceAwake(run: () => void): void {
    if (this.awake) run();
    else this.weather.clock.after(this.wakesAt - this.weather.clock.now, () => this.onceAwake(run));
  }

  /** Every screen counts from the same number, since keys belong to a seat. */
  nameForPage(): string {
    return `page-${++this.pages}`;
  }

  holdBack(key: string, arrive: () => void): void {
    this.lingering.push({ key, arrive });
  }

  /** Learns each new tap's key, and lets the lingering copies of a tap that has ended go on to the server. */
  private noteEnded(taps): void {
    const { clock, random } = this.weather;
    const keys = waitingIn(taps).map(({ key }) => key);
    for (const key of keys) if (!this.made.has(key)) this.made.set(key, this.history.taps.at(-1));
    for (const key of this.waited.filter((each) => !keys.includes(each))) {
      this.ended = key;
      // With no form left to answer, a Discard is seen to have worked when its banner goes.
      const { outcome } = taps.find((tap) => tap.key === key) ?? {};
      if (outcome?.error?.code === "discarded") this.made.get(key).turnedDown = "discarded";
      for (const copy of this.lingering.filter((each) => each.key === key)) {
        this.history.seen.lateCopies++;
        clock.after(random.int(1, 5000), copy.arrive);
      }
    }
    this.waited = keys;
  }

  orphanRefused(code: string): void {
    this.made.get(this.ended).turnedDown = code;
  }

  hadCounted(): void {
    this.history.seen.hadCounted++;
    this.made.get(this.ended).toldItCounted = true;
  }

  clearForm({ text }: SentDraft): void {
    if (this.form?.text === text) this.form = null;
  }

  /** What the server answered, whether or not the answer gets here. */
  answered(key: string, result): void {
    const tap = this.made.get(key);
    if (result.ok) tap.versions.add(result.value.entry.version);
    else if (result.status >= 500 && result.status !== 503)
      this.history.wrong("fault", `${tap.type} met a ${result.status}`);
    this.weather.clock.after(0, () => this.cluster.broadcast());
  }

  async findOwnEntries(): Promise<void> {
    const prefix = `${this.state.view.seat.id} `;
    const rows = await this.cluster.backend.sql(
      "select version, request_key from public.ledger where campaign_id = $1 and starts_with(request_key, $2)",
      [this.caller.campaignId, prefix],
    );
    for (const { version, request_key } of rows) this.made.get(request_key.slice(prefix.length)).versions.add(version);
  }

  /** Answers the question about an old tap, if it is being asked. */
  decide(): boolean {
    const [first] = this.waiting;
    if (first?.state !== "stalled") return false;
    const discard = this.weather.random.chance(0.5);
    this.history.seen[discard ? "discarded" : "sentAgain"]++;
    this.made.get(first.key).discardAsked = discard;
    if (discard) this.page.live.outbox.discard(first.key);
    else this.page.live.outbox.sendAgain();
    return true;
  }

  /** Sometimes several in a row, and sometimes the very same command again, which is a new tap all the same. */
  tap(): void {
    const { random } = this.weather;
    // Nobody goes on tapping at a screen that is this far behind.
    if ((random.chance(0.7) && this.decide()) || this.waiting.length > 3) return;
    for (let taps = random.chance(0.1) ? 3 : 1; taps > 0; taps--) {
      const { view, entries } = this.state;
      if (this.form && random.chance(0.15)) {
        void this.sendForm();
        continue;
      }
      if (!this.last || random.chance(0.9)) {
        this.last = randomCommand(view, random, { log: entries, without: ACCESS_COMMANDS });
      }
      if (random.chance(0.5)) void this.send(this.history.tap(this.name, this.last), this.last);
      else void this.fillAndSend(this.last);
    }
  }

  private fillAndSend(command: Command): Promise<void> {
    if (this.waiting.some(({ draft }) => draft)) this.history.seen.secondFromOneForm++;
    this.form = { text: `filled in for tap ${this.history.taps.length}`, command };
    return this.sendForm();
  }

  /** Pressing the button again on a form that has not cleared means the same thing once, not twice. */
  private sendForm(): Promise<void> {
    const { text, command, tap: earlier } = this.form;
    const tap = this.history.tap(this.name, command);
    if (earlier && !earlier.turnedDown) tap.repeats = earlier;
    else this.form.tap = tap;
    return this.send(tap, command, { name: "form", text });
  }

  private async send(tap: Tap, command: Command, draft?: SentDraft): Promise<void> {
    const result = await this.page.live.attempt(command, draft);
    if (!result.ok) {
      tap.turnedDown = result.error.code;
      if (result.error.code === "already_sent") this.history.seen.repeatsTurnedAway++;
      if (result.status > 0) this.history.seen.refused++;
      return;
    }
    tap.acknowledged = result.value.entry;
    if (result.value.version < tap.acknowledged.version)
      this.history.wrong("diverged", `${this.name}'s form cleared early`);
  }
}
