import { expect, type Page, type Route } from "@playwright/test";
import { test } from "./support/fixtures";
import { card, field, question, shows, tap } from "./support/hands";
import { everyMoment, holdTime, nextMoment, onStage } from "./support/moments";
import { PARTIES } from "./support/parties";
import { live, type Room, SIZES, type Table } from "./support/table";

const BOTH = { systems: ["incarnum", "corruption"] };
const fireball = (characterId: string, faces?: number[]) => ({
  type: "cast",
  characterId,
  level: 3,
  spell: "Fireball",
  faces,
});

/** A board that moves, on a clock that the test can stop. It notes all that it is ever sent, and all that it stages. */
async function watchedBoard(table: Table, options: object = { reducedMotion: "no-preference" }) {
  const board = await table.room.device(SIZES.laptop, options);
  const heard: string[] = [];
  board.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => heard.push(String(payload))));
  await board.clock.install();
  await board.addInitScript(() => {
    const seen = { moments: [] as string[] };
    Object.assign(window, { seen });
    new MutationObserver((changes) => {
      for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
        if (node instanceof HTMLElement && node.dataset.moment) seen.moments.push(node.outerHTML);
      }
    }).observe(document, { childList: true, subtree: true });
  });
  await board.goto(`/board/${table.keys.boardCode}`);
  await live(board);
  return { board, heard, staged: () => board.evaluate<string[]>("seen.moments") };
}

test("every moment plays, on screen and whole, and moves nothing but transform and opacity", async ({ room }) => {
  const [table] = await PARTIES.normal(room);
  const { board, staged } = await watchedBoard(table);
  expect(await staged()).toEqual([]);
  const moved = new Set<string>();
  await everyMoment(table, board, async (name) => {
    const properties = await board.evaluate(() =>
      document.getAnimations().flatMap(({ effect }) => (effect as KeyframeEffect).getKeyframes().flatMap(Object.keys)),
    );
    for (const property of properties) moved.add(property);
    for (const viewport of [SIZES.phone, SIZES.laptop]) {
      await board.setViewportSize(viewport);
      await expect(board.locator(".moment > *, .banner"), name).toBeInViewport({ ratio: 0.95 });
    }
  });
  for (const timing of ["offset", "computedOffset", "easing", "composite"]) moved.delete(timing);
  // `scale` and `translate` are transforms under their own names.
  expect([...moved].filter((property) => !["scale", "translate"].includes(property)).sort()).toEqual([
    "opacity",
    "transform",
  ]);

  await board.clock.resume();
  await board.reload();
  await live(board);
  expect(await staged()).toEqual([]);
});

/** What a page draws in the frame that follows its next click, or the next change of its number. */
const frameAfter = (page: Page, cue: "click" | "number") =>
  page.evaluateHandle((cue) => {
    const frame = new Promise((resolve) => {
      // A ResizeObserver first reports within the next frame, just before that is painted.
      const look = () => new ResizeObserver(resolve).observe(document.body);
      if (cue === "click") return addEventListener("click", look, { capture: true });
      const number = document.querySelector("[data-incarnum]") as Element;
      new MutationObserver(look).observe(number, { characterData: true, childList: true, subtree: true });
    });
    return {
      drawn: frame.then(() => {
        const found = document.querySelectorAll<HTMLElement>(".thrown, .banner, .drift");
        return [...found].map(({ dataset, classList }) => dataset.state ?? classList[0]);
      }),
      lasts: frame.then(() => document.querySelector<HTMLElement>(".banner")?.style.getPropertyValue("--lasts")),
    };
  }, cue);

