import { expect, type Page } from "@playwright/test";
import { button, cast, dialog, field, region, shows, tap } from "./hands";
import { type Room, SIZES } from "./table";

/** Plays docs/first-night.md, and stops wherever it has a picture. */
export async function firstNight(room: Room, look: (name: string, page: Page) => Promise<void>) {
  const dm = await room.device(SIZES.laptop);
  await dm.goto("/");
  await tap(dm, "Open a demo party");
  for (const frame of ["A player’s phone", "The DM’s panel", "The TV"]) {
    await dm.frameLocator(`iframe[title="${frame}"]`).getByText("Live", { exact: true }).waitFor({ state: "attached" });
  }
  await look("demo", dm);
  await tap(dm, "Start my own");
  await field(dm, "Campaign name").fill("Ashfall");
  await tap(dm, "Light the first flame");
  const code = (await field(dm, "Join link").inputValue()).split("/").at(-1);
  await look("gather", dm);

  const campaignId = dm.url().split("/").at(-1);
  for (const [name, incarnum] of Object.entries({ Wren: 34, Brak: 80, Cael: 66, Vex: 92 })) {
    const { token } = await room.api("join", undefined, { code, name });
    await room.api(`campaigns/${campaignId}/commands`, token, { type: "addCharacter", character: { name, incarnum } });
  }
  await tap(dm, "Start the night");
  await tap(dm, "Narrative loss");
  await field(dialog(dm), "Amount").fill("6");
  await field(dialog(dm), "Reason (optional)").fill("Under the water, the bell is still ringing");
  await tap(dialog(dm), "Drain 4 souls");
  await tap(dm, "Open Wren");
  await cast(dialog(dm), 3, 4, "6 5 4");
  await shows(dm, "Wren", 13);
  await tap(dm, "Close");
  await expect(region(dm, "Near Possession")).toContainText("Wren");
  await look("panel", dm);
  await tap(dm, "End the night");
  await expect(button(dm, /^Copy/)).toBeVisible();
  await look("recap", dm);
}
