import type { Command } from "@/lib/campaign/schema/commands";
import { PATIENCE_MS } from "@/lib/live/outbox";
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
  readonly taps = memoryStore([]);
  page: Page;
  /** The page holds the log after this version. */
  logFrom = 0;
  cut: "both ways" | "answers" | null = null;
  private wakesAt = 0;
  private readonly made = new Map<string, Tap>();
  private last: Command;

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

  /** For longer than the outbox will send a tap unasked. */
  loseWifi(): void {
    const { clock, random } = this.weather;
    this.cut = random.pick(["both ways", "answers"]);
    clock.after(PATIENCE_MS + random.int(1000, 15_000), () => {
      this.cut = null;
      this.check();
    });
  }

  onceAwake(run: () => void): void {
    if (this.awake) run();
    else this.weather.clock.after(this.wakesAt - this.weather.clock.now, () => this.onceAwake(run));
  }

  /** Every screen counts from the same number, since keys belong to a seat. */
  newKey(): string {
    const key = `key-${this.made.size + 1}`;
    this.made.set(key, this.history.taps.at(-1));
    return key;
  }

  /** What the server answered, whether or not the answer gets here. */
  answered(key: string, result): void {
    const tap = this.made.get(key);
    if (result.ok) tap.versions.add(result.value.entry.version);
    else if (result.status < 500) tap.refused = true;
    else if (result.status !== 503) this.history.wrong("fault", `${tap.type} met a ${result.status}`);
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
    const discard = this.weather.random.chance(0.3);
    this.history.seen[discard ? "discarded" : "sentAgain"]++;
    this.made.get(first.key).discarded = discard;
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
      if (!this.last || random.chance(0.9)) {
        this.last = randomCommand(view, random, { log: entries, without: ACCESS_COMMANDS });
      }
      void this.send(this.last);
    }
  }

  private async send(command: Command): Promise<void> {
    const tap = this.history.tap(this.name, command);
    const result = await this.page.live.attempt(command);
    if (!result.ok) return;
    tap.acknowledged = result.value.entry;
    if (result.value.version < tap.acknowledged.version)
      this.history.wrong("diverged", `${this.name}'s form cleared early`);
  }
}
