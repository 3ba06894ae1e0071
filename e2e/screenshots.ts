// With no argument, takes the README's pictures. Given a folder, takes every screen at every size, to look over.
import { chromium, type Page } from "@playwright/test";
import { startServer } from "../test/support/server";
import { launchOptions } from "./support/browser";
import { PARTIES } from "./support/parties";
import { Room, SIZES } from "./support/table";
import { tour } from "./support/tour";

async function shoot(page: Page, path: string) {
  await page.evaluate(() => document.fonts.ready);
  await page.mouse.move(0, 0);
  await page.screenshot({ path, caret: "hide" });
}

async function forReadme(room: Room) {
  const [table, name] = await PARTIES.normal(room);
  const phone = await table.seat(await room.device(SIZES.phone, { deviceScaleFactor: 1.5 }), name);
  await phone.getByRole("button", { name: "Fireball" }).click();
  await shoot(phone, "docs/images/phone.png");
  await shoot(await table.board(), "docs/images/board.png");
  await table.send({
    type: "vileFoe",
    foes: [{ name: "Wraith", type: "undead", cr: 5 }],
    characterIds: [table.ids.Nyx, table.ids[name]],
  });
  await shoot(await table.dm(), "docs/images/dm.png");
}

async function everything(room: Room, folder: string, only = "") {
  for (const [party, gather] of Object.entries(PARTIES)) {
    const [table, name] = await gather(room);
    for (const [size, viewport] of Object.entries(SIZES)) {
      if (!new RegExp(only).test(`${party}-${size}`)) continue;
      await tour(table, name, await room.device(viewport), (screen, page) =>
        shoot(page, `${folder}/${party}-${size}/${screen}.png`),
      );
      await room.close();
    }
  }
}

const [folder, only] = process.argv.slice(2);
const server = await startServer({ env: { INCARNUM_RATE_LIMIT: "off" } });
const browser = await chromium.launch(launchOptions());
try {
  const room = new Room(browser, server.url);
  await (folder ? everything(room, folder, only) : forReadme(room));
  if (room.faults.length > 0) throw new Error(room.faults.join("\n"));
} finally {
  await browser.close();
  await server.stop();
}
