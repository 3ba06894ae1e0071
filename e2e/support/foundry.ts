import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, type Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { TABLE_HOST } from "./browser";
import type { Room } from "./table";

/**
 * As much of Foundry and dnd5e as the module touches. The hooks fire in the order and with the arguments of
 * Activity#use, Actor5e#_rest and GroupData#rest at dnd5e's tags 4.4.4 (on Foundry 12) and 5.3.3 (on 13).
 */
const FOUNDRY = `
const { dnd5e, isGM, manifest } = JSON.parse(document.body.dataset.world);
const add = (id, html) => document.getElementById(id).appendChild(Object.assign(document.createElement("li"), { innerHTML: html }));
class Hooks {
  static listeners = [];
  static on(name, listener) { Hooks.listeners.push([name, listener]); }
  static call(name, ...args) { return Hooks.listeners.every(([each, listener]) => each !== name || listener(...args) !== false); }
}
class ChatMessage { static async create({ content, whisper }) { add("chat", content).dataset.whisper = whisper; } }
class ApplicationV2 {
  element = document.createElement("section");
  constructor({ position }) { this.element.style.cssText = "display:flex;width:" + position.width + "px;height:" + position.height + "px"; }
  async render() { this._replaceHTML(await this._renderHTML(), document.body.appendChild(this.element)); }
}
function ask(content, buttons) {
  const box = document.body.appendChild(document.createElement("dialog"));
  box.innerHTML = "<form>" + content + Object.keys(buttons).map((label) => "<button>" + label + "</button>").join("") + "</form>";
  box.show();
  return new Promise((resolve) => box.addEventListener("submit", (event) => {
    event.preventDefault();
    resolve(buttons[event.submitter.textContent](event, event.submitter));
    box.remove();
  }));
}
const DialogV2 = {
  confirm: ({ content }) => ask(content, { Yes: () => true, No: () => false }),
  prompt: ({ content, ok }) => ask(content, { [ok.label]: ok.callback }),
};
const foundry = { applications: { api: { ApplicationV2, DialogV2 } } };
const CONFIG = { DND5E: { spellSchools: { evo: { label: "Evocation" }, moo: { label: "Moon" } } } };
const ui = { notifications: { info: (html) => add("notices", html), warn: (html) => add("notices", html) } };
const canvas = { tokens: { controlled: [] } };
const users = [{ id: "gm", isGM: true }, { id: "player", isGM: false }, { id: "other", isGM: false }];
const game = { world: { id: "world" }, users, user: users[isGM ? 0 : 1], modules: new Map([["incarnum", manifest]]) };

function use({ name, level, type = "spell", school = "evo", properties = [], damage = [], flags = {}, activities = [true], types = [],
    activity: index = 0, actor: actorName = "Wren Ashdown", actorType = "character", slots = type === "spell", usage = {}, concentrating, cancel }) {
  const item = { id: name, name, type, flags, system: { ...(type === "spell" && { level, school }), properties: new Set(properties) } };
  const actor = { id: actorName, name: actorName, type: actorType, system: {}, concentration: { items: new Set(concentrating ? [item] : []) } };
  item.system.activities = activities.map((spellSlot, sort) => ({ id: "activity" + sort, type: types[sort] ?? "save", sort, item, actor,
    requiresSpellSlot: slots && level > 0, consumption: { spellSlot }, damage: { parts: [{ types: new Set(damage) }] } }));
  const activity = item.system.activities[index];
  const consume = { resources: [], spellSlot: activity.requiresSpellSlot && activity.consumption.spellSlot && !usage.cause };
  const config = { consume, scaling: activity.requiresSpellSlot ? 0 : false, ...(usage.cause && { cause: usage.cause }) };
  if (!Hooks.call("dnd5e.preUseActivity", activity, config, {}, {})) throw new Error("The module cancelled a use.");
  if (cancel) return;
  Object.assign(config, usage);
  if (!Hooks.call("dnd5e.postUseActivity", activity, config, { effects: [], templates: [] })) throw new Error("The module cut a use short.");
}

// As cleanHTML does to a frame from any site that it does not trust.
function journal(html) {
  const page = Object.assign(document.createElement("article"), { innerHTML: html });
  for (const frame of page.querySelectorAll("iframe")) frame.setAttribute("sandbox", "allow-scripts allow-forms");
  document.body.append(page);
}

function rest(type, names, targets) {
  const members = names.map((name) => ({ actor: { id: name, name, type: "character", system: {} } }));
  const group = { id: "party", name: "The party", type: "group", system: { members } };
  const config = { type, newDay: type === "long", ...(dnd5e === 5 && { autoRest: false, targets: targets ?? names }) };
  Hooks.call("dnd5e." + type + "Rest", group, config);
  const results = new Map();
  for (const { actor } of members) {
    // Version 5 asks each player to rest, so its results are empty.
    const result = dnd5e === 4 ? { type, newDay: config.newDay, deltas: { hitPoints: 0, hitDice: 0 } } : null;
    if (result) Hooks.call("dnd5e." + type + "Rest", actor, { ...config, dialog: false });
    if (result) Hooks.call("dnd5e.restCompleted", actor, result, config);
    results.set(actor, result);
  }
  Hooks.call("dnd5e.groupRestCompleted", group, results);
}

function select(creatures) {
  canvas.tokens.controlled = creatures.map(([name, value, cr]) => ({ actor: { name, type: "npc", system: { details: { cr, type: { value } } } } }));
}

addEventListener("load", () => {
  const controls = dnd5e === 4 ? [{ name: "token", tools: [] }] : { tokens: { tools: {} } };
  Hooks.call("getSceneControlButtons", controls);
  for (const tool of Object.values((controls.tokens ?? controls[0]).tools)) {
    add("tools", "<button>" + tool.title + "</button>").onclick = dnd5e === 4 ? tool.onClick : tool.onChange;
  }
  Hooks.call("ready");
});`;

