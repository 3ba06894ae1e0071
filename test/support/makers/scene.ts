import { plays } from "@/lib/campaign/characters/status";
import type { CommandOf, CommandType } from "@/lib/campaign/schema/commands";
import type { EntryView, OwnCharacter, PromptView, View } from "@/lib/campaign/schema/view";
import { HIT_DICE, type HitDie } from "@/lib/rules/fifth-edition";
import type { Random } from "../random";

/** What one seat knows when it picks a command. */
export interface Scene {
  view: View;
  random: Random;
  /** The latest entries that are still in force. */
  recent: EntryView[];
  mine: OwnCharacter[];
  /** Those of `mine` who are free to act. */
  active: OwnCharacter[];
  /** Those of `active` who play Incarnum. */
  souls: OwnCharacter[];
  replays: boolean;
}

export type Fields<Type extends CommandType> = Omit<CommandOf<Type>, "type">;
/** Null where the scene gives that command no occasion. */
export type Maker<Type extends CommandType> = (scene: Scene) => Fields<Type> | null;

export type Makers<Types extends CommandType = CommandType> = { [Type in Types]: [weight: number, make: Maker<Type>] };

export function among<Item, Made>(
  random: Random,
  items: readonly Item[],
  make: (item: Item) => Made | null,
): Made | null {
  return items.length > 0 ? make(random.pick(items)) : null;
}

/** Spreads to nothing most of the time. */
export function sometimes<Part extends object>(random: Random, part: Part, probability = 0.25): Partial<Part> {
  return random.chance(probability) ? part : {};
}

export function group<Made>({ random, souls }: Scene, rest: Made): (Made & { characterIds: string[] }) | null {
  return souls.length > 0 ? { ...rest, characterIds: random.some(souls).map(({ id }) => id) } : null;
}

export function one<Made>(
  random: Random,
  of: readonly OwnCharacter[],
  rest: Made,
): (Made & { characterId: string }) | null {
  return among(random, of, ({ id }) => ({ ...rest, characterId: id }));
}

export function waiting<Kind extends PromptView["kind"]>(
  { view }: Scene,
  kind: Kind,
): Extract<PromptView, { kind: Kind }>[] {
  return view.prompts.filter((prompt): prompt is Extract<PromptView, { kind: Kind }> => prompt.kind === kind);
}

export function withHitDie(random: Random, of: OwnCharacter[], spends: boolean): Fields<"rollHitDie"> | null {
  const pairs = of.flatMap(({ id, hitDice }) =>
    HIT_DICE.filter((die) => hitDice[die]?.[spends ? "left" : "max"]).map((die): [string, HitDie] => [id, die]),
  );
  return among(random, pairs, ([characterId, die]) => ({ characterId, die }));
}

export const corruptible = ({ view, active }: Scene): OwnCharacter[] =>
  active.filter((character) => plays(character, "corruption", view.settings));
export const claimable = ({ characters }: View): string[] =>
  characters.filter((each) => !each.npc && !each.retired && !(each.mine && each.hidden)).map(({ id }) => id);
