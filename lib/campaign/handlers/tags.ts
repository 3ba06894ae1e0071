import { Refusal, refuseIf } from "@/lib/refusal";
import { countOn, findTag, keepRow, putOn, rollRow, setCount } from "@/lib/rules/house/tags";
import { findNamed } from "@/lib/rules/pack/pack";
import { MAX_TAGS, type Tag } from "@/lib/rules/pack/tag";
import { whyGone } from "../characters/status";
import { applyTags, type Holder, taggedAs } from "../house/tags";
import type { CommandOf } from "../schema/commands";
import type { Handlers, Turn } from "../turn";

type SetTag = CommandOf<"setTag">;

const malformed = (why: string): Refusal => new Refusal("malformed", why, 400);

function holdersIn({ characterId, characterIds, table }: SetTag): Holder[] {
  if ([characterId, characterIds, table].filter(Boolean).length !== 1)
    throw malformed("Say whose tag it is, by one of characterId, characterIds and table.");
  return characterIds ? [...new Set(characterIds)] : [characterId ?? null];
}

/** Unless it says which, it takes off both an open tag and a secret one of that name. */
function takeOff(turn: Turn, holders: readonly Holder[], { text, secret }: SetTag): void {
  const kinds = (secret === undefined ? [false, true] : [secret]).map((each): Tag => ({ text, secret: each }));
  const going = holders.flatMap((holder) =>
    kinds.flatMap((tag) => (findTag(taggedAs(turn, holder), tag) ? { holder, tag } : [])),
  );
  if (going.length === 0) {
    const names = holders.map((holder) => (holder === null ? "The table" : turn.character(holder).name));
    throw new Refusal("no_such_tag", `${names.join(", ")} ${names.length > 1 ? "have" : "has"} no such tag.`, 404);
  }
  for (const { holder, tag } of going) applyTags(turn, holder, setCount(taggedAs(turn, holder), tag, 0, turn.rules));
}

function tagToPut({ rules }: Turn, { text, secret }: SetTag): Tag {
  const listed = findNamed(rules.tags, text);
  if (listed?.chosen) throw new Refusal("chosen_tag", `"${listed.name}" is chosen at a cast, and is never kept.`);
  if (secret && listed?.changes) {
    const why = `"${listed.name}" changes a rule, and the working names it, so it cannot be secret.`;
    throw new Refusal("open_tag", `${why} For a secret cost, use a secret trigger.`);
  }
  return { text, secret: secret ?? listed?.secret };
}

export const tagHandlers: Handlers<"rollTable" | "setTag"> = {
  rollTable(turn, { characterId, table: name }) {
    const character = turn.character(characterId);
    const table = findNamed(turn.state.rules.tables, name);
    if (!table) throw new Refusal("no_such_table", `There is no table named "${name}".`, 404);
    refuseIf(whyGone(character));
    const { secret } = table;
    const { text, event } = rollRow(table, turn.dice);
    const { state, events } = keepRow(character, { text, secret }, table, turn.rules);
    applyTags(turn, characterId, { state, events: [{ ...event, secret }, ...events] });
  },

  setTag(turn, command) {
    const { on = true, count, by } = command;
    const holders = holdersIn(command);
    if (by !== undefined && (count !== undefined || !on))
      throw malformed("by: It goes with neither count nor on: false.");
    if (!on || count === 0) return takeOff(turn, holders, command);
    const tag = tagToPut(turn, command);
    for (const holder of holders) {
      const who = taggedAs(turn, holder);
      if (!findTag(who, tag) && who.tags.length >= MAX_TAGS)
        throw new Refusal(
          "too_many_tags",
          `${holder === null ? "The table" : "A card"} holds at most ${MAX_TAGS} tags.`,
        );
      const wanted = by === undefined ? count : countOn(who, tag) + by;
      applyTags(
        turn,
        holder,
        wanted === undefined ? putOn(who, tag, turn.rules) : setCount(who, tag, wanted, turn.rules),
      );
    }
  },
};
