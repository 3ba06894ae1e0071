import { plays } from "@/lib/campaign/characters/status";
import { type Command, type CommandType, commandSchema } from "@/lib/campaign/schema/commands";
import type { EntryView, View } from "@/lib/campaign/schema/view";
import { PERMISSIONS } from "@/lib/campaign/seats/permissions";
import { logOf } from "@/lib/words/story";
import { FEATURE_MAKERS } from "./makers/features";
import { FIGHT_MAKERS } from "./makers/fight";
import { HOUSE_RULE_MAKERS } from "./makers/house-rules";
import { LOSS_MAKERS } from "./makers/losses";
import { RUNNING_MAKERS } from "./makers/running";
import type { Makers, Scene } from "./makers/scene";
import { SHEET_MAKERS } from "./makers/sheets";
import type { Random } from "./random";

export { randomCharacter, randomSettings } from "./makers/samples";

const MAKERS: Makers = {
  ...SHEET_MAKERS,
  ...LOSS_MAKERS,
  ...FEATURE_MAKERS,
  ...RUNNING_MAKERS,
  ...FIGHT_MAKERS,
  ...HOUSE_RULE_MAKERS,
};

/** From the schema, so that a new command fails the tests until they know of it. */
export const COMMAND_TYPES: CommandType[] = commandSchema.options.map(({ shape }) => shape.type.value);

/** These can sign a seat out or kill a link, which a run that holds tokens may want to leave out. */
export const ACCESS_COMMANDS: CommandType[] = ["answerClaims", "removeSeat", "setJoins", "replaceLink"];

function maySend({ role, seat }: View, type: CommandType): boolean {
  const permission = PERMISSIONS[type];
  if (role !== "dm") return role === "player" && permission !== "dm" && permission !== "keyholder";
  return permission !== "player" && !(permission === "keyholder" && seat?.bot);
}

/** Some rolls arrive as physical dice, where the view alone says which dice they are. */
function withTypedDice(command: Command, { view, random }: Scene): Command {
  if (!("die" in command) || !view.settings.typedDice || !random.chance(0.3)) return command;
  return { ...command, faces: [random.int(1, Number(command.die.slice(1)))] };
}

export interface Choices {
  /** The seat's log, or its tail. Without it there is no undo or amendment. */
  log?: readonly EntryView[];
  without?: readonly CommandType[];
  /** Lets the DM undo and amend with a replay. */
  replays?: boolean;
}

/** A command that this seat might well send now. Most are accepted; the rest are refused as a real slip would be. */
export function randomCommand(
  view: View,
  random: Random,
  { log = [], without = [], replays = false }: Choices = {},
): Command {
  const mine = view.characters.filter((character) => character.mine);
  const active = mine.filter(({ status, retired }) => status === "active" && !retired);
  const souls = active.filter((character) => plays(character, "incarnum", view.settings));
  const recent = logOf(log.slice(-8)).filter(({ undoneBy }) => !undoneBy);
  const scene: Scene = { view, random, recent, mine, active, souls, replays: replays && view.role === "dm" };

  let types = COMMAND_TYPES.filter((type) => maySend(view, type) && !without.includes(type));
  while (types.length > 0) {
    const type = random.pick(types);
    if (!random.chance(MAKERS[type][0] / 10)) continue;
    const fields = MAKERS[type][1](scene);
    if (fields) return withTypedDice({ type, ...fields } as Command, scene);
    types = types.filter((other) => other !== type);
  }
  throw new Error(`A ${view.role} has no command to send.`);
}
