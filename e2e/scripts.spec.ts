import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { test } from "./support/fixtures";
import { field, holds, tap } from "./support/hands";

test("scripts and styles come smaller than plain gzip makes them, and otherwise the same", async ({ server }) => {
  const page = await (await fetch(server.url)).text();
  const paths = [...new Set(page.match(/\/_next\/static\/chunks\/[\w-]+\.(js|css)/g))];
  expect(new Set(paths.map((path) => path.split(".").at(-1)))).toEqual(new Set(["js", "css"]));
  const get = (path: string, coding: string) => fetch(server.url + path, { headers: { "accept-encoding": coding } });
  const kept = ["content-type", "cache-control", "cross-origin-resource-policy", "x-content-type-options"];
  let saved = 0;
  for (const path of paths) {
    const [plain, small] = [await get(path, "identity"), await get(path, "gzip, deflate")];
    expect([plain, small].map(({ headers }) => headers.get("content-encoding"))).toEqual([null, "gzip"]);
    expect(small.headers.get("vary")).toMatch(/accept-encoding/i);
    for (const name of kept) expect(small.headers.get(name), name).toBe(plain.headers.get(name));
    const text = await plain.text();
    expect(await small.text()).toBe(text);
    saved += gzipSync(text).length - Number(small.headers.get("content-length") ?? Number.NaN);
  }
  expect(saved).toBeGreaterThan(0);

  const missing = await get("/_next/static/chunks/of-an-older-build.js", "gzip");
  expect([missing.status, await missing.text()]).toEqual([404, expect.any(String)]);
});

test("on a slow network, no field takes text until the scripts that would keep it have come", async ({ room }) => {
  const { joinCode, campaignId } = (await room.table()).keys;
  const phone = await room.device();
  let deliver = () => {};
  const delivered = new Promise<void>((resolve) => {
    deliver = resolve;
  });
  await phone.route(/\.js$/, (route) => delivered.then(() => route.continue().catch(() => {})));
  for (const path of ["/", "/forecast", `/dm/${campaignId}`, `/join/${joinCode}`]) {
    await phone.goto(path, { waitUntil: "domcontentloaded" });
    await expect(phone.locator("input:disabled").first(), path).toBeAttached();
    await expect(phone.locator(":is(input, select, textarea):enabled"), path).toHaveCount(0);
  }

  const typed = field(phone, "Character name").fill("Wren");
  deliver();
  await typed;
  await field(phone, "CON").fill("14");
  await expect(field(phone, "Character name")).toHaveValue("Wren");
  await tap(phone, "Join");
  await holds(phone, 100);
});
