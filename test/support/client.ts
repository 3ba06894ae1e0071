import { expect } from "vitest";
import { expectDocumented } from "./documented";

interface Options {
  token?: string;
  json?: unknown;
  raw?: BodyInit;
  headers?: Record<string, string>;
}

/** A caller of the HTTP API. Every reply that it gets is also checked against the OpenAPI document. */
export class Api {
  constructor(
    readonly fetch: (path: string, init: RequestInit) => Promise<Response>,
    private readonly headers: Record<string, string> = {},
  ) {}

  static at(origin: string): Api {
    return new Api((path, init) => fetch(origin + path, init));
  }

  with(headers: Record<string, string>): Api {
    return new Api(this.fetch, { ...this.headers, ...headers });
  }

  /** `line` is as in "GET /health". */
  async ask(line: string, { token, json, raw, headers }: Options = {}) {
    const [method, rest] = line.split(" ");
    const path = `/api/v1${rest}`;
    const response = await this.fetch(path, {
      method,
      headers: { ...this.headers, ...(token && { authorization: `Bearer ${token}` }), ...headers },
      body: raw ?? JSON.stringify(json),
      duplex: "half",
    });
    const text = await response.text();
    const body = response.headers.get("content-type")?.includes("json") ? JSON.parse(text) : text;
    expectDocumented(method, path.split("?")[0], json, response.status, body);
    return { status: response.status, headers: response.headers, text, body };
  }

  /** The body of what must succeed. */
  async get(line: string, options?: Options) {
    const { status, body, text } = await this.ask(line, options);
    if (status >= 400) throw new Error(`${line} gave ${status}: ${text}`);
    return body;
  }

  async create(settings = {}, name = "The Long Dark"): Promise<Seat> {
    return new Seat(this, await this.get("POST /campaigns", { json: { name, settings } }));
  }

  async join(code: string, name = "Guest", claim?: string): Promise<Seat> {
    return new Seat(this, await this.get("POST /join", { json: { code, name, claim } }));
  }

  async import(raw: BodyInit): Promise<Seat> {
    return new Seat(this, await this.get("POST /campaigns/import", { raw }));
  }
}

/** One token in one campaign. The seat that made the campaign also has its codes. */
export class Seat {
  campaignId: string;
  token: string;
  joinCode: string;
  boardCode: string;
  recoveryCode: string;

  constructor(
    private readonly api: Api,
    granted: object,
  ) {
    Object.assign(this, granted, { api });
  }

  through(api: Api): Seat {
    return new Seat(api, this);
  }

  /** `line` is relative to the campaign, as in "GET /log". */
  ask(line: string, options?: Options) {
    return this.api.ask(...this.request(line, options));
  }

  get(line = "GET ", options?: Options) {
    return this.api.get(...this.request(line, options));
  }

  send(json: object, key?: string) {
    return this.ask("POST /commands", { json, headers: key ? { "idempotency-key": key } : {} });
  }

  /** The reply to a command that must succeed. */
  play(json: object) {
    return this.get("POST /commands", { json });
  }

  /** Adds a character and gives its id. */
  async add(character = {}): Promise<string> {
    const { view } = await this.play({ type: "addCharacter", character: { name: "Wren", ...character } });
    return view.characters.at(-1).id;
  }

  async character(id: string) {
    return (await this.get()).view.characters.find((each) => each.id === id);
  }

  async issueToken(name = "Bot"): Promise<Seat> {
    return new Seat(this.api, { campaignId: this.campaignId, ...(await this.get("POST /tokens", { json: { name } })) });
  }

  private request(line: string, options?: Options): [string, Options] {
    return [line.replace(" ", ` /campaigns/${this.campaignId}`), { token: this.token, ...options }];
  }
}

/** Matches an answer that refuses for this cause. */
export function refused(status: number, code: string, words: string | RegExp = "") {
  const message = typeof words === "string" ? expect.stringContaining(words) : expect.stringMatching(words);
  return { status, body: { error: { code, message } } };
}
