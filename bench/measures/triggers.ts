import type { CommandOf } from "@/lib/campaign/schema/commands";
import { Campaign } from "../contenders/campaign";
import { STORES, seatTable } from "../contenders/incarnum";
import { interleave, repeat } from "../interleave";
import { type Cell, judge, type Measure, printTable } from "../report";
import { median } from "../statistics";

type Rules = CommandOf<"setRules">["rules"];
type Triggers = NonNullable<Rules["triggers"]>;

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

/** Five, all on. Three change a cast's numbers, and every trigger asks for the last. */
const TAGS: Rules["tags"] = [
  { name: "Moonlight", changes: { strainDc: "value - 2", vileDc: "value - 2" } },
  { name: "Blight", changes: { strainLoss: "value + count('Dread')" } },
  { name: "Jade amulet", changes: { strainLoss: "value - 3" } },
  { name: "Hearth", changes: { longRestGain: "value + 5" } },
  { name: "Dread" },
];

const PACKS: [name: string, rules: Rules, limit: number][] = [
  ["20 triggers", { triggers: TRIGGERS }, 1.2],
  [
    "20 triggers and 5 tags",
    { tags: TAGS, triggers: TRIGGERS.map((each) => ({ ...each, if: "count('Dread')" })) },
    1.25,
  ],
];

async function campaignUnder(url: string, rules?: Rules): Promise<Campaign> {
  const campaign = await Campaign.create(url);
  if (rules) await campaign.tap(campaign.dm, { type: "setRules", rules });
  for (const { name } of rules?.tags ?? [])
    await campaign.tap(campaign.dm, { type: "setTag", table: true, text: name });
  return campaign;
}

/** House rules must not make a cast feel slower. */
export const triggers: Measure = async (stage) => {
  const medians: number[][] = [];
  const rows: Cell[][] = [];
  for (const { name, server } of await stage.ours()) {
    const tables = [];
    for (const rules of [undefined, ...PACKS.map(([, pack]) => pack)])
      tables.push(await seatTable(await campaignUnder(server.url, rules)));
    for (const table of tables) await repeat(WARM_UP, table.act);
    const runs = await interleave(tables, ACTIONS, async (table) => (await table.act()).stored);
    for (const table of tables) table.close();
    medians.push(runs.map(median));
    rows.push([name, ...runs.map(median)]);
  }
  printTable(["Stored and delivered", "Plain, p50 ms", ...PACKS.map(([name]) => name)], rows);
  return PACKS.map(([name, , limit], pack) =>
    judge(
      `A cast under a pack of ${name} against a plain one, p50`,
      limit,
      "less",
      medians.map(([plain = 0, ...housed], store) => [STORES[store] ?? "", (housed[pack] ?? 0) / plain]),
    ),
  );
};