const FIRST_VERSION = "0.1.0";

/** Serves a world on an origin of its own, with the module installed from the manifest URL as Foundry would. */
export async function startFoundry(room: Room, installer: Page) {
  const files: Record<string, string> = { "foundry.js": FOUNDRY };
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, "http://foundry");
    const script = files[pathname.slice(1)];
    if (script) return response.writeHead(200, { "content-type": "text/javascript; charset=utf-8" }).end(script);
    const manifest = JSON.parse(files["module.json"] ?? '{"esmodules":[]}');
    const world = JSON.stringify({ dnd5e: Number(searchParams.get("dnd5e")), isGM: searchParams.has("gm"), manifest });
    const lists = ["tools", "notices", "chat"].map((id) => `<ul id="${id}" aria-label="${id}"></ul>`).join("");
    const modules = manifest.esmodules.map((file) => `<script type="module" src="/${file}"></script>`).join("");
    response
      .writeHead(200, { "content-type": "text/html; charset=utf-8" })
      .end(
        `<body data-world="${world.replaceAll('"', "&quot;")}">${lists}<script src="/foundry.js"></script>${modules}`,
      );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://foundry.${TABLE_HOST}:${(server.address() as AddressInfo).port}`;

  await installer.goto(origin);
  const zip = await installer.evaluate(async (url) => {
    const { download } = await (await fetch(url)).json();
    return [...new Uint8Array(await (await fetch(download)).arrayBuffer())];
  }, `${room.origin}/bridges/foundry/module.json`);
  for (const [name, bytes] of Object.entries(unzipSync(Uint8Array.from(zip)))) files[name] = strFromU8(bytes);
  const { version, compatibility } = JSON.parse(files["module.json"]);
  expect(compatibility.verified, "Foundry lists the module's compatibility as unknown").toMatch(/^\d+$/);
  // Foundry compares the parts in turn, and the longer of two that agree is the newer.
  const rise = version.localeCompare(FIRST_VERSION, "en", { numeric: true });
  expect(rise, "Foundry offers no update unless the version rises").toBe(1);
  return { origin, close: () => server.close().closeAllConnections() };
}
