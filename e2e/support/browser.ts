import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type LaunchOptions } from "@playwright/test";

/** Not localhost, so the browser withholds all that it withholds from a phone on the LAN. */
export const TABLE_HOST = "table.test";

/** The headless shell first: it is the same engine, and far quicker to open a window. */
const ON_PATH = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const ELSEWHERE = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

export const NO_BROWSER = `The browser tests need Chromium or Chrome, and none was found. Do one of these:
  npx playwright install chromium
  apt-get install chromium          (Debian)
  set CHROMIUM to a browser's path`;

export function findBrowser(): string | undefined {
  if (process.env.CHROMIUM) return [process.env.CHROMIUM].find(existsSync);
  return findOnPath(ON_PATH) ?? [...ELSEWHERE, chromium.executablePath()].find(existsSync);
}

export function findOnPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function launchOptions(): LaunchOptions {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error(NO_BROWSER);
  const args = [
    `--host-resolver-rules=MAP ${TABLE_HOST} 127.0.0.1, MAP *.${TABLE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ];
  return { executablePath, args };
}
