import type { Command } from "@/lib/campaign/schema/commands";
import type { Entry } from "@/lib/campaign/schema/entry";
import type { Seat } from "@/lib/campaign/schema/seats";
import type { Settings } from "@/lib/campaign/schema/settings";
import type { State } from "@/lib/campaign/state";
import type { Refusal } from "@/lib/refusal";
import { type Choices, randomCharacter, randomCommand, randomSettings } from "./arbitraries";
import { type Random, seeded } from "./random";
import { TestTable } from "./table";

export interface Step {
  table: TestTable;
  seat: Seat;
  command: Command;
  before: State;
  result: Entry | Refusal;
  /** How many dice the app rolled for it. */
  draws: number;
}

/** The DM, a bot, and two players with a character each. */
export function randomTable(seed: number, settings: Partial<Settings> = {}): { table: TestTable; random: Random } {
  const random = seeded(seed);
  const table = new TestTable({ ...randomSettings(random), ...settings }, seed);
  for (const name of ["Ines", "Tomas"]) table.add(randomCharacter(random), table.join(name));
  table.issueBot("Bot");
  return { table, random };
}

/** Plays a seeded campaign. Now and then a command is held back and sent late, as a stale screen would. */
export function* randomPlay(
  seed: number,
  steps: number,
  { settings, without, replays }: Pick<Choices, "without" | "replays"> & { settings?: Partial<Settings> } = {},
): Generator<Step> {
  const { table, random } = randomTable(seed, settings);
  const late: Command[] = [];
  for (let step = 0; step < steps; step++) {
    const seat = random.chance(0.5) ? table.dm : random.pick([...table.state.seats.values()]);
    let command = randomCommand(table.view(seat), random, { log: table.log(seat, 8), without, replays });
    // The test's own handle on the campaign must stay seated.
    if (command.type === "removeSeat" && command.seatId === table.dm.id) continue;
    if (random.chance(0.15)) late.push(command);
    if (late.length > 3) command = late.shift() ?? command;
    const { state: before, draws } = table;
    const result = table.attempt(command, seat);
    yield { table, seat, command, before, result, draws: table.draws - draws };
  }
}
