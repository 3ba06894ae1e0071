import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { imageSize } from "image-size";
import { test } from "./support/fixtures";
import { card, dialog, field, question, region, tab, tap } from "./support/hands";
import { onStage } from "./support/moments";

/** A noisy 12-megapixel JPEG, stored on its side as phones do. Held upright, its top half is red and the rest blue. */
async function phonePhoto(page: Page): Promise<Buffer> {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 4000, height: 3000 });
    const pen = canvas.getContext("2d");
    const pixels = pen.createImageData(4000, 3000);
    for (let index = 0; index < 12e6; index++) {
      const grain = ((index * index) % 251) / 4;
      pixels.data[4 * index + (index % 4000 < 2000 ? 0 : 2)] = 190 + grain;
      pixels.data[4 * index + 1] = grain;
      pixels.data[4 * index + 3] = 255;
    }
    pen.putImageData(pixels, 0, 0);
    return canvas.toDataURL("image/jpeg", 0.8);
  });
  const jpeg = Buffer.from(url.split(",")[1], "base64");
  // One Exif field: orientation 6, a quarter turn clockwise.
  const exif = Buffer.from("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000", "hex");
  return Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]);
}

test("a phone's photo is cropped, made small and shown upright on the board", async ({ room }) => {
  const table = await room.table();
  await table.add({ name: "Wren" });
  const [phone, board] = [await table.phone("Wren"), await table.board()];
  await tab(phone, "More");
  await tap(phone, "Add a portrait");
  const choose = (name: string, mimeType: string, buffer: Buffer) =>
    field(phone, "Choose a photo or a picture").setInputFiles({ name, mimeType, buffer });
  for (const [name, mimeType, cause] of [
    ["sheet.pdf", "application/pdf", "is not a picture"],
    ["IMG_1.HEIC", "", "is a HEIC photo"],
    ["cut.png", "image/png", "is damaged"],
  ]) {
    await choose(name, mimeType, Buffer.from("no picture"));
    await expect(dialog(phone).getByRole("alert")).toContainText(`“${name}” ${cause}`);
  }

  const photo = await phonePhoto(phone);
  expect(photo.length).toBeGreaterThan(2e6);
  await choose("IMG_2.jpg", "image/jpeg", photo);
  await expect(dialog(phone).getByRole("application")).toBeVisible();
  await tap(phone, "Use this picture");
  await expect(dialog(phone)).toHaveCount(0);

  const shown = await card(board, "Wren")
    .locator("img")
    .evaluate(async (image: HTMLImageElement) => {
      await image.decode();
      const pen = new OffscreenCanvas(500, 600).getContext("2d");
      pen.drawImage(image, 0, 0);
      const colour = (x: number, y: number) => (pen.getImageData(x, y, 1, 1).data[0] > 128 ? "red" : "blue");
      const { size } = await (await fetch(image.src)).blob();
      return { size, corners: [colour(20, 20), colour(480, 20), colour(20, 580), colour(480, 580)] };
    });
  expect(shown.corners).toEqual(["red", "red", "blue", "blue"]);
  expect(shown.size).toBeLessThanOrEqual(64 * 1024);

  await tap(phone, "Change the portrait");
  await tap(phone, "Remove the portrait");
  await expect(card(board, "Wren").locator("img")).toHaveCount(0);
});

test("a night ended while frozen, then thawed, edited, saved as a picture and retold", async ({ room }) => {
  const table = await room.table();
  const wren = await table.add({ name: "Wren", incarnum: 9 });
  await table.add({ name: "Spy", npc: true, hidden: true });
  await table.send({ type: "startNight" });
  await table.send({ type: "setStage", frozen: true });
  await table.send({ type: "cast", characterId: wren, level: 3, spell: "Fireball", faces: [2, 6, 2, 5] });
  await table.send({ type: "endNight" });
  const [dm, board] = [await table.dm(), await table.board()];
  await dm.goto(`/dm/${table.keys.campaignId}/chronicle`);
  const recap = region(dm, "Recap");
  const text = recap.getByRole("textbox");
  await expect(text).toHaveValue("The Long Dark: game night 1\nThere is nothing to tell yet.");
  await expect(recap.getByRole("alert")).toContainText("The board is frozen");

  await table.send({ type: "setStage", frozen: false });
  await tap(dm, "Bring up to date");
  const beat = "Wren cast Fireball with 9 left, and was Possessed.";
  await expect(text).toHaveValue(new RegExp(`^The Long Dark: game night 1\n${beat}\n\n• Wren: 9 to 0`));
  await expect(recap.getByRole("alert")).toHaveCount(0);

  await text.fill("Poor Wren.");
  await dm.reload();
  await expect(text).toHaveValue("Poor Wren.");
  await field(dm, "Of").selectOption("");
  await expect(text).toHaveValue(/^The Long Dark: the story so far\n/);

  await expect(recap.getByRole("img")).toHaveAccessibleName("Chart: Wren, 9 to 0");
  const [saved] = await Promise.all([dm.waitForEvent("download"), tap(dm, "Save the chart as a picture")]);
  expect(imageSize(await readFile(await saved.path()))).toMatchObject({ type: "png", width: 1600, height: 900 });

  const vex = await table.add({ name: "Vex", incarnum: 12 });
  await table.send({ type: "setTag", characterId: vex, text: "Traitor", on: true, secret: true });
  await table.send({ type: "setStage", holdReveals: true });
  await table.send({ type: "narrativeLoss", characterIds: [vex], amount: 12 });
  await expect(dm.getByRole("article", { name: "Vex" })).toContainText(/Possessed.*Traitor/);
  await dm.evaluate(() => Object.assign(window, { print: () => document.body.setAttribute("data-printed", "") }));
  await tap(dm, "Print");
  await expect(dm.locator("body")).toHaveAttribute("data-printed");
  await dm.emulateMedia({ media: "print" });
  await expect(dm.getByRole("article")).toHaveText([/Wren/, /Vex.*12/]);
  await expect(dm.getByRole("article", { name: "Vex" })).not.toContainText(/Possessed|Traitor|Lost to/);
  await dm.emulateMedia({ media: "screen" });
  await field(dm, "Print the hidden characters too").check();
  await dm.emulateMedia({ media: "print" });
  await expect(dm.getByRole("article")).toHaveText([/Wren/, /Spy/, /Vex/]);
  await dm.emulateMedia({ media: "screen" });

  await table.seat(dm);
  await tap(dm, "Start the night");
  await tap(dm, "Show “Previously…” on the board");
  await expect(onStage(board)).toHaveText(`Previously…${beat}`);

  await dm.goto(`/dm/${table.keys.campaignId}/chronicle`);
  await field(dm, "Of").selectOption({ index: 1 });
  await tap(recap, "Drop my edits");
  await expect(text).toHaveValue(/Possessed/);
  await tap(region(dm, "The log").getByRole("listitem").filter({ hasText: "Cast Fireball at" }), "Undo");
  await tap(question(dm), "Undo");
  await expect(text).toHaveValue("The Long Dark: game night 1\nThere is nothing to tell yet.");
});
