import type { Change } from "@/lib/protocol/wire";
import type { TestBackend } from "../support/backend";
import { Instance, runningInstance } from "../support/instances";
import type { Weather } from "./weather";

/** Broadcasts still leave inside the commit, but wait in a table until the simulated network takes them. */
export async function divertBroadcasts({ sql }: TestBackend): Promise<void> {
  await sql("create unlogged table realtime.sent (n bigserial, topic text, payload jsonb)");
  await sql(`
    create or replace function realtime.send(payload jsonb, event text, topic text, private boolean default true)
    returns void language sql security definer
    as $$ insert into realtime.sent (topic, payload) select unnest(string_to_array($3, ' ')), $1 $$`);
}

/** Two app instances on one database. Each call to the database is an event, so their steps interleave. */
export class Cluster {
  readonly listeners = new Map<string, (change: Change) => void>();
  private readonly instances = [new Instance(), new Instance()];
  private readonly host = globalThis.incarnumHost;

  constructor(
    readonly backend: TestBackend,
    private readonly weather: Weather,
  ) {
    const { fetch } = this.host;
    globalThis.incarnumHost = {
      ...this.host,
      fetch: (...call) => (runningInstance() ? this.reach(runningInstance(), () => fetch(...call)) : fetch(...call)),
    };
  }

  /** Never settles if the instance dies first. */
  serve<Value>(work: () => Promise<Value>): Promise<Value> {
    return this.weather.random.pick(this.instances).run(work);
  }

  async broadcast(): Promise<void> {
    const sent = await this.backend.sql<{ topic: string; payload: Change }>(
      "with gone as (delete from realtime.sent returning *) select topic, payload from gone order by n",
    );
    for (const { topic, payload } of sent) this.weather.carry(payload, (change) => this.listeners.get(topic)?.(change));
  }

  close(): void {
    globalThis.incarnumHost = this.host;
  }

  /** A call can be lost on the way there or back, and the instance can die between a commit and its answer. */
  private reach(instance: Instance, call: () => Promise<Response>): Promise<Response> {
    const { weather } = this;
    return new Promise((resolve, reject) => {
      const leg = (arrive: () => unknown) =>
        weather.clock.after(weather.random.int(1, 15), () =>
          weather.strikes("databaseLost") ? reject(new TypeError("fetch failed")) : arrive(),
        );
      leg(async () => {
        const response = await call();
        if (!instance.killed && weather.strikes("restart")) this.restart(instance);
        if (!instance.killed) leg(() => resolve(response));
      });
    });
  }

  private restart(instance: Instance): void {
    instance.killed = true;
    this.instances[this.instances.indexOf(instance)] = new Instance();
  }
}
