import { expect } from "@playwright/test";
import { test } from "./support/fixtures";
import { cast, dialog, field, holds, latest, question, shows, tab, tap } from "./support/hands";

test("wherever a tap could Possess or discard, its sender is told first", async ({ room }) => {
  const table = await room.table();
  const ana = await table.add({ name: "Ana", incarnum: 12, maxHp: 9, saves: { con: 2 } });
  const bram = await table.add({ name: "Bram", incarnum: 15 });
  const [dm, phone] = [await table.dm(), await table.phone("Ana")];
  async function declines(page, words: string | RegExp) {
    await expect(question(page)).toContainText(words);
    await tap(question(page), "Cancel");
  }

  await test.step("a player's amendment", async () => {
    await cast(phone, 1, 9, 14);
    await holds(phone, 5);
    await tap(latest(phone), "Amend result");
    await tap(dialog(phone), "Level 2");
    await tap(dialog(phone), "Amend");
    await declines(phone, "Ana will be Possessed");
    await phone.keyboard.press("Escape");
    await holds(phone, 5);
  });

  await test.step("the hit points, under a curse", async () => {
    const triggers = [{ name: "The door", when: "droppedToZeroHp", do: [{ lose: "d8" }] }];
    await table.send({ type: "setRules", rules: { triggers } });
    await table.send({ type: "adjustIncarnum", characterIds: [ana], by: 2 });
    await holds(phone, 7);
    await tab(phone, "Powers");
    await field(phone, "Amount").fill("9");
    await tap(phone, "Damage");
    await declines(phone, "Ana: 25% Possession");
  });

  await test.step("a drain on top of a save that is owed", async () => {
    const save = { ability: "con", dc: 30, onSuccess: "none" };
    await table.send({ type: "assault", characterIds: [bram], amount: 14, save });
    await table.send({ type: "setAway", characterId: ana, away: true });
    await expect(dm.getByRole("button", { name: "Roll for Bram" })).toBeVisible();
    await dm.keyboard.press("l");
    await field(dialog(dm), "Amount").fill("14");
    await expect(dialog(dm)).toContainText("Bram will be Possessed");
    await expect(dialog(dm)).not.toContainText("Nobody can reach 0");
    await dm.keyboard.press("Escape");
    await table.send({ type: "answerAllSaves" });
    await shows(dm, "Bram", 1);
  });

  await test.step("a short rest, with a Whisper bonus unspent", async () => {
    const { view } = await table.send({ type: "offerWhisper", characterId: ana });
    await table.send({ type: "acceptWhisper", promptId: view.prompts[0].id, die: "d4", faces: [2] });
    await shows(dm, "Ana", 5);
    await dm.keyboard.press("s");
    await declines(dm, "Ana paid for a Whisper bonus of +2");
  });

  await test.step("A Taste of Darkness, with hit points on paper", async () => {
    await table.send({ type: "editCharacter", characterId: ana, sheet: { maxHp: null } });
    await expect(phone.getByRole("main")).toContainText("On paper");
    await tap(phone, /^Stay at 1 HP/);
    await declines(phone, /dropped to 0 HP\?.*is for dropping to 0 HP/);
    await shows(dm, "Ana", 5);
  });
});
