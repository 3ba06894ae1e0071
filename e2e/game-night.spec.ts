import { expect, type Page } from "@playwright/test";
import { test } from "./support/fixtures";
import {
  button,
  card,
  cast,
  choose,
  dialog,
  dice,
  field,
  fromMenu,
  holds,
  latest,
  logged,
  move,
  question,
  region,
  save,
  setScreen,
  shows,
  tab,
  tap,
  taps,
  tick,
  visit,
} from "./support/hands";
import { spells } from "./support/parties";
import { live, SIZES } from "./support/table";
import { wifi } from "./support/wifi";

const sheet = (
  name: string,
  con: number,
  conSave: number,
  wisSave: number,
  best: number,
  hitDice: object,
  rest = {},
) => ({
  name,
  abilities: { con, int: best },
  saves: { con: conSave, wis: wisSave },
  hitDice,
  ...rest,
});

const PARTY = [
  sheet(
    "Wren",
    14,
    2,
    4,
    18,
    { d6: 6 },
    { favourites: spells({ "Detect Magic": 1, Shield: 1, "Misty Step": 2, Fireball: 3 }) },
  ),
  sheet("Cael", 14, 2, 6, 16, { d8: 4, d10: 2 }, { favourites: spells({ Bless: 1, "Guiding Bolt": 1 }) }),
  sheet(
    "Vex",
    12,
    1,
    3,
    18,
    { d8: 6 },
    { classes: [{ name: "Warlock", level: 6 }], favourites: spells({ "Hellish Rebuke": 1 }) },
  ),
  sheet("Brak", 16, 6, 0, 12, { d10: 6 }),
  sheet("Lio", 12, 1, 1, 14, { d8: 6 }, { incarnum: 82 }),
  sheet("Oda", 10, 0, 2, 14, { d8: 2 }, { incarnum: 6, npc: true, hidden: true }),
];

async function rollFor(dm: Page, name: string, d20: number) {
  const row = region(dm, "Waiting").getByRole("listitem").filter({ hasText: name });
  await dice(row, d20);
  await tap(row, `Roll for ${name}`);
}

async function spend(phone: Page, face: number) {
  await dice(region(phone, "Short rest"), face);
  await tap(phone, /^Spend a/);
}

