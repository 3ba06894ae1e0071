import type { Command } from "@/lib/campaign/schema/commands";
import type { Reply, Result } from "@/lib/protocol/wire";
import type { Store } from "./sync";
import type { Transport } from "./transport";

/** After this long unanswered, an action waits for its sender's word: the table has moved on. */
export const PATIENCE_MS = 20_000;

export interface Outgoing {
  key: string;
  command: Command;
  state: "sending" | "retrying" | "stalled";
}

export interface Surroundings {
  now(): number;
  sleep(ms: number): Promise<void>;
  newKey(): string;
}

/** These may hide a commit whose answer was lost, so they are no more final than silence. */
const IN_DOUBT = [502, 503, 504];

const UNANSWERED: Result<Reply> = {
  ok: false,
  status: 0,
  error: { code: "unanswered", message: "The server did not answer." },
};

/** Sends each action until it is answered, always under the key made at the tap, so that it applies once. */
export class Outbox {
  private readonly flights = new Map<string, Promise<Result<Reply>>>();

  constructor(
    private readonly store: Store<Outgoing[]>,
    private readonly transport: Pick<Transport, "send">,
    private readonly surroundings: Surroundings,
    private readonly onReply: (reply: Reply) => void,
  ) {}

  /** Tapping again while the same action is unanswered joins it, and does not start another. */
  send(command: Command): Promise<Result<Reply>> {
    const text = JSON.stringify(command);
    const key =
      this.store.get().find((item) => JSON.stringify(item.command) === text)?.key ?? this.surroundings.newKey();
    const flight = this.flights.get(key) ?? this.deliver(key, command).finally(() => this.flights.delete(key));
    this.flights.set(key, flight);
    return flight;
  }

  discard(key: string): void {
    this.store.set(this.store.get().filter((item) => item.key !== key));
  }

  private holds(key: string): boolean {
    return this.store.get().some((item) => item.key === key);
  }

  private mark(item: Outgoing): void {
    this.store.set([...this.store.get().filter(({ key }) => key !== item.key), item]);
  }

  private async deliver(key: string, command: Command): Promise<Result<Reply>> {
    const { now, sleep } = this.surroundings;
    const giveUpAt = now() + PATIENCE_MS;
    this.mark({ key, command, state: "sending" });
    // By the clock and not by a count of tries, since a phone may sleep between two of them.
    for (let wait = 250; now() < giveUpAt; wait = Math.min(2000, wait * 2)) {
      const result = await this.transport.send(command, key).catch(() => null);
      if (result && (result.ok || !IN_DOUBT.includes(result.status))) {
        if (result.ok) this.onReply(result.value);
        this.discard(key);
        return result;
      }
      if (this.holds(key)) this.mark({ key, command, state: "retrying" });
      await sleep(wait);
      if (!this.holds(key)) return UNANSWERED;
    }
    this.mark({ key, command, state: "stalled" });
    return UNANSWERED;
  }
}
