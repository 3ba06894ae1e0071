// @ts-check
// Preloaded into a server, to time each action from outside the product's code. It prints its marks on SIGUSR2.
// JavaScript, since it loads before the launcher's TypeScript loader does.
import { subscribe } from "node:diagnostics_channel";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";

// The server's own copies. The peers under bench/ have others.
const require = createRequire(new URL("../../package.json", import.meta.url));
const [pg, WebSocket] = [require("pg"), require("ws")];

/** @typedef {import("../measures/timeline").Marks} Marks */

/** @type {Partial<Marks>[]} */
const actions = [];
let arrived = 0;

/** Actions come one at a time, so a mark belongs to the latest. @param {keyof Marks} name */
function mark(name) {
  const marks = actions.at(-1);
  if (marks && (name === "lastSocket" || !marks[name])) marks[name] = performance.now() - arrived;
}

/** @type {(owner: object, method: string, called: (first: { name?: string; statement?: { name: string } }) => void) => void} */
function afterEach(owner, method, called) {
  const original = Reflect.get(owner, method);
  /** @type {(this: object, first: object, ...rest: unknown[]) => unknown} */
  function wrapped(first, ...rest) {
    const result = original.call(this, first, ...rest);
    called(first);
    return result;
  }
  Reflect.set(owner, method, wrapped);
}

subscribe("http.server.request.start", () => {
  arrived = performance.now();
  actions.push({});
});
subscribe("http.server.response.finish", () => mark("replyEnds"));

// The first thing that a command does is to look for its campaign in memory.
/** @type {unknown} */
let memory;
Object.defineProperty(globalThis, "incarnumMemory", {
  get() {
    mark("codeStarts");
    return memory;
  },
  set(value) {
    memory = value;
  },
});

afterEach(pg.Client.prototype, "query", ({ name }) => name === "commit_change" && mark("commitSent"));
afterEach(Worker.prototype, "postMessage", (job) => job?.statement?.name === "commit_change" && mark("commitSent"));
afterEach(WebSocket.prototype, "send", () => {
  mark("firstSocket");
  mark("lastSocket");
});

process.on("SIGUSR2", () => console.log(`Marks: ${JSON.stringify(actions)}`));
