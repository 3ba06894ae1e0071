import { expect } from "@playwright/test";
import { test } from "./support/fixtures";
import { field, move, shows, tab, tap } from "./support/hands";
import { live } from "./support/table";

const MAREN = {
  name: "Maren",
  classes: [{ name: "Paladin", level: 5 }],
  abilities: { con: 8 },
  hitDice: { d10: 5 },
  maxHp: 38,
  incarnum: 61,
};

const VILLAIN = { name: "Secret Villain", type: "npc", system: { abilities: { con: { value: 14 } } } };

test("a character stays current through an edit, an import and a level for the party", async ({ room }) => {
  const table = await room.table();
  const characterId = await table.add(MAREN);
  const [dm, phone] = [await table.dm(), await table.phone("Maren")];
  const named = async (name) => (await table.get()).view.characters.find((character) => character.name === name);

  await test.step("an edit survives a reload, and leaves what the DM changed meanwhile", async () => {
    const openSheet = async () => {
      await tab(phone, "More");
      await phone.getByText("Edit the sheet").click();
    };
    await openSheet();
    await tap(phone, "Level up Paladin");
    await expect(phone.getByRole("list", { name: "What changes" })).toContainText("Maximum HP 38 → 43");
    await table.send({ type: "editCharacter", characterId, sheet: { abilities: { con: 16 }, maxHp: 50 } });
    await phone.reload();
    await live(phone);
    await openSheet();
    await tap(phone, "Keep changes");
    await expect
      .poll(() => named("Maren"))
      .toMatchObject({ classes: [{ level: 6 }], abilities: { con: 16 }, saves: { con: 3 }, maxHp: 50 });

    await field(phone, "Character name").fill("  ");
    await expect(field(phone, "Character name")).toHaveValue("");
    await tap(phone, "Discard changes");
  });

  await test.step("an import updates her and adds another, in one entry", async () => {
    const { version } = await table.get();
    await move(dm, "Add character", async (window) => {
      await field(window, "Character name").fill("maren");
      await expect(window).toContainText("Maren is already in the party");
      await tab(window, "Import");
      await field(window, "Or paste it here").fill("https://www.dndbeyond.com/characters/4512");
      await expect(window.getByRole("link", { name: "Open the character’s file" })).toHaveAttribute("href", /4512$/);
      await field(window, "Or paste it here").fill(
        "Name\tClass\tHP\tIncarnum\tSpells\nMaren\tPaladin 7\t59\t100\tMoon Lance\nOdo\tBard 3\t\t70\t",
      );
      await tap(window, "Preview");
      await expect(window.getByRole("list", { name: "What changes" })).toContainText("Paladin 6 → Paladin 7");
      await field(window, "Level of Moon Lance").selectOption("2");
      await tap(window, "Add 1 character and update Maren");
    });
    await shows(dm, "Odo", 70);
    expect((await table.get()).version).toBe(version + 1);
    expect(await named("Maren")).toMatchObject({
      incarnum: 61,
      maxHp: 59,
      favourites: [{ name: "Moon Lance", level: 2 }],
    });
  });

  await test.step("an imported NPC is never seen by a player", async () => {
    await move(dm, "Add character", async (window) => {
      await tab(window, "Import");
      await field(window, "Or paste it here").fill(JSON.stringify(VILLAIN));
      await tap(window, "Preview");
      await expect(window.getByRole("checkbox", { name: "Hidden from the players" })).toBeChecked();
      await tap(window, "Add 1 character");
    });
    expect(await named("Secret Villain")).toMatchObject({ npc: true, hidden: true });
    for (const path of ["", "/log"]) {
      expect(JSON.stringify(await table.get(path, table.tokens.Maren))).not.toContain("Villain");
    }
  });

  await test.step("the DM levels the party in one entry", async () => {
    const { version } = await table.get();
    await move(dm, "Level the party", async (window) => {
      await expect(field(window, "HP, from 59, for Maren")).toHaveValue("68");
      await field(window, "HP, from 59, for Maren").fill("71");
      await tap(window, "Level 2 characters");
    });
    expect((await table.get()).version).toBe(version + 1);
    expect(await named("Maren")).toMatchObject({ classes: [{ level: 8 }], maxHp: 71, hitDice: { d10: { max: 8 } } });
    expect(await named("Odo")).toMatchObject({ classes: [{ level: 4 }], maxHp: null });
  });
});
