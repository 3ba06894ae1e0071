import { sendCommand } from "@/app/send-command";
import { connectLive, type Live } from "@/lib/live/connect";
import { stateFrom } from "@/lib/live/sync";
import { cookieName } from "@/lib/server/http/seat-cookies";
import { fetchInProcess } from "../support/routes";
import { memoryStore } from "../support/store";
import { cookieJar } from "./cookie-jar";
import type { Screen } from "./screen";

/** How long a browser takes to give up on a request that has no timeout of its own. */
const BROWSER_TIMEOUT_MS = 30_000;

/** One load of a screen: the app's own outbox, sync and transport, over a simulated network and clock. */
export class Page {
  readonly live: Live;
  closed = false;
  /** Next runs a tab's server actions one at a time. */
  private actions: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly screen: Screen,
    opening,
  ) {
    const { caller, weather, taps } = screen;
    const { role } = opening.view;
    this.live = connectLive({
      pass: { campaignId: caller.campaignId, ...(role === "spectator" ? { boardCode: caller.token } : { seat: role }) },
      state: memoryStore(stateFrom(opening)),
      taps,
      surroundings: {
        now: () => weather.clock.now,
        after: this.after,
        fetch: this.fetch,
        newKey: () => screen.nameForPage(),
      },
      action: this.action,
      onRefused: ({ code }) => screen.orphanRefused(code),
      onCounted: () => screen.hadCounted(),
      onSent: (draft) => screen.clearForm(draft),
    });
  }

  /** A sleeping page's timers wait for it, and a closed one's never run. */
  private readonly after = (ms, run) => {
    let wanted = true;
    this.screen.weather.clock.after(ms, () => this.screen.onceAwake(() => void (wanted && !this.closed && run())));
    return () => {
      wanted = false;
    };
  };

  /** Either way may lose, double or delay it. */
  private exchange(work, onAnswer, key?: string): void {
    const { screen } = this;
    const { weather, cluster } = screen;
    if (key && weather.strikes("heldBack")) screen.holdBack(key, () => void cluster.serve(work));
    if (screen.cut === "both ways") return;
    weather.carry(null, async () => {
      const answer = await cluster.serve(work);
      if (!screen.cut) weather.carry(answer, (copy) => screen.awake && !this.closed && onAnswer(copy));
    });
  }

  private readonly fetch = (url, { signal, ...init }) => {
    const { campaignId, token } = this.screen.caller;
    const headers = new Headers(init.headers);
    headers.set("cookie", `${cookieName(this.live.state.get().view.role, campaignId)}=${token}`);
    headers.set("origin", "http://table.test");
    const key = headers.get("idempotency-key");
    const work = async () => {
      const response = await fetchInProcess(url, { ...init, headers });
      const [{ status }, body] = [response, await response.json()];
      if (key) this.screen.answered(key, response.ok ? { ok: true, value: body } : { ok: false, status, ...body });
      return { status, body };
    };
    return new Promise((resolve, reject) => {
      signal.addEventListener("abort", reject);
      this.exchange(work, ({ status, body }) => resolve(Response.json(body, { status })), key);
    });
  };

  private readonly action = (campaignId, seat, command, key, held) => {
    const cookies = new Map([[cookieName(seat, campaignId), { value: this.screen.caller.token }]]);
    const work = async () => {
      const result = await cookieJar.run(cookies, () => sendCommand(campaignId, seat, command, key, held));
      this.screen.answered(key, result);
      return result;
    };
    const answer = this.actions.then(
      () =>
        new Promise((resolve, reject) => {
          this.after(BROWSER_TIMEOUT_MS, reject);
          this.exchange(work, resolve, key);
        }),
    );
    this.actions = answer.catch(() => null);
    return answer;
  };
}