test("dice roll in the frame after the tap, and each screen paints the new number before the show", async ({
  room,
}) => {
  const table = await room.table();
  await table.add({ name: "Isolde", favourites: [{ name: "Fireball", level: 3 }] });
  const [phone, board] = [await table.phone("Isolde"), await table.board()];
  await phone.emulateMedia({ reducedMotion: "no-preference" });
  const rolling = Array(4).fill("rolling");

  await tap(phone, "Fireball");
  const frames = [
    await frameAfter(phone, "click"),
    await frameAfter(phone, "number"),
    await frameAfter(board, "number"),
  ];
  const [tapped, onPhone, onBoard] = frames.map((frame) => frame.evaluate(({ drawn }) => drawn));
  const action = await new Promise<Route>((resolve) =>
    phone.route(/\/play\/[^/]+$/, resolve, { times: 1 }).then(() => tap(phone, "Roll")),
  );
  expect(await tapped).toEqual(rolling);
  const spun = await phone.locator(".thrown > *").evaluateAll((dice) => dice.map((die) => die.getAnimations().length));
  expect(spun).toEqual([1, 1, 1, 1]);

  await action.continue();
  expect([await onPhone, await onBoard]).toEqual([rolling, []]);
  await expect(phone.locator(".thrown[data-state=landing]")).toHaveCount(4);
  await expect(board.getByRole("list", { name: "Last events" })).toContainText("Fireball");
});

test("a banner is cut short for the next one only once the new number is painted", async ({ room }) => {
  const table = await room.table();
  const isolde = await table.add({ name: "Isolde" });
  const { board } = await watchedBoard(table);
  await holdTime(board);
  await table.send(fireball(isolde, [2, 1, 1, 1]));
  await expect(onStage(board)).toHaveCSS("--lasts", "1250ms");

  const frame = await frameAfter(board, "number");
  await table.send(fireball(isolde, [3, 4, 5, 6]));
  expect(await frame.evaluate(({ lasts }) => lasts)).toBe("1250ms");
  await expect(onStage(board)).toHaveCSS("--lasts", "800ms");
});

/** Where each face that can be seen lies, in pixels from its die's corner, as the browser works it out. */
const facesOn = (phone: Page) =>
  phone.locator(".facet").evaluateAll((facets) =>
    facets.flatMap((facet) => {
      const turn = (element: Element) => new DOMMatrix(getComputedStyle(element).transform);
      const solid = facet.parentElement as Element;
      if (turn(solid).multiply(turn(facet)).m33 <= 0) return [];
      const [face, die] = [facet, solid.parentElement as Element].map((part) => part.getBoundingClientRect());
      return [[face.left - die.left, face.top - die.top, face.width, face.height]];
    }),
  );

test("dice that are already at rest are drawn flat, just as they would have landed", async ({ room }) => {
  const table = await room.table();
  const isolde = await table.add({ name: "Isolde" });
  const phone = await table.phone("Isolde");
  const { board } = await watchedBoard(table);
  await holdTime(board);
  await table.send(fireball(isolde, [2, 1, 1, 1]));
  await table.send(fireball(isolde, [3, 4, 5, 6]));
  await expect(onStage(board).locator(".facet")).toHaveCount(20 + 3 * 6);
  await nextMoment(board);
  await expect(onStage(board).locator(".facet")).toHaveCount(10 + 3 * 3);

  await expect(phone.locator(".thrown[data-state=landing]").first()).toHaveAttribute("data-face", "3");
  const landed = await facesOn(phone);
  await phone.reload();
  await expect(phone.locator(".facet")).toHaveCount(10 + 3 * 3);
  expect(await facesOn(phone)).toEqual(landed.map((face) => face.map((pixels) => expect.closeTo(pixels, 0))));
});

