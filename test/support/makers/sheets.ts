import { randomCharacter, SPELLS } from "./samples";
import { type Makers, one, sometimes } from "./scene";

export const SHEET_MAKERS = {
  addCharacter: [
    2,
    ({ view, random }) => {
      const npc = view.dm ? sometimes(random, { npc: true, hidden: random.chance(0.5) }, 0.5) : {};
      return view.characters.length < 8 ? { character: { ...randomCharacter(random), ...npc } } : null;
    },
  ],
  editCharacter: [
    1,
    ({ random, mine }) => {
      const { incarnum: _, ...sheet } = randomCharacter(random);
      return one(random, mine, { sheet });
    },
  ],
  correct: [
    3,
    ({ random, mine }) => {
      const gone = mine.filter(({ status }) => status === "dead" || status === "void");
      if (gone.length > 0) return one(random, gone, { values: { dead: false, exhaustion: 1, integrity: 5, void: 3 } });
      const values = [
        { incarnum: random.int(0, 100) },
        { tasteUsed: false },
        { dead: true },
        { integrity: 6, void: 4 },
      ];
      return one(random, mine, { values: random.pick(values) });
    },
  ],
  setAway: [1, ({ random, mine }) => one(random, mine, { away: random.chance(0.3) })],
  placeCharacter: [
    1,
    ({ random, mine }) => one(random, mine, { retired: random.chance(0.15), hidden: random.chance(0.2) }),
  ],
  setToggles: [
    1,
    ({ random, mine }) => one(random, mine, { toggles: { bless: random.chance(0.5), advantage: random.chance(0.3) } }),
  ],
  pinSpell: [
    1,
    ({ random, mine }) =>
      one(random, mine, { spell: { name: random.pick(SPELLS), level: random.int(0, 9) }, pinned: random.chance(0.8) }),
  ],
} satisfies Partial<Makers>;