test("one whole game night, within its tap budgets", async ({ room }) => {
  const table = await room.table();
  for (const character of PARTY) await table.add(character);
  const foes = [{ name: "Glabrezu", type: "fiend", cr: 9 }];
  await table.send({ type: "saveEncounter", encounter: { name: "The envoy", foes } });

  let dm = await table.dm();
  const board = await table.board(SIZES.tv);
  const wren = await room.device();
  const wrensWifi = await wifi(wren);
  await table.seat(wren, "Wren");
  const [cael, vex, brak, liosOld] = [
    await table.phone("Cael"),
    await table.phone("Vex"),
    await table.phone("Brak"),
    await table.phone("Lio"),
  ];
  async function stand(numbers: Record<string, number>) {
    for (const [name, incarnum] of Object.entries(numbers)) await shows(board, name, incarnum);
  }
  const within = async (budget: number, page: Page, work: () => Promise<unknown>) =>
    expect(await taps(page, work)).toBe(budget);

  await test.step("the night starts without Lio", async () => {
    await tap(dm, "Start the night");
    await visit(dm, "Open Lio", (window) => tab(window, "Seat").then(() => tick(window, /^Away/)));
    await expect(card(board, "Lio")).toContainText("Away");
    await expect(card(board, "Oda")).toHaveCount(0);
  });

  await test.step("a ritual, and dread on all present", async () => {
    await within(2, wren, () => cast(wren, "Detect Magic", 12, "4 3 2"));
    await stand({ Wren: 96 });
    await within(3, dm, () =>
      move(dm, "Narrative loss", async (window) => {
        await tap(window, "1d6");
        await dice(window, 4);
        await tap(window, /^Drain 4 souls/);
      }),
    );
    await stand({ Wren: 92, Cael: 96, Vex: 96, Brak: 96, Lio: 82 });
  });

  await test.step("ghouls and a wraith, with Brak's phone asleep", async () => {
    await setScreen(brak, "hidden");
    await within(4, dm, () =>
      move(dm, "Vile Foe", async (window) => {
        for (const foe of ["Ghoul", "Wraith"]) {
          await field(window, "Foe").fill(foe.toLowerCase());
          await tap(window, new RegExp(`^${foe} \\(`));
        }
        await tap(window, "Call for saves");
      }),
    );
    for (const [phone, d20] of [
      [wren, 7],
      [cael, 6],
      [vex, 15],
    ] as const)
      await within(1, phone, () => save(phone, d20));
    await rollFor(dm, "Brak", 3);
    await stand({ Wren: 87, Cael: 96, Vex: 96, Brak: 91 });
    await setScreen(brak, "visible");
    await expect(region(brak, "While you were away")).toContainText("96 to 91");
  });

  await test.step("the fight", async () => {
    await within(2, cael, () => cast(cael, "Bless", 5, "3 3 4"));
    await stand({ Cael: 86 });
    await tap(wren.getByRole("group", { name: "On saves" }), "Bless");
    await within(2, cael, () => cast(cael, /^Guiding Bolt/));
    await expect(latest(cael)).toContainText("Holy, since it deals radiant damage: no Strain");

    await within(2, wren, () => cast(wren, "Fireball", 9, 2, 15));
    await expect(latest(wren)).toContainText(
      "9 + 2 + 2 (Bless) = 13 vs DC 13, saved. Strain: 3d6: 15, half = 7; 87 to 80",
    );
    await within(2, wren, () => cast(wren, "Shield", 2, 1, "223"));
    await stand({ Wren: 73, Cael: 86 });

    await within(2, dm, () =>
      move(dm, "Assault Vex", async (window) => {
        await field(window, "Amount").fill("2d6");
        await dice(window, 7);
        await tap(window, /^Drain Vex/);
      }),
    );
    await stand({ Vex: 89 });
    await within(2, dm, () =>
      tap(logged(dm, "Assault"), "Amend").then(() => tap(dialog(dm), /^Move to Brak.*91 to 84/)),
    );
    await stand({ Vex: 96, Brak: 84 });

    await within(2, brak, async () => {
      await tab(brak, "Powers");
      await dice(region(brak, "Might of the Soul"), 8);
      await tap(brak, /^Roll d10 for temporary HP/);
    });
    await expect(card(board, "Brak")).toContainText("8 temp HP");
    await within(2, vex, () => cast(vex, "Hellish Rebuke", 11, "6 6 1"));
    await expect(latest(vex)).toContainText("vs DC 13");
    await stand({ Brak: 76, Vex: 83 });
  });

  const lio = await room.device();
  await test.step("Lio arrives with a wiped phone, and only he owes the save", async () => {
    await lio.goto(`/join/${table.keys.joinCode}`);
    await tap(lio, "I am Lio");
    await expect(lio.getByText("Waiting for the DM to confirm that you are Lio.")).toBeVisible();
    await tap(dm, "Approve Lio");
    await holds(lio, 82);
    await expect(liosOld.getByText("This device is signed out")).toBeVisible();
    await tap(dm, "Bring back Lio");
    await expect(dm.getByRole("checkbox", { name: "Target Lio" })).toBeChecked();
    await move(dm, "Vile Foe", async (window) => {
      await field(window, "Foe").fill("wraith");
      await tap(window, /^Wraith/);
      await tap(window, "Call for saves");
    });
    await expect(button(dm, /^Roll for/)).toHaveCount(1);
    await save(lio, 4);
    await stand({ Lio: 77 });
  });

  await test.step("a Taste of Darkness, and a short rest", async () => {
    await tap(brak, "Stay at 1 HP: lose 38, down to 38");
    await tap(question(brak), "Stay at 1 HP");
    await stand({ Brak: 38 });
    await tap(dm, "Short rest");
    await tap(wren.getByRole("group", { name: "On saves" }), "Bless");
    await within(2, brak, () => spend(brak, 6).then(() => tap(brak, "All to Incarnum")));
    await spend(brak, 4);
    await tap(brak, "All to HP");
    await expect(latest(brak)).toContainText("regain 7 HP");
    await spend(wren, 5);
    await wren.getByRole("slider").fill("4");
    await tap(wren, "Split: 3 HP, 4 Incarnum");
    await stand({ Brak: 47, Wren: 77 });
    await tap(dm, "End short rest");
  });

  await test.step("the DM's laptop dies", async () => {
    await fromMenu(dm, "Invite");
    await tap(dm, "Show the recovery link");
    const link = await field(dm, "Recovery link").inputValue();
    await dm.context().close();
    dm = await room.device(SIZES.phone);
    await dm.goto(link);
    await tap(dm, "Take the DM’s seat");
    await live(dm);
    await shows(dm, "Oda", 6);
  });

  await test.step("Vex is tempted", async () => {
    await within(2, dm, () =>
      move(dm, "Whisper", async (window) => {
        await window.getByRole("textbox").fill("Tell them you never saw the key.");
        await tap(window, "Whisper to Vex");
      }),
    );
    await expect(region(vex, "The dark whispers")).toContainText("you never saw the key");
    await within(3, vex, async () => {
      await choose(vex, "d8");
      await dice(region(vex, "The dark whispers"), 6);
      await tap(vex, /^Give in/);
      await tap(vex, "Used");
    });
    await stand({ Vex: 77 });
    await expect(board.getByRole("main")).not.toContainText("Whisper");
  });

  await test.step("the Wi-Fi drops as Wren casts, and she taps three times", async () => {
    await wrensWifi.drop();
    await cast(wren, "Misty Step", 14, "3 4 4");
    await expect(wren.getByText("Still sending")).toBeVisible();
    await tap(wren, /^Roll/);
    await tap(wren, /^Roll/);
    await wrensWifi.restore();
    await stand({ Wren: 72 });
  });

  await test.step("the envoy is a glabrezu, and Oda falls", async () => {
    await tap(dm, "Show Oda");
    await expect(dm.getByRole("checkbox", { name: "Target Oda" })).toBeChecked();
    await within(2, dm, () => move(dm, "Vile Foe", (window) => tap(window, /^The envoy/)));
    for (const [phone, d20] of [
      [wren, 10],
      [cael, 2],
      [vex, 5],
      [brak, 13],
      [lio, 17],
    ] as const)
      await save(phone, d20);
    await rollFor(dm, "Oda", 4);
    await expect(question(dm)).toContainText("Oda will be Possessed.");
    await tap(question(dm), "Roll anyway");
    await stand({ Wren: 72, Cael: 77, Vex: 68, Brak: 38, Lio: 77, Oda: 0 });
    await expect(card(board, "Oda")).toContainText("Possessed");
  });

  await test.step("Brak pushes, the party sleeps, and the night ends", async () => {
    await choose(region(brak, "Pushing Past"), "2");
    await dice(region(brak, "Pushing Past"), 7, "2 9");
    await tap(brak, /^Push to 2/);
    await stand({ Brak: 56 });
    await within(2, dm, () =>
      move(dm, "Long rest", async (window) => {
        await expect(window).toContainText("56 to 68");
        await tap(window, "Rest");
      }),
    );
    await stand({ Wren: 90, Cael: 93, Vex: 86, Brak: 68, Lio: 91, Oda: 0 });
    await expect(card(board, "Brak")).toContainText("Exhaustion 1");
    await expect(board.getByRole("main")).toContainText("Day 2");

    await tap(dm, "Menu");
    await dm.getByRole("menuitem", { name: "End the night" }).click();
    await expect(field(dm, "Recap")).toHaveValue(/Wren: 100 to 90, lowest 72\./);
    await expect(field(dm, "Recap")).not.toHaveValue(/Whisper|key|Glabrezu/);
    await tap(dm, /^Copy/);
    await expect(button(dm, /^Copied/)).toBeVisible();
  });
});
