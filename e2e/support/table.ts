import { type Browser, type BrowserContext, expect, type Page } from "@playwright/test";
import { api } from "../../cli/testing/api";
import { TABLE_HOST } from "./browser";

export const SIZES = {
  phone: { width: 360, height: 740 },
  laptop: { width: 1280, height: 720 },
  tv: { width: 1920, height: 1080 },
};

export const live = (page: Page) => expect(page.getByRole("status", { name: "Connection" })).toHaveText("Live");

/** The handler costs a look before every step, so only a page that has been to a join link gets it. */
function dismissCardsOnJoining(page: Page) {
  page.on("framenavigated", function watch(frame) {
    if (!frame.url().includes("/join/")) return;
    page.off("framenavigated", watch);
    const cards = page.locator('dialog[open][aria-label="How to play"]');
    page.addLocatorHandler(cards, () => cards.press("Escape")).catch(() => {});
  });
}

/** Devices round one server. Each has its own cookies, as each person's would. */
export class Room {
  readonly origin: string;
  /** Uncaught errors, refused content and requests to other hosts, from every page. */
  readonly faults: string[] = [];
  private readonly contexts: BrowserContext[] = [];

  constructor(
    private readonly browser: Browser,
    readonly serverUrl: string,
  ) {
    this.origin = `http://${TABLE_HOST}:${new URL(serverUrl).port}`;
  }

  /** Whoever joins on it dismisses the three first cards, unless it `readsCards`. */
  async device(
    viewport = SIZES.phone,
    { readsCards = false, ...options }: Record<string, unknown> = {},
  ): Promise<Page> {
    const context = await this.browser.newContext({
      baseURL: this.origin,
      viewport,
      reducedMotion: "reduce",
      ...options,
    });
    this.contexts.push(context);
    const page = await context.newPage();
    if (!readsCards) dismissCardsOnJoining(page);
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on(
      "console",
      (message) => message.text().includes("Content Security Policy") && this.faults.push(message.text()),
    );
    page.on("request", (request) => {
      const url = request.url().replace(/^blob:/, "");
      if (!new URL(url).hostname.endsWith(TABLE_HOST)) this.faults.push(`Asked another host for ${url}`);
    });
    return page;
  }

  api(path: string, token?: string, body?: object) {
    return api(this.serverUrl, path, token, body);
  }

  /** Sets a campaign up through the API, for tests that are about something other than setting up. */
  async table(settings = {}, name = "The Long Dark"): Promise<Table> {
    return new Table(this, await this.api("campaigns", undefined, { name, settings }));
  }

  async close() {
    await Promise.all(this.contexts.splice(0).map((context) => context.close()));
  }
}

export class Table {
  readonly ids: Record<string, string> = {};
  readonly tokens: Record<string, string> = {};

  constructor(
    readonly room: Room,
    readonly keys: { campaignId: string; token: string; joinCode: string; boardCode: string; recoveryCode: string },
  ) {}

  get(path = "", token = this.keys.token) {
    return this.room.api(`campaigns/${this.keys.campaignId}${path}`, token);
  }

  send(command: object, token = this.keys.token) {
    return this.room.api(`campaigns/${this.keys.campaignId}/commands`, token, command);
  }

  /** A player's character, or with `npc` one of the DM's. */
  async add(character: { name: string; npc?: boolean; [field: string]: unknown }): Promise<string> {
    const { name } = character;
    const seat = character.npc ? this.keys : await this.room.api("join", undefined, { code: this.keys.joinCode, name });
    const { view } = await this.send({ type: "addCharacter", character }, seat.token);
    this.tokens[name] = seat.token;
    this.ids[name] = view.characters.at(-1).id;
    return this.ids[name];
  }

  /** Opens that player's page, or with no name the DM's. */
  async signIn(page: Page, name?: string) {
    const { campaignId, token } = this.keys;
    const cookie = {
      name: `incarnum_${name ? "player" : "dm"}_${campaignId}`,
      value: name ? this.tokens[name] : token,
    };
    await page.context().addCookies([{ ...cookie, url: this.room.origin, httpOnly: true }]);
    await page.goto(`/${name ? "play" : "dm"}/${campaignId}`);
  }

  async seat(page: Page, name?: string): Promise<Page> {
    await this.signIn(page, name);
    await live(page);
    return page;
  }

  async dm(viewport = SIZES.laptop) {
    return this.seat(await this.room.device(viewport));
  }

  async phone(name: string, viewport = SIZES.phone) {
    return this.seat(await this.room.device(viewport), name);
  }

  async board(viewport = SIZES.laptop) {
    const page = await this.room.device(viewport);
    await page.goto(`/board/${this.keys.boardCode}`);
    await live(page);
    return page;
  }
}
