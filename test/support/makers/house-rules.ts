import { tappable } from "@/lib/campaign/house/buttons";
import { needsAlly } from "@/lib/rules/pack/uses";
import { randomPack } from "./packs";
import { LINES } from "./samples";
import { among, type Makers, one } from "./scene";

export const HOUSE_RULE_MAKERS = {
  setRules: [1.5, ({ random }) => ({ rules: random.chance(0.25) ? {} : randomPack(random) })],
  setBearers: [
    3,
    ({ view, random, mine }) =>
      among(
        random,
        view.rules.triggers.filter((trigger) => trigger.for === "bearers"),
        ({ name }) => ({
          trigger: name,
          characterIds: random.some(mine).map(({ id }) => id),
        }),
      ),
  ],
  useTrigger: [
    4,
    ({ view, random, mine }) =>
      among(random, mine, (character) =>
        among(random, tappable(view.rules, character), (trigger) => ({
          characterId: character.id,
          trigger: trigger.name,
          ...(needsAlly(trigger) && { allyId: random.pick(view.characters).id }),
        })),
      ),
  ],
  rollTable: [
    1,
    ({ view, random, active }) => among(random, view.rules.tables, ({ name }) => one(random, active, { table: name })),
  ],
  setTag: [
    3,
    ({ view, random, mine }) =>
      among(random, mine, ({ id, tags }) => {
        // A view that is narrowed to one character asks for a command about that one.
        const isTables = random.chance(0.3) && mine.length > 1;
        const whose = isTables ? { table: true } : random.pick([{ characterId: id }, { characterIds: [id] }]);
        const there = isTables ? view.tags : tags;
        if (there.length > 0 && random.chance(0.3)) return { ...whose, text: random.pick(there).text, on: false };
        const listed = view.rules.tags.flatMap(({ name, chosen }) => (chosen ? [] : name));
        const text = random.pick(listed.length > 0 && random.chance(0.85) ? listed : LINES);
        return { ...whose, text, ...random.pick([{ on: true }, { count: 2 }, { by: 1 }]) };
      }),
  ],
} satisfies Partial<Makers>;
