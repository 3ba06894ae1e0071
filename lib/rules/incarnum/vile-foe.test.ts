import { describe, expect, test } from "vitest";
import { AUTHORS_RULES } from "@/lib/campaign/state";
import { seeded } from "@/test/support/random";
import { solo } from "@/test/support/table";
import { CHALLENGE_RATINGS, formatChallengeRating, parseChallengeRating, parseFoeType } from "./vile-foe";

function wanderer(incarnum = 50) {
  const scene = solo({ incarnum, saves: { wis: 1 } });
  const { table, player, characterId } = scene;
  return {
    ...scene,
    meet: (...foes) => table.roll({ type: "vileFoe", foes: foes.map(([type, cr]) => ({ type, cr })) }, []),
    save: (d20) => table.roll({ type: "answerSave", promptId: table.promptId(characterId) }, [d20], player).events[0],
  };
}

describe("Vile Foe, from 50 Incarnum at +1", () => {
  test.each([
    [["1/4"], 8, 10, 49],
    [[0], 8, 10, 49],
    [[1], 9, 10, 50],
    [[1, 5], 10, 12, 45],
    [[5, 1], 11, 12, 50],
    [[30], 20, 25, 20],
  ])("Undead of CR %j, rolling %i: one save at DC %i leaves %i", (ratings, d20, dc, incarnum) => {
    const { table, meet, save, now } = wanderer();
    meet(...ratings.map((cr) => ["undead", cr]));
    expect(save(d20)).toMatchObject({ ability: "wis", dc });
    expect(now()).toMatchObject({ incarnum, foesMet: ["undead"] });
    expect(table.prompts()).toEqual([]);
  });

  test("each type asks one save a day, whatever comes later", () => {
    const { table, meet, save, now } = wanderer();
    meet(["undead", 1], ["undead", 5]);
    save(11);
    expect(meet(["undead", 21]).events[1]).toMatchObject({ type: "alreadyMet", loss: 21, sight: "dm" });
    expect([table.prompts(), now().incarnum]).toEqual([[], 50]);
    meet(["fiend", 13]);
    expect([save(14).dc, now().incarnum]).toEqual([16, 37]);
    table.send({ type: "newDay" });
    meet(["undead", 21]);
    expect([save(18).dc, now().incarnum]).toEqual([20, 16]);
  });

  test("mixed types go strongest first, and stop at Possession", () => {
    const { table, meet, now } = wanderer(12);
    meet(["undead", 2], ["fiend", 9], ["aberration", 4]);
    const { events } = table.roll({ type: "answerAllSaves" }, [1, 1]);
    expect(events.flatMap(({ dc }) => dc ?? [])).toEqual([14, 12]);
    expect(now()).toMatchObject({ possessed: true, foesMet: ["aberration", "fiend"] });
    expect(table.prompts()).toEqual([]);
  });

  test("a stronger foe that arrives before the roll raises the one save", () => {
    const { table, meet } = wanderer();
    for (const cr of [1, 8, 3]) meet(["undead", cr]);
    expect(table.view().prompts).toMatchObject([{ dc: 14 }]);
  });

  test("a save left from yesterday does not use up today's", () => {
    const { table, meet, save, now } = wanderer();
    meet(["undead", 4]);
    table.send({ type: "newDay" });
    save(1);
    expect(now()).toMatchObject({ incarnum: 46, foesMet: [] });
  });

  test("undoing a withdrawn save brings back no second save for the day", () => {
    const { table, characterId, meet, save } = wanderer();
    meet(["undead", 4]);
    const { version } = table.send({ type: "dismissPrompt", promptId: table.promptId(characterId) });
    meet(["undead", 4]);
    save(20);
    table.send({ type: "undo", version, replay: true });
    expect(table.prompts()).toEqual([]);
  });

  test("the away and the hidden are left out unless named, and owe their save later", () => {
    const { table, characterId, meet, save } = wanderer();
    const [late, unseen] = [table.add(), table.add({ npc: true, hidden: true })];
    const owing = () => table.prompts().map((prompt) => prompt.characterId);
    table.send({ type: "setAway", characterId: late, away: true });
    meet(["undead", 1]);
    expect(owing()).toEqual([characterId]);
    save(20);
    table.send({ type: "vileFoe", foes: [{ type: "undead", cr: 1 }], characterIds: [characterId, late, unseen] });
    expect(owing()).toEqual([late, unseen]);
  });

  test("other creatures ask no save", () => {
    const { table, meet } = wanderer();
    meet(["swarm of Tiny beasts", "½"], ["dragon", 24]);
    expect(table.prompts()).toEqual([]);
  });
});

describe("reading a Challenge Rating", () => {
  test.each(["1/2", "½", "0.5", 0.5, ".5", "0,5", " CR 1 / 2 ", "１／２"])("%j is a half", (typed) => {
    expect(parseChallengeRating(typed)).toBe(0.5);
  });

  test.each([1.5, "1½", "2⅓", "1²", "10/2", "1/3", "0/0", 31, -1, "", "CR", "0x10", "1e1", "five"])(
    "%j is none",
    (typed) => {
      expect(parseChallengeRating(typed)).toBeNull();
    },
  );

  test("every rating reads back from its written form", () => {
    expect(CHALLENGE_RATINGS.map(formatChallengeRating).map(parseChallengeRating)).toEqual(CHALLENGE_RATINGS);
  });

  test("random text is read only as the number that it spells", () => {
    const random = seeded(3);
    const signs = { "½": 0.5, "¼": 0.25, "1/2": 0.5, "1/4": 0.25, "1/8": 0.125 };
    let read = 0;
    for (let run = 0; run < 10_000; run++) {
      const typed = Array.from({ length: random.int(0, 4) }, () => random.pick([..."0112458./ ½¼⅓²-e"])).join("");
      const cr = parseChallengeRating(typed);
      if (cr === null) continue;
      read++;
      expect(CHALLENGE_RATINGS).toContain(cr);
      expect(cr, typed).toBe(signs[typed.replaceAll(" ", "")] ?? Number(typed));
    }
    expect(read).toBeGreaterThan(500);
  });
});

describe("reading a type line", () => {
  test.each([
    ["Medium swarm of Tiny undead", "undead"],
    ["Fiend (demon)", "fiend"],
    ["ABERRATIONS", "aberration"],
    ["Celestial or Fiend", "fiend"],
    ["Swarm (undead)", "undead"],
    ["swarm of Tiny beasts", null],
    ["Humanoid (undead hunter)", null],
    ["fiendish dragon", null],
  ])("%j: %s", (line, type) => {
    expect(parseFoeType(line, AUTHORS_RULES.vileTypes)).toBe(type);
  });

  test("no size, tag, alignment or case changes the type", () => {
    const random = seeded(4);
    const vile = ["aberration", "fiend", "undead"];
    for (let run = 0; run < 2000; run++) {
      const type = random.pick([...vile, "beast", "humanoid", "fey"]);
      const before = random.pick(["", "Large ", "Huge swarm of Tiny ", "\t"]);
      const tag = random.pick(["", " (shapechanger)", " (undead slayer)", " (fiend, titan)", " (", ")"]);
      const line = `${before}${type}${tag}${random.pick(["", ", chaotic evil"])}`;
      expect(parseFoeType(random.chance(0.5) ? line : line.toUpperCase(), AUTHORS_RULES.vileTypes), line).toBe(
        vile.includes(type) ? type : null,
      );
    }
  });
});
