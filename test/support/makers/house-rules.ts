import { tappable } from "@/lib/campaign/house/buttons";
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
    3,
    ({ view, random, active }) =>
      among(random, active, (character) =>
        among(random, tappable(view.rules, character), ({ name }) => ({ characterId: character.id, trigger: name })),
      ),
  ],
  rollTable: [
    1,
    ({ view, random, active }) => among(random, view.rules.tables, ({ name }) => one(random, active, { table: name })),
  ],
  setTag: [
    1,
    ({ random, mine }) =>
      among(random, mine, ({ id, tags }) =>
        tags.length > 0
          ? { characterId: id, text: tags[0].text, on: false }
          : { characterId: id, text: random.pick(LINES), on: true },
      ),
  ],
} satisfies Partial<Makers>;
