import { expect, type Page } from "@playwright/test";
import type { Table } from "./table";

export const onStage = (board: Page) => board.locator("[data-moment]");

/** Stops the board's clock, so that a moment stays until `nextMoment`, however slow the machine is. */
export async function holdTime(board: Page) {
  await board.clock.pauseAt(await board.evaluate(() => Date.now() + 1000));
}

/** Runs the clock to the end of the moment on the screen, and gives the milliseconds that took. */
export async function nextMoment(board: Page) {
  const lasts = await onStage(board).evaluate((moment) => moment.style.getPropertyValue("--lasts"));
  const element = await onStage(board).elementHandle();
  await board.clock.runFor(Number.parseFloat(lasts) + 1);
  await expect.poll(() => element.evaluate((moment) => moment.isConnected)).toBe(false);
  return Number.parseFloat(lasts);
}

/** Stops every animation this many milliseconds in. */
export function seek(board: Page, ms: number) {
  return board.evaluate((time) => {
    for (const animation of document.getAnimations()) {
      animation.pause();
      animation.currentTime = time;
    }
  }, ms);
}

/** Plays every kind of moment on the `normal` party, and stops at each for whoever wants to look. */
export async function everyMoment(table: Table, board: Page, look: (name: string, kind: string) => Promise<void>) {
  const { "Isolde Marrow": isolde, "Brother Ansel": ansel, Nyx: nyx, "Tamsin Rook": tamsin } = table.ids;
  const fireball = { type: "cast", characterId: isolde, level: 3, spell: "Fireball" };
  const poem = "The ferryman’s child sleeps\nunder a roof of oars.\nI kept the lamp for her.\nI keep it still.";
  const foes = [
    { name: "The Drowned Abbot", type: "undead", cr: 9 },
    { name: "Ghoul", type: "undead", cr: 1 },
  ];
  const send = (command: object) => () => table.send(command);
  const script: [name: string, act: () => Promise<unknown>, ...kinds: string[]][] = [
    ["cast", send({ ...fireball, faces: [17, 6, 5, 4] }), "banner"],
    ["holy", send({ type: "cast", characterId: ansel, level: 1, spell: "Guiding Bolt" }), "banner"],
    ["foe", send({ type: "vileFoe", foes, reveal: true }), "foes"],
    ["saves", send({ type: "answerAllSaves" }), "banner"],
    [
      "narration",
      async () => {
        await table.send({ type: "correct", characterId: isolde, values: { incarnum: 14 } });
        const reason = "Under the water, the bell is still ringing";
        await table.send({ type: "narrativeLoss", characterIds: [isolde, tamsin], amount: "1d8", reason, faces: [5] });
      },
      "words",
      "banner",
    ],
    ["gamble", () => table.room.api(`campaigns/${table.keys.campaignId}/gamble`, table.keys.token, fireball), "gamble"],
    ["fall", send({ ...fireball, faces: [4, 6, 2, 5] }), "ordeal", "possessed"],
    ["release", send({ type: "release", characterId: isolde, incarnum: 12 }), "released"],
    ["escape", send({ ...fireball, save: { advantage: true }, faces: [7, 20, 6, 3, 4] }), "ordeal"],
    ["mark", send({ type: "markCorruption", characterId: nyx, marks: 3 }), "mutation"],
    ["poem", send({ type: "readAloud", characterId: nyx, text: poem }), "words"],
    ["void", send({ type: "markCorruption", characterId: nyx, marks: 9 }), "joinedTheVoid"],
    ["death", send({ type: "setExhaustion", characterIds: [tamsin], level: 5 }), "died"],
    ["day", send({ type: "newDay" }), "dawn"],
  ];
  await holdTime(board);
  for (const [name, act, ...kinds] of script) {
    await act();
    for (const kind of kinds) {
      await expect(onStage(board), name).toHaveAttribute("data-moment", kind);
      await look(name, kind);
      if (kind !== "gamble") await nextMoment(board);
    }
  }
}
