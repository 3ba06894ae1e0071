// With no argument, takes the pictures in docs/images. Given a folder, takes every screen at every size, to look over.
// A second argument is a pattern for which sets to take, such as "normal-tv" or "moments".
import { chromium, type Page } from "@playwright/test";
import { startServer } from "../test/support/server";
import { launchOptions } from "./support/browser";
import { firstNight } from "./support/first-night";
import { everyMoment, seek } from "./support/moments";
import { PARTIES } from "./support/parties";
import { Room, SIZES, type Table } from "./support/table";
import { tour } from "./support/tour";

async function shoot(page: Page, path: string) {
  await page.evaluate(() => document.fonts.ready);
  await page.mouse.move(0, 0);
  await page.screenshot({ path, caret: "hide" });
}

/** Milliseconds into a moment. */
const FRAMES = {
  banner: [120, 450, 900],
  ordeal: [200, 600, 1100, 2100, 3300, 3700, 4400],
  other: [400, 700, 1200, 2600],
};

async function movingBoard(table: Table, viewport = SIZES.laptop, query = "") {
  const board = await table.room.device(viewport, { reducedMotion: "no-preference" });
  await board.clock.install();
  await board.goto(`/board/${table.keys.boardCode}${query}`);
  await board.locator("main[data-live=true]").waitFor();
  return board;
}

async function frameByFrame(room: Room, folder: string, only = "") {
  const screens = { tv: [SIZES.tv, ""], overlay: [SIZES.tv, "?overlay"], phone: [SIZES.phone, ""] } as const;
  for (const [screen, [viewport, query]] of Object.entries(screens)) {
    if (!new RegExp(only).test(`moments-${screen}`)) continue;
    const [table] = await PARTIES.normal(room);
    const board = await movingBoard(table, viewport, query);
    let count = 10;
    await everyMoment(table, board, async (name, kind) => {
      const prefix = `${folder}/moments-${screen}/${count++}-${name}-${kind}`;
      for (const ms of FRAMES[kind] ?? FRAMES.other) {
        await seek(board, ms);
        await board.screenshot({ path: `${prefix}-${String(ms).padStart(4, "0")}.png`, omitBackground: true });
      }
    });
    await room.close();
  }
}

const SCENE = {
  name: "Under the chapel",
  cues: [
    {
      kind: "assault",
      name: "Life drain",
      amount: "2d6",
      damage: "4d8",
      save: { ability: "con", dc: 14, onSuccess: "half" },
    },
    { kind: "loss", name: "The bell", amount: "1d6", reason: "Under the water, the bell is still ringing" },
    { kind: "whisper", name: "The key", text: "Take it. Nobody is looking." },
  ],
};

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
  await table.send({ type: "saveScene", scene: SCENE });
  await table.send({ type: "openScene", name: SCENE.name });
  await shoot(await table.dm(), "docs/images/dm.png");

  const [second] = await PARTIES.normal(room);
  const board = await movingBoard(second);
  await everyMoment(second, board, async (step, kind) => {
    if (step !== "fall") return;
    // The last die has landed and the flame has yet to answer. In the Possession, the eyes have opened.
    await seek(board, kind === "ordeal" ? 3130 : 2300);
    await shoot(board, `docs/images/${kind}.png`);
  });
}

async function forFirstNight(room: Room) {
  await room.close();
  await firstNight(room, (name, page) => shoot(page, `docs/images/first-night/${name}.png`));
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
const server = await startServer({ env: { INCARNUM_RATE_LIMIT: "off", INCARNUM_OPEN: "1" } });
const browser = await chromium.launch(launchOptions());
try {
  const room = new Room(browser, server.url);
  for (const take of folder ? [everything, frameByFrame] : [forReadme, forFirstNight]) await take(room, folder, only);
  if (room.faults.length > 0) throw new Error(room.faults.join("\n"));
} finally {
  await browser.close();
  await server.stop();
}
