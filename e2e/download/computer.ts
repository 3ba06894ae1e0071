import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { LAUNCHERS } from "../../supabase/local/package-root";
import { until } from "../engines/engine";

/** The window that a double-click opens. */
export interface Window {
  output(): string;
  exited: Promise<number | null>;
  /** Waits for the banner, and gives this computer's address and the owner's. */
  ready(): Promise<{ url: string; ownerUrl: string }>;
  /** Ends it as its user would. On Windows, a test can only kill it. */
  close(): Promise<void>;
}

/** A DM's computer: an empty home, with a space and an accent in its path, and no Node. */
export class Computer {
  private readonly root = mkdtempSync(join(tmpdir(), "incarnum-"));
  readonly home = join(this.root, "Zoë à la table");
  readonly wine: boolean;
  private readonly env: NodeJS.ProcessEnv;
  private readonly windows: Window[] = [];

  constructor(readonly os: string) {
    mkdirSync(this.home);
    this.wine = os === "win32" && process.platform !== "win32";
    this.env = { HOST: "127.0.0.1", LANG: "C.UTF-8", HOME: this.home, ...this.system() };
    if (this.wine) execFileSync("winecfg", ["-v", "win10"], { env: this.env, stdio: "ignore" });
  }

  private system(): NodeJS.ProcessEnv {
    const { SystemRoot = "" } = process.env;
    if (process.platform === "win32") {
      return { SystemRoot, PATH: join(SystemRoot, "System32"), LOCALAPPDATA: this.home, TEMP: this.root };
    }
    const programs = join(this.root, "bin");
    mkdirSync(programs);
    for (const name of readdirSync("/usr/bin")) {
      if (!/^(node|npm|npx)/.test(name)) symlinkSync(join("/usr/bin", name), join(programs, name));
    }
    const browser = join(programs, "note-address");
    writeFileSync(browser, '#!/bin/sh\necho "$1" >>"$HOME/opened"\n', { mode: 0o755 });
    // Wine would otherwise offer to download .NET and a browser engine.
    const wine = { WINEPREFIX: join(this.root, "wine"), WINEDLLOVERRIDES: "mscoree,mshtml=", WINEDEBUG: "-all" };
    return { PATH: programs, BROWSER: browser, ...wine };
  }

  /** The addresses that Linux's browser has been asked to open. */
  opened(): string[] {
    return readFileSync(join(this.home, "opened"), "utf8").trim().split("\n");
  }

  /** Gives the folder that holds the launcher. */
  unzip(zip: string, into: string): string {
    const cwd = join(this.home, into);
    mkdirSync(cwd);
    execFileSync("unzip", ["-q", resolve(zip)], { cwd });
    return join(cwd, ...readdirSync(cwd));
  }

  launch(folder: string, ...flags: string[]): Window {
    const launcher = LAUNCHERS[this.os];
    const [program, ...args] = [
      ...(this.wine ? ["wine"] : []),
      ...(this.os === "win32" ? ["cmd", "/c", `.\\${launcher}`] : [join(folder, launcher)]),
      ...(this.os === "linux" ? [] : ["--no-open"]),
      ...flags,
    ];
    // Node under Wine cannot write to a pipe.
    const log = join(this.root, `window-${this.windows.length}.txt`);
    const file = openSync(log, "a");
    const child = spawn(program, args, { cwd: folder, env: this.env, stdio: ["ignore", file, file] });
    const exited = once(child, "exit").then(([status]) => status);
    const output = () => readFileSync(log, "utf8");
    const hasEnded = () => child.exitCode !== null || child.signalCode !== null;
    const window: Window = {
      output,
      exited,
      async ready() {
        await until("the banner", async () => hasEnded() || output().includes("to stop."), 240_000);
        const [ownerUrl, url] = /(http:\S+)\/owner\/\w+/.exec(output()) ?? [];
        if (!ownerUrl) throw new Error("The download did not start.");
        return { url, ownerUrl };
      },
      close: async () => {
        if (hasEnded()) return;
        if (this.wine) execFileSync("wineserver", ["--kill"], { env: this.env });
        else if (this.os === "win32") execFileSync("taskkill", ["/pid", String(child.pid), "/t", "/f"]);
        else child.kill("SIGHUP");
        await exited;
        if (this.wine) execFileSync("wineserver", ["--wait"], { env: this.env });
      },
    };
    this.windows.push(window);
    return window;
  }

  /** What each window has shown, for when a check fails. */
  transcript(): string {
    return this.windows.map((window) => window.output()).join("\n--- The next window ---\n");
  }

  async discard(): Promise<void> {
    for (const window of this.windows) await window.close();
    rmSync(this.root, { recursive: true, force: true, maxRetries: 10 });
  }
}
