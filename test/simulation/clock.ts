/** Simulated time. Events run one at a time and in order, so a seed always gives the same history. */
export class Clock {
  now = 0;
  private readonly events: { at: number; run(): unknown }[] = [];

  /** Time stands still while a promise that `run` returns is pending. */
  after(ms: number, run: () => unknown): void {
    const at = this.now + ms;
    this.events.splice(this.events.findLastIndex((event) => event.at <= at) + 1, 0, { at, run });
  }

  sleep(ms: number): Promise<void> {
    return new Promise((resolve) => this.after(ms, resolve));
  }

  async runUntil(done: () => boolean = () => false): Promise<void> {
    while (!done()) {
      const event = this.events.shift();
      if (!event) return;
      this.now = event.at;
      await event.run();
      await new Promise(setImmediate);
    }
  }
}
