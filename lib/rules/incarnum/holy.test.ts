import { describe, expect, test } from "vitest";
import { AUTHORS_RULES } from "@/lib/campaign/state";
import { srdSpells } from "@/lib/srd/spells";
import { solo } from "@/test/support/table";
import { holyReason } from "./holy";

describe("what is Holy", () => {
  test.each([
    ...["Guiding Bolt", " guiding  BOLT", "Flame Strike", "Guardian of Faith"].map((name) => [name, "radiant"]),
    ...["Faithful Hound", "Aldric's Faithful Hound", "holy-fire", "Divine's Wrath", "The Divine’s Wrath"].map(
      (name) => [name, "name"],
    ),
    ...["Un-Holy", "Non-Divine", "HOLY_WATER", "Holy2", "✝️Holy Light"].map((name) => [name, "name"]),
    ...["Unholy Blight", "Melancholy", "Unfaithful", "Divinity", "Divination", "Shield of Faith"].map((name) => [
      name,
      null,
    ]),
    ...["Bless", "Hallow", "Cure Wounds", "Prismatic Spray", "Prismatic Wall", "Moon Lance"].map((name) => [
      name,
      null,
    ]),
  ])("casting %j: %s", (spell, holy) => {
    const { table, characterId, now } = solo();
    const { events } = table.roll({ type: "cast", characterId, level: 5, spell }, holy ? [] : [1, 1, 1, 1]);
    expect([events[0].holy, now().incarnum]).toEqual([holy, holy ? 100 : 97]);
  });

  const IN_BOTH = [
    ...["Divine Favor", "Guiding Bolt", "Moonbeam", "Faithful Hound", "Guardian of Faith"],
    ...["Flame Strike", "Sunbeam", "Divine Word", "Holy Aura", "Sunburst"],
  ];

  test.each([
    ["2014", ["Branding Smite"]],
    ["2024", ["Divine Smite", "Shining Smite", "Conjure Celestial"]],
  ])("of the whole %s list, only these are", (edition, own) => {
    const holy = (radiant) =>
      new Set(
        srdSpells(edition).flatMap((spell) =>
          spell.level > 0 && holyReason(spell, { ...AUTHORS_RULES, edition }, radiant) ? spell.name : [],
        ),
      );
    expect(holy(false)).toEqual(new Set([...IN_BOTH, ...own]));
    expect(holy(true)).toEqual(new Set([...IN_BOTH, ...own, "Spirit Guardians", "Forbiddance"]));
  });
});

describe("who decides", () => {
  test.each([
    [{ name: "Silver Tide", school: "Moon" }, "moon"],
    [{ name: "Silver Tide", school: "School of the Moon" }, "moon"],
    [{ name: "Silver Tide", school: "Circle of the Moon" }, null],
    [{ name: "Silver Tide", radiant: "always" }, "radiant"],
    [{ name: "Fireball", holy: true }, "ruling"],
    [{ name: "Holy Fireball", holy: false }, null],
  ])("the DM lists %j: %s", (listed, holy) => {
    const { table, characterId } = solo();
    table.send({ type: "saveSpells", spells: [{ ...listed, level: 2 }] });
    const cast = { type: "cast", characterId, level: 2, spell: listed.name.toLowerCase() };
    expect(table.roll(cast, holy ? [] : [1, 1, 1, 1]).events[0]).toMatchObject({ holy, unlisted: false });
  });

  test("a player's own Holy spell is flagged, and a player cannot make an SRD spell radiant", () => {
    const favourites = ["Dawn Spear", "Fireball"].map((name) => ({ name, level: 3, radiant: "always" }));
    const { table, characterId } = solo({ favourites });
    const cast = (spell) => table.send({ type: "cast", characterId, level: 3, spell, radiant: true }).events[0];
    expect(cast("Dawn Spear")).toMatchObject({ holy: "radiant", unlisted: true });
    expect(cast("Fireball")).toMatchObject({ holy: null, unlisted: false });
  });

  test.each([
    ["2024", "divine smite", { spell: "Divine Smite", unlisted: false }],
    ["2014", "divine smite", { spell: "divine smite", unlisted: true }],
    ["2014", "feeblemind", { spell: "Feeblemind" }],
    ["2024", "feeblemind", { spell: "feeblemind" }],
  ])("in %s, only that edition's SRD spells %j or vouches for it", (edition, spell, told) => {
    const { table, characterId } = solo({}, { edition });
    expect(table.send({ type: "cast", characterId, level: 8, spell }).events[0]).toMatchObject(told);
  });

  test("Spirit Guardians is radiant until the caster says otherwise, and the answer is kept", () => {
    const { table, characterId, now } = solo({ incarnum: 50, saves: { con: 2 } });
    const cast = { type: "cast", characterId, level: 3, spell: "Spirit Guardians" };
    const after = (command, dice) => table.roll(command, dice) && now().incarnum;
    expect(after(cast, [])).toBe(50);
    expect(after({ ...cast, radiant: false }, [5, 4, 4, 4])).toBe(38);
    expect(after({ ...cast, spell: "spirit guardians" }, [5, 1, 1, 1])).toBe(35);
    expect(after({ ...cast, radiant: true }, [])).toBe(35);
    expect(now().radiantAnswers).toHaveLength(1);
  });
});
