import { AMOUNTS, foes, LINES, randomCharacter } from "./samples";
import { among, group, type Makers, one } from "./scene";

export const FIGHT_MAKERS = {
  addCharacters: [
    0.3,
    ({ view, random }) =>
      view.characters.length < 6 ? { characters: [randomCharacter(random), randomCharacter(random)] } : null,
  ],
  editCharacters: [
    0.7,
    ({ random, mine }) => {
      const sheet = () => ({ classes: [{ name: random.pick(["Wizard", "Warlock"]), level: random.int(1, 12) }] });
      return mine.length > 0
        ? { edits: random.some(mine).map(({ id }) => ({ characterId: id, sheet: sheet() })) }
        : null;
    },
  ],
  endConcentration: [
    3,
    ({ random, mine }) =>
      one(
        random,
        mine.filter(({ concentration }) => concentration),
        {},
      ),
  ],
  setSlots: [0.5, ({ random, mine }) => one(random, mine, { used: { 1: random.int(0, 2) } })],
  addExhaustion: [0.7, (scene) => group(scene, { levels: scene.random.pick([1, -1]) })],
  defeatFoes: [1, ({ view }) => (view.foesToday.some(({ defeated }) => !defeated) ? {} : null)],
  urge: [
    3,
    ({ random, mine }) =>
      one(
        random,
        mine.filter(({ status }) => status === "possessed"),
        { text: random.pick(LINES) },
      ),
  ],
  hitDiceToIncarnum: [2, ({ view, random, souls }) => (view.shortRest ? one(random, souls, {}) : null)],
  finishShortRest: [
    1,
    ({ view, random, souls }) => (view.shortRest ? one(random, souls, { done: random.chance(0.8) }) : null),
  ],
  saveScene: [
    0.7,
    ({ random }) => {
      const cues = [
        { kind: "foes", name: "Pit", foes: foes(random) },
        { kind: "assault", name: "Life drain", amount: random.pick(AMOUNTS), damage: "2d8" },
      ];
      return { scene: { name: random.pick(["Chapel", "Ford"]), cues } };
    },
  ],
  openScene: [1, ({ view, random }) => among(random, view.dm?.scenes ?? [], ({ name }) => ({ name }))],
  narrate: [0.5, ({ random }) => ({ text: random.pick(LINES) })],
  readAloud: [0.5, ({ random, mine }) => one(random, mine, { text: random.pick(LINES) })],
  setPortrait: [0.3, ({ random, mine }) => one(random, mine, { hash: null })],
} satisfies Partial<Makers>;
