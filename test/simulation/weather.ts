import type { Random } from "../support/random";
import type { Clock } from "./clock";

/** How likely each fault is at each chance that it gets. */
const ODDS = {
  dropped: 0.04,
  doubled: 0.04,
  late: 0.03,
  /** A copy of a command lingers until its tap has ended, and for a while after. */
  heldBack: 0.15,
  databaseLost: 0.004,
  restart: 0.003,
  sleep: 0.015,
  outage: 0.015,
  reload: 0.02,
};

export type Fault = keyof typeof ODDS;

/** Decides what goes wrong, and counts it. */
export class Weather {
  calm = false;
  readonly counts = Object.fromEntries(Object.keys(ODDS).map((fault) => [fault, 0])) as Record<Fault, number>;

  constructor(
    readonly clock: Clock,
    readonly random: Random,
    private readonly odds: Partial<typeof ODDS> = {},
  ) {}

  strikes(fault: Fault): boolean {
    const struck = !this.calm && this.random.chance(this.odds[fault] ?? ODDS[fault]);
    if (struck) this.counts[fault]++;
    return struck;
  }

  /** Carries a message over bad Wi-Fi. Each copy takes its own time, so messages also overtake each other. */
  carry<Message>(message: Message, arrive: (message: Message) => void): void {
    if (this.strikes("dropped")) return;
    const text = JSON.stringify(message);
    for (let copies = this.strikes("doubled") ? 2 : 1; copies > 0; copies--) {
      const delay = this.strikes("late") ? this.random.int(500, 12_000) : this.random.int(2, 60);
      this.clock.after(delay, () => void arrive(JSON.parse(text)));
    }
  }
}
