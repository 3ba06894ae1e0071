// Every call into Foundry itself, for versions 12 to 14. In 12 its classes are not properties of `window`.

import type { Actor } from "./dnd5e";

const MODULE_ID = "incarnum";

interface DialogOptions {
  window: { title: string };
  content: string;
  rejectClose: false;
}

interface Application {
  render(options: { force: true }): unknown;
}

export interface Tool {
  name: string;
  title: string;
  icon: string;
  run(): unknown;
}

/** A list in Foundry 12, and a record from 13 on. */
export type SceneControls = { name: string; tools: object[] }[] | Record<string, { tools: Record<string, object> }>;

declare const Hooks: { on(name: string, listener: (...args: never[]) => void): unknown };
declare const ChatMessage: { create(data: object): Promise<unknown> };
declare const CONFIG: { DND5E: { spellSchools: Record<string, { label: string } | undefined> } };
declare const canvas: { tokens?: { controlled: { actor?: Actor | null }[] } };
declare const ui: { notifications: Record<"info" | "warn", (html: string) => unknown> };
declare const game: {
  world: { id: string };
  user: { id: string; isGM: boolean; character?: Actor | null };
  users: Iterable<{ id: string; isGM: boolean }>;
  modules: Map<string, { flags: { incarnum?: { origin?: string } } }>;
};
declare const foundry: {
  applications: {
    api: {
      ApplicationV2: new (options: object) => Application;
      DialogV2: {
        confirm(options: DialogOptions): Promise<boolean | null>;
        prompt<Value>(
          options: DialogOptions & { ok: { label: string; callback(event: Event, button: HTMLButtonElement): Value } },
        ): Promise<Value | null>;
      };
    };
  };
};

/** Foundry shows chat cards, dialogs and notices as HTML, and players choose the names in them. */
export function escaped(text: string): string {
  return text.replace(/[&<>"'[@]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** The listener's result is dropped, since dnd5e takes `false` as a wish to cancel. */
export function on<Args extends unknown[]>(hook: string, listener: (...args: Args) => unknown): void {
  Hooks.on(hook, (...args) => void listener(...(args as unknown as Args)));
}

export const user = (): typeof game.user => game.user;
export const selectedTokens = (): { actor?: Actor | null }[] => canvas.tokens?.controlled ?? [];
export const schoolName = (key: string): string => CONFIG.DND5E.spellSchools[key]?.label ?? key;
export const installedFrom = (): string => game.modules.get(MODULE_ID)?.flags.incarnum?.origin ?? "";

/** Kept in this browser alone, for this user of this world. A world setting would reach every player. */
export function browserStore<Value>(name: string, initial: Value): { get(): Value; set(value: Value): void } {
  const key = `${MODULE_ID} ${game.world.id} ${game.user.id} ${name}`;
  return {
    get: () => JSON.parse(localStorage.getItem(key) ?? "null") ?? initial,
    set: (value) => localStorage.setItem(key, JSON.stringify(value)),
  };
}

export function notify(level: "info" | "warn", text: string): void {
  ui.notifications[level](escaped(`Incarnum: ${text}`));
}

/** To this user and the GMs, since the result may be one that the table is not to see yet. */
export function whisper(html: string): void {
  const readers = [...game.users].filter(({ id, isGM }) => isGM || id === game.user.id);
  void ChatMessage.create({ content: html, speaker: { alias: "Incarnum" }, whisper: readers.map(({ id }) => id) });
}

export function whisperText(text: string): void {
  whisper(`<p>${escaped(text)}</p>`);
}

/** Null if the dialog was closed with no answer. */
export function confirm(question: string): Promise<boolean | null> {
  const content = `<p>${escaped(question)}</p>`;
  return foundry.applications.api.DialogV2.confirm({ window: { title: "Incarnum" }, content, rejectClose: false });
}

export function prompt(title: string, content: string, label: string): Promise<FormData | null> {
  const callback = (_: Event, button: HTMLButtonElement): FormData => new FormData(button.form ?? undefined);
  return foundry.applications.api.DialogV2.prompt({
    window: { title },
    content,
    rejectClose: false,
    ok: { label, callback },
  });
}

export function frameWindow(title: string, url: string): Application {
  class Frame extends foundry.applications.api.ApplicationV2 {
    async _renderHTML(): Promise<HTMLElement> {
      const frame = Object.assign(document.createElement("iframe"), { src: url, title });
      frame.style.cssText = "flex: 1; width: 100%; height: 100%; border: 0";
      return frame;
    }

    _replaceHTML(frame: HTMLElement, content: HTMLElement): void {
      content.style.padding = "0";
      content.replaceChildren(frame);
    }
  }
  return new Frame({ window: { title, resizable: true }, position: { width: 380, height: 600 } });
}

export function addTokenTools(controls: SceneControls, tools: Tool[]): void {
  for (const { run, ...tool } of tools) {
    if (Array.isArray(controls)) {
      controls.find(({ name }) => name === "token")?.tools.push({ ...tool, button: true, onClick: run });
    } else if (controls.tokens) {
      const order = Object.keys(controls.tokens.tools).length;
      controls.tokens.tools[tool.name] = { ...tool, button: true, order, onChange: run };
    }
  }
}
