import { dequal } from "dequal";
import { type Dice, middlingDice } from "@/lib/dice/dice";
import { isRefusal } from "@/lib/refusal";
import type { Work } from "@/lib/slices";
import { decideInSlices } from "../decide";
import type { Rewind } from "../history/take-back";
import type { Command } from "../schema/commands";
import type { Event } from "../schema/entry";
import type { Preview } from "../schema/preview";
import type { OwnCharacter, PromptView } from "../schema/view";
import type { State } from "../state";
import type { Sending } from "../turn";
import { viewFor } from "./view";

function onlyIn(prompts: readonly PromptView[], others: readonly PromptView[]): PromptView[] {
  return prompts.filter(({ id }) => !others.some((other) => other.id === id));
}

type Changes = Omit<Preview, "risks" | "published"> & { next: State; rolls: number };

/** What a DM's command would change, with any dice taken as middling. */
export function* changesOfCommand(
  state: State,
  command: Command,
  sending: Sending,
  rewind: Rewind | null,
): Work<Changes> {
  let rolls = 0;
  const counted: Dice = {
    roll(count, sides, purpose) {
      rolls++;
      return middlingDice.roll(count, sides, purpose);
    },
  };
  const { state: next, entry, report } = yield* decideInSlices(state, command, sending, counted, rewind);
  const [was, now] = [viewFor(state, sending.actor), viewFor(next, sending.actor)];

  const retold = (report?.retold ?? []).map(({ was: { play }, now: outcome }) => ({
    version: play.version,
    type: String(play.command.type),
    outcome,
  }));
  const restored = report?.restored;
  const needDice = retold.filter(({ outcome }) => !isRefusal(outcome) && outcome.rolledAnew);
  const rolledItself = rolls > 0 && command.type !== "undo";
  const restsOnDice = ({ of }: Event): boolean => (of ? needDice.some(({ version }) => version === of) : rolledItself);
  const uncertain = new Set(
    entry.events.filter((event) => event.type !== "undone" && restsOnDice(event)).map(({ who }) => who?.id),
  );

  const ids = new Set([...was.characters, ...now.characters].map(({ id }) => id));
  const characters = [...ids].flatMap((id) => {
    const [before = null, after = null] = [was, now].map(
      (view) => view.characters.find((each) => each.id === id) as OwnCharacter | undefined,
    );
    return dequal(before, after) && !uncertain.has(id) ? [] : [{ before, after, uncertain: uncertain.has(id) }];
  });
  return {
    next,
    rolls,
    version: sending.version - 1,
    characters,
    day: now.day,
    closed: onlyIn(was.prompts, now.prompts),
    opened: onlyIn(now.prompts, was.prompts),
    replayed: retold.flatMap(({ outcome, ...named }) =>
      isRefusal(outcome) || named.version === restored ? [] : [named],
    ),
    impossible: retold.flatMap(({ outcome, ...named }) =>
      isRefusal(outcome) ? [{ ...named, why: outcome.message }] : [],
    ),
    leftOut: (report?.leftOut ?? []).map(({ play, characterIds }) => ({
      version: play.version,
      type: String(play.command.type),
      characterIds,
    })),
    ...(entry.replayed?.some(({ version }) => version === restored) && { restored }),
    needDice: needDice.map(({ version, type }) => ({ version, type })),
  };
}
