import { plays } from "@/lib/campaign/characters/status";
import { planSave } from "@/lib/rules/incarnum/saving-throw";
import { AMOUNTS, assaultSave, foes, LINES, SPELLS, saveOptions } from "./samples";
import { among, group, type Makers, one, type Scene, sometimes, waiting } from "./scene";

/** The choices for one save of a Roll all, and the physical dice that its form then asks for. */
function typedSave({ view, random, mine }: Scene, { id, characterId, ability }) {
  const save = saveOptions(random);
  const saver = mine.find((each) => each.id === characterId);
  const { mode, dice } = planSave(saver, ability, save, view.settings);
  const sides = [20, ...(mode === "normal" ? [] : [20]), ...dice.map((die) => die.sides)];
  return { promptId: id, save, faces: sides.map((each) => random.int(1, each)) };
}

export const LOSS_MAKERS = {
  cast: [
    10,
    ({ view, random, active }) =>
      among(random, active, (caster) => ({
        characterId: caster.id,
        level: random.int(0, 9),
        ...sometimes(random, { spell: random.pick(SPELLS), radiant: random.chance(0.5) }, 0.5),
        ...sometimes(random, { save: { ...saveOptions(random), useWhisper: caster.whisperBonus !== null } }, 0.4),
        ...sometimes(random, { targetIds: random.some(view.characters).map(({ id }) => id) }, 0.6),
        ...sometimes(random, { fumbled: plays(caster, "corruption", view.settings) }),
        ...sometimes(random, { waived: view.role === "dm" }, 0.05),
        ...sometimes(random, { tags: view.rules.tags.flatMap(({ name, chosen }) => (chosen ? name : [])) }),
      })),
  ],
  narrativeLoss: [
    4,
    (scene) => {
      const { random } = scene;
      return group(scene, { amount: random.pick(AMOUNTS), reason: random.pick(LINES), private: random.chance(0.4) });
    },
  ],
  assault: [
    3,
    (scene) => {
      const { random } = scene;
      const save = sometimes(
        random,
        { save: { ...assaultSave(random), ...sometimes(random, { againstDamage: true }) } },
        0.7,
      );
      return group(scene, {
        amount: random.pick(AMOUNTS),
        name: random.pick(LINES),
        ...save,
        ...sometimes(random, { damage: random.pick(AMOUNTS) }, 0.4),
      });
    },
  ],
  adjustIncarnum: [2, (scene) => group(scene, { by: scene.random.int(-10, 60) })],
  vileFoe: [
    3,
    (scene) => {
      const meeting = { foes: foes(scene.random), reveal: scene.random.chance(0.3) };
      return scene.souls.length > 0 && scene.random.chance(0.5) ? meeting : group(scene, meeting);
    },
  ],
  revealFoes: [2, ({ view }) => (view.foesToday.some(({ revealed }) => !revealed) ? {} : null)],
  answerSave: [
    8,
    (scene) =>
      among(scene.random, waiting(scene, "save"), ({ id }) => ({
        promptId: id,
        ...sometimes(scene.random, { save: saveOptions(scene.random) }),
      })),
  ],
  answerAllSaves: [
    3,
    (scene) => {
      const { view, random } = scene;
      const owed = waiting(scene, "save");
      if (owed.length === 0) return null;
      if (!view.settings.typedDice || random.chance(0.5)) return {};
      const thrown = random.some(owed).map((prompt) => typedSave(scene, prompt));
      return {
        saves: thrown.map(({ promptId, save }) => ({ promptId, save })),
        typed: thrown.map(({ promptId, faces }) => ({ promptId, faces })),
      };
    },
  ],
  release: [
    8,
    ({ random, mine }) => {
      const possessed = mine.filter(({ status, retired }) => status === "possessed" && !retired);
      return one(random, possessed, { incarnum: random.int(1, 24) });
    },
  ],
} satisfies Partial<Makers>;
