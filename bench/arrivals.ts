import { now } from "./clock";

const PATIENCE_MS = 30_000;

/** Counts reports of one version at a time. A lost message fails the run. */
export class Arrivals {
  private awaited: { version: number; missing: number; done(at: number): void } | undefined;

  /** Gives the time of the last of `count` reports. */
  expect(version: number, count: number): Promise<number> {
    return new Promise((resolve, reject) => {
      const late = (): void => reject(new Error(`${this.awaited?.missing} of ${count} never got version ${version}.`));
      const timer = setTimeout(late, PATIENCE_MS);
      const done = (at: number): void => {
        clearTimeout(timer);
        resolve(at);
      };
      this.awaited = { version, missing: count, done };
    });
  }

  report(version: number, at: number = now()): void {
    if (this.awaited?.version === version && --this.awaited.missing === 0) this.awaited.done(at);
  }
}