test("a gamble goes from the phone's warning to the board, and ends as the player decides", async ({ room }) => {
  const table = await room.table();
  const favourites = [{ name: "Fireball", level: 3 }];
  await table.add({ name: "Isolde", incarnum: 9, abilities: { con: 14 }, favourites });
  const { board } = await watchedBoard(table, {});
  const phone = await table.phone("Isolde");
  const { version } = await table.get();
  await holdTime(board);

  await tap(phone, "Fireball");
  await tap(phone, "Roll");
  await expect(board.getByRole("log")).toHaveText("Isolde reaches for Fireball. 9 left. Needs 11.");
  await expect(onStage(board)).toContainText(/Needs 11.*%chance of Possession/);
  await tap(question(phone), "Cancel");
  await expect(onStage(board)).toHaveCount(0);

  await tap(phone, "Roll");
  await expect(onStage(board)).toHaveAttribute("data-moment", "gamble");
  await board.clock.runFor(45_000);
  await expect(onStage(board)).toHaveCount(0);
  expect((await table.get()).version).toBe(version);

  for (const secret of ["frozen", "holdReveals"]) {
    await tap(question(phone), "Cancel");
    await tap(phone, "Roll");
    await expect(onStage(board)).toHaveAttribute("data-moment", "gamble");
    await table.send({ type: "setStage", [secret]: true });
    await expect(onStage(board)).toHaveCount(0);
    await table.send({ type: "setStage", [secret]: false });
  }

  await tap(question(phone), "Cast anyway");
  await expect(onStage(board)).toHaveAttribute("data-moment", "ordeal");
  const { events } = (await table.get("/log")).entries.at(-1);
  const faces = [events[1].kept, ...events[2].rolled.rolls[0].faces];
  const shown = await onStage(board)
    .locator("[data-face]")
    .evaluateAll((dice) => dice.map((die) => Number(die.dataset.face)));
  expect(shown).toEqual(faces);
  // With reduced motion it is all there at once, and still.
  await expect(onStage(board).locator(".verdict")).toHaveCSS("opacity", "1");
  const [, first, second, third] = faces;
  const counted = [first, first + second, first + second + third].map(String);
  await expect(onStage(board).locator(".cue-during")).toHaveText(counted);
  await expect(onStage(board).getByText("Needs 11")).toHaveCSS("opacity", "0");
  expect(await board.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("staging shows nothing that the board may not know", async ({ room }) => {
  const table = await room.table(BOTH);
  const wren = await table.add({ name: "Wren", incarnum: 9 });
  const vex = await table.add({ name: "Vex", incarnum: 17 });
  const spy = await table.add({ name: "Canary", npc: true, hidden: true, incarnum: 9 });
  const { board, heard, staged } = await watchedBoard(table, {});
  const weigh = (id: string) => room.api(`campaigns/${table.keys.campaignId}/gamble`, table.keys.token, fireball(id));
  await holdTime(board);
  /** Whatever was sent before a public line has reached the board once that line is on it. */
  async function expectNothingStaged(marker: string) {
    await table.send({ type: "narrate", text: marker });
    await expect(onStage(board)).toContainText(marker);
    await nextMoment(board);
    await expect(onStage(board)).toHaveCount(0);
  }

  await weigh(spy);
  await table.send(fireball(spy, [2, 6, 6, 6]));
  await table.send({ type: "vileFoe", foes: [{ name: "Canary", type: "fiend", cr: 1 }], characterIds: [vex] });
  await expect(card(board, "Vex")).toContainText("Still rolling");
  await expectNothingStaged("Hidden");

  await table.send({ type: "setStage", frozen: true });
  await weigh(vex);
  await table.send({ type: "markCorruption", characterId: vex, marks: 2 });
  await table.send({ type: "readAloud", characterId: spy, text: "Canary" });
  await expectNothingStaged("Frozen");
  await table.send({ type: "setStage", frozen: false, holdReveals: true });
  await expectNothingStaged("Thawed");

  await weigh(wren);
  await table.send(fireball(wren, [2, 6, 6, 6]));
  await expectNothingStaged("Held");
  await shows(board, "Wren", 9);
  await table.send({ type: "reveal", characterId: wren });
  await expect(onStage(board)).toContainText("WrenPossessed");
  await nextMoment(board);
  await expect(board.getByRole("list", { name: "Last events" })).toContainText("Possessed");
  await expectNothingStaged("Revealed");

  await table.send({ type: "setStage", holdReveals: false });
  await table.send({ type: "changeSettings", settings: { bandsOnly: true } });
  await weigh(vex);
  await table.send(fireball(vex, [2, 6, 2, 5]));
  await expect(onStage(board)).toHaveText(/^VexFireballEmber$/);

  const everything = await staged();
  expect(everything.join()).not.toMatch(/data-face|Canary/);
  expect(heard.join()).not.toMatch(/Canary|gamble/);
});

test("a burst of 30 leaves the cards level at once, and the stage empty within five seconds", async ({ room }) => {
  const table = await room.table();
  const [wren, brak] = [await table.add({ name: "Wren" }), await table.add({ name: "Brak", incarnum: 3 })];
  const { board, staged } = await watchedBoard(table);
  await holdTime(board);
  for (let entry = 0; entry < 30; entry++) await table.send(fireball(entry === 4 ? brak : wren, [2, 1, 1, 1]));
  await shows(board, "Wren", 13);
  await shows(board, "Brak", 0);

  let waited = 0;
  while (await onStage(board).count()) {
    expect(await onStage(board).evaluate((moment) => moment.getAnimations({ subtree: true }).length)).toBe(0);
    waited += await nextMoment(board);
  }
  expect(waited).toBeLessThanOrEqual(5000);
  expect((await staged()).join()).toContain('data-moment="possessed"');

  await table.send({ type: "setStage", staging: "brief" });
  await table.send({ type: "release", characterId: brak, incarnum: 20 });
  await expect(board.locator(".banner")).toHaveText("Brak is released.");
  await table.send({ type: "setStage", staging: "off" });
  await table.send(fireball(brak, [2, 1, 1, 1]));
  await expect(board.getByRole("log")).toContainText("Brak: Fireball, failed, loses 3 and has 17.");
  await expect(onStage(board)).toHaveCount(0);
});

test("a board is silent until its own screen asks for sound", async ({ room }) => {
  const table = await room.table();
  const wren = await table.add({ name: "Wren" });
  const board = await table.board();
  await board.evaluate(() => {
    const { start } = AudioScheduledSourceNode.prototype;
    Object.assign(window, { sounds: 0 });
    AudioScheduledSourceNode.prototype.start = function (when) {
      window.sounds++;
      start.call(this, when);
    };
  });
  await table.send(fireball(wren, [2, 1, 1, 1]));
  await shows(board, "Wren", 97);
  await expect(onStage(board)).toHaveCount(0);
  expect(await board.evaluate("sounds")).toBe(0);
  await tap(board, "Sound");
  await table.send(fireball(wren, [2, 1, 1, 1]));
  await expect.poll(() => board.evaluate("sounds")).toBeGreaterThan(0);
});

/** Whatever on a card overlaps something else that must be read, leaves its card or the screen, or is too small. */
function faultsOfLayout(board: Page, smallest: number) {
  return board.evaluate(async (least) => {
    await document.fonts.ready;
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    const parts =
      "[data-incarnum], .soul-name, .soul-band, .die, .road, .flame, .fitted > div > *, .fitted > b, .invitation";
    const shown = [...document.querySelectorAll(parts)].filter((part) =>
      part.checkVisibility({ visibilityProperty: true }),
    );
    const name = (part: Element) => part.textContent || part.getAttribute("class");
    // A line of type is taller than its letters.
    const box = (part: Element) => {
      const { left, right, top, bottom, height } = part.getBoundingClientRect();
      const slack = part.matches("[data-incarnum]") ? height / 4 : 1;
      return { left: left + 1, right: right - 1, top: top + slack, bottom: bottom - slack };
    };
    return shown.flatMap((part, index) => {
      const a = box(part);
      const frame = part.closest(".soul")?.getBoundingClientRect() ?? a;
      const outside = a.right > Math.min(frame.right, innerWidth) || a.bottom > Math.min(frame.bottom, innerHeight);
      const covered = shown.slice(index + 1).filter((other) => {
        const b = box(other);
        return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      });
      const small = part.textContent && Number.parseFloat(getComputedStyle(part).fontSize) < least;
      return [
        ...(outside ? [`${name(part)} is cut off`] : []),
        ...(small ? [`${name(part)} is too small`] : []),
        ...covered.map((other) => `${name(part)} meets ${name(other)}`),
      ];
    });
  }, smallest);
}

async function crowd(room: Room) {
  const table = await room.table(BOTH);
  await table.send({ type: "setStage", staging: "off", showJoin: true });
  const grow = async (size: number) => {
    for (let index = Object.keys(table.ids).length; index < size; index++) {
      await table.add({ name: `Seraphina Valdemar the ${index + 1}th`, maxHp: 112, npc: true });
    }
  };
  await grow(1);
  const [first] = Object.values(table.ids);
  for (let tag = 0; tag < 12; tag++)
    await table.send({ type: "setTag", characterId: first, text: `Counts every door ${tag}`, on: true });
  return { table, grow, first };
}

test("1 to 12 cards fit a TV either way up, and an overlay", async ({ room }) => {
  const { table, grow, first } = await crowd(room);
  const board = await table.board(SIZES.tv);
  for (const size of [1, 3, 5, 8, 12]) {
    await grow(size);
    await expect(board.locator(".soul")).toHaveCount(size);
    for (const viewport of [{ width: 1080, height: 1920 }, SIZES.tv]) {
      await board.setViewportSize(viewport);
      expect(await faultsOfLayout(board, 14), `${size} cards, ${viewport.width} wide`).toEqual([]);
    }
    await expect(board.locator(".soul").first()).toContainText(/\+\d+ more/);
  }

  await table.send({ type: "narrativeLoss", characterIds: [first], amount: 100 });
  await table.send({ type: "vileFoe", foes: [{ name: "Lich", type: "undead", cr: 21 }], reveal: true });
  await expect(board.locator("header")).toContainText("Lich");
  await table.send({ type: "defeatFoes" });
  await expect(board.locator("header")).not.toContainText("Lich");
  for (const bandsOnly of [false, true]) {
    await table.send({ type: "changeSettings", settings: { bandsOnly } });
    await board.goto(`/board/${table.keys.boardCode}?overlay`);
    // The server's HTML has the cards already, but only the script can fit them.
    await expect(board.locator(".soul").first()).toContainText(/Extinguished.*\+\d+ more/);
    expect(await faultsOfLayout(board, 18)).toEqual([]);
    await expect(board.getByText("Possessed", { exact: true })).toBeVisible();
  }
});

test("an overlay whose link has died draws nothing, and a TV is asked for a new code", async ({ room }) => {
  const table = await room.table();
  await table.add({ name: "Wren" });
  const page = await room.device(SIZES.laptop);
  const picture = () => page.screenshot({ omitBackground: true });
  const nothing = await picture();
  await page.goto(`/board/${table.keys.boardCode}?overlay`);
  await shows(page, "Wren", 100);
  expect((await picture()).equals(nothing)).toBe(false);
  await table.send({ type: "replaceLink", link: "board" });
  await expect.poll(async () => (await picture()).equals(nothing)).toBe(true);
  await page.reload();
  expect((await picture()).equals(nothing)).toBe(true);

  await table.send({ type: "replaceLink", link: "tv" });
  await page.goto("/tv");
  await field(page, "TV code").fill("WRONG1");
  await tap(page, "Show the board");
  await expect(page.getByRole("heading")).toHaveText("This link does not work");
  await field(page, "TV code").fill((await table.get("/links")).tv.code.toLowerCase());
  await tap(page, "Show the board");
  await shows(page, "Wren", 100);
});
