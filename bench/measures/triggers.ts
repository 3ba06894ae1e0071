import type { CommandOf } from "@/lib/campaign/schema/commands";
import { Campaign } from "../contenders/campaign";
import { STORES, seatTable } from "../contenders/incarnum";
import { interleave, repeat } from "../interleave";
import { type Cell, judge, type Measure, printTable } from "../report";
import { median } from "../statistics";

type Triggers = NonNullable<CommandOf<"setRules">["rules"]["triggers"]>;

const [WARM_UP, ACTIONS] = [100, 300];
const WAITING = ["dawn", "shortRest", "longRest", "fumbled", "droppedToZeroHp", "possessed", "tapped"] as const;

/** Twenty. Two fire at every cast, a third at a failed save, and three more are tested at every loss. */
const TRIGGERS: Triggers = [
  { name: "Ember", when: "cast", do: [{ gain: "1d4" }] },
  {
    name: "Echo",
    when: "strained",
    do: [{ save: { ability: "wis", dc: "10 + level", failed: [{ lose: "1" }], succeeded: [] } }],
  },
  { name: "Backlash", when: "failedStrain", secret: true, do: [{ lose: "1d4" }] },
  ...[25, 50, 75].map((below): Triggers[number] => ({
    name: `Below ${below}`,
    when: "fallsBelow",
    below,
    do: [{ gain: "1" }],
  })),
  ...[...WAITING, ...WAITING].map((when, index): Triggers[number] => ({
    name: `Curse ${index}`,
    when,
    do: [{ lose: "1d6" }],
  })),
];

/** House rules must not make a cast feel slower. */
export const triggers: Measure = async (stage) => {
  const rows: Cell[][] = [];
  const ratios: [string, number][] = [];
  for (const [index, { name, server }] of (await stage.ours()).entries()) {
    const [plain, housed] = [await Campaign.create(server.url), await Campaign.create(server.url)];
    await housed.tap(housed.dm, { type: "setRules", rules: { triggers: TRIGGERS } });
    const tables = [await seatTable(plain), await seatTable(housed)];
    for (const table of tables) await repeat(WARM_UP, table.act);
    const runs = await interleave(tables, ACTIONS, async (table) => (await table.act()).stored);
    for (const table of tables) table.close();
    const [without = 0, under = 0] = runs.map(median);
    rows.push([name, without, under]);
    ratios.push([STORES[index] ?? "", under / without]);
  }
  printTable(["Stored and delivered", "Plain, p50 ms", `${TRIGGERS.length} triggers`], rows);
  return [judge("A cast under a pack of 20 triggers against a plain one, p50", 1.2, "less", ratios)];
};
