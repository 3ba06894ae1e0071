import { dequal } from "dequal";
import type { Command } from "@/lib/campaign/schema/commands";
import { Outbox, type Outgoing } from "@/lib/live/outbox";
import { Sync, type SyncState } from "@/lib/live/sync";
import type { Transport } from "@/lib/live/transport";
import { LOG_TAIL, MAX_LOG_PAGE } from "@/lib/protocol/limits";
import type { Result, Snapshot } from "@/lib/protocol/wire";
import { runCommand } from "@/lib/server/commit/run-command";
import { logPage, pulse, snapshot } from "@/lib/server/reads/reads";
import { type Caller, visit } from "@/lib/server/seats/access";
import { ACCESS_COMMANDS, randomCommand } from "../support/arbitraries";
import { memoryStore } from "../support/store";
import type { Cluster } from "./cluster";
import type { History, Tap } from "./history";
import type { Weather } from "./weather";

const TIMEOUT_MS = 3000;

/** One open page: the real Sync and Outbox, a bad connection, and a person who taps. */
export class Screen {
  readonly store = memoryStore<SyncState>(null);
  /** The page holds the log after this version. */
  logFrom = 0;
  private sync: Sync;
  private wakesAt = 0;
  private keys = 0;
  private readonly outgoing = memoryStore<Outgoing[]>([]);
  private readonly outbox: Outbox;
  private readonly unanswered = new Map<string, Tap>();

  constructor(
    readonly name: string,
    readonly caller: Caller,
    private readonly weather: Weather,
    private readonly cluster: Cluster,
    private readonly history: History,
  ) {
    const { clock } = weather;
    const surroundings = {
      now: () => clock.now,
      sleep: (ms) => new Promise<void>((resolve) => clock.after(ms, () => this.onceAwake(resolve))),
      // Every screen counts from the same number, since keys belong to a seat.
      newKey: () => `key-${++this.keys}`,
    };
    this.outbox = new Outbox(this.outgoing, this.transport, surroundings, (reply) => {
      this.compare(reply);
      this.sync.take(reply);
    });
  }

  get awake(): boolean {
    return this.wakesAt <= this.weather.clock.now;
  }

  async load(): Promise<void> {
    const { version, view, channel } = snapshot(await visit(this.caller));
    this.logFrom = Math.max(0, version - LOG_TAIL);
    const page = memoryStore<SyncState>({ version, view, entries: [], logTo: this.logFrom, reach: "ok", online: [] });
    // A store of its own, so that what the last page was still waiting for cannot reach this one.
    Object.assign(this.store, page);
    this.sync = new Sync(page, this.transport);
    this.cluster.listeners.set(channel.topic, (change) => this.awake && this.sync.hear(change));
  }

  check(): void {
    if (this.awake) void this.sync.check();
  }

  sleep(ms: number): void {
    this.wakesAt = this.weather.clock.now + ms;
    this.weather.clock.after(ms, () => this.check());
  }

  tap(): void {
    const { random } = this.weather;
    const stalled = this.outgoing.get().find(({ state }) => state === "stalled");
    if (stalled && random.chance(0.3)) {
      this.unanswered.delete(JSON.stringify(stalled.command));
      this.outbox.discard(stalled.key);
      return;
    }
    const { view, entries } = this.store.get();
    const command = stalled?.command ?? randomCommand(view, random, { log: entries, without: ACCESS_COMMANDS });
    for (let taps = random.chance(0.05) ? 3 : 1; taps > 0; taps--) void this.send(command);
  }

  private async send(command: Command): Promise<void> {
    const text = JSON.stringify(command);
    const tap = this.unanswered.get(text) ?? this.history.tap(this.name, command);
    this.unanswered.set(text, tap);
    const result = await this.outbox.send(command);
    if (result.ok) tap.acknowledged = result.value.entry;
    else if (result.status === 0) return;
    else if (result.status >= 500) this.history.wrong("fault", `${command.type} met a ${result.status}`);
    this.unanswered.delete(text);
  }

  /** Where patches have already brought the screen to a reply's version, both must show the same. */
  private compare({ version, view }: Pick<Snapshot, "version" | "view">): void {
    const held = this.store.get();
    if (held.version !== version || dequal(held.view, view)) return;
    this.history.wrong("diverged", `${this.name}'s patched view at ${version}`);
  }

  private onceAwake(run: () => void): void {
    if (this.awake) run();
    else this.weather.clock.after(this.wakesAt - this.weather.clock.now, () => this.onceAwake(run));
  }

  private request<Value>(work: () => Promise<Value>): Promise<Result<Value>> {
    const { weather, cluster } = this;
    return new Promise((resolve, reject) => {
      weather.clock.after(TIMEOUT_MS, () => this.onceAwake(reject));
      weather.carry(null, async () => {
        weather.carry(await cluster.serve(work), (result) => this.awake && resolve(result));
      });
    });
  }

  private readonly transport: Transport = {
    snapshot: () => this.request(async () => snapshot(await visit(this.caller))),
    log: (after) => this.request(async () => logPage(await visit(this.caller), after, MAX_LOG_PAGE / 10)),
    pulse: () => this.request(async () => pulse(await visit(this.caller))),
    send: (command, key) => {
      const tap = this.unanswered.get(JSON.stringify(command));
      return this.request(async () => {
        const reply = await runCommand(this.caller, command, key);
        tap.versions.add(reply.entry.version);
        this.weather.clock.after(0, () => this.cluster.broadcast());
        return reply;
      });
    },
  };
}
