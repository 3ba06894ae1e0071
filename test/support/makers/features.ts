import { ANCHOR_OUTCOMES } from "@/lib/rules/corruption/kinds";
import { REST_BENEFITS } from "@/lib/rules/incarnum/long-rest";
import { rulesOf } from "@/lib/rules/pack/pack";
import { LINES } from "./samples";
import { among, corruptible, group, type Makers, one, sometimes, waiting, withHitDie } from "./scene";

export const FEATURE_MAKERS = {
  mightOfTheSoul: [3, ({ view, random, souls }) => withHitDie(random, souls, view.settings.mightSpendsDie)],
  offerWhisper: [3, ({ random, souls }) => one(random, souls, { text: random.pick(LINES) })],
  acceptWhisper: [
    6,
    (scene) =>
      among(scene.random, waiting(scene, "whisper"), ({ id }) => ({
        promptId: id,
        die: scene.random.pick(rulesOf(scene.view).whisperDice),
      })),
  ],
  spendWhisper: [
    3,
    ({ random, mine }) => {
      const tempted = mine.filter(({ whisperBonus }) => whisperBonus !== null);
      return one(random, tempted, { fate: random.pick(["used", "expired"] as const) });
    },
  ],
  tasteOfDarkness: [
    2,
    ({ random, souls }) =>
      one(
        random,
        souls.filter(({ tasteUsed }) => !tasteUsed),
        {},
      ),
  ],
  pushPast: [
    2,
    ({ random, souls }) =>
      among(
        random,
        souls.filter(({ incarnum, maxIncarnum }) => incarnum < maxIncarnum),
        ({ id, exhaustion }) => ({
          characterId: id,
          toLevel: Math.min(5, exhaustion + random.int(1, 2)),
        }),
      ),
  ],
  setExhaustion: [1, (scene) => group(scene, { level: scene.random.pick([0, 0, 1, 2, 3, 4, 5]) })],
  damage: [
    2,
    ({ random, souls }) =>
      one(
        random,
        souls.filter(({ hp }) => hp !== null),
        { amount: random.int(1, 25) },
      ),
  ],
  heal: [
    1,
    ({ random, souls }) =>
      one(
        random,
        souls.filter(({ hp }) => hp !== null),
        { amount: random.int(1, 25) },
      ),
  ],
  setTempHp: [1, ({ random, souls }) => one(random, souls, { amount: random.int(0, 12) })],
  newDay: [1, () => ({})],
  startShortRest: [3, ({ view, souls }) => (!view.shortRest && souls.length > 0 ? {} : null)],
  endShortRest: [1, ({ view }) => (view.shortRest ? {} : null)],
  rollHitDie: [
    5,
    (scene) => {
      const ready = scene.souls.filter(({ id }) => !waiting(scene, "split").some((die) => die.characterId === id));
      return scene.view.shortRest ? withHitDie(scene.random, ready, true) : null;
    },
  ],
  splitHitDie: [
    8,
    (scene) =>
      among(scene.random, waiting(scene, "split"), ({ characterId, total }) => {
        const hp = scene.random.int(0, total);
        return { characterId, hp, incarnum: total - hp };
      }),
  ],
  longRest: [
    3,
    ({ random, active }) =>
      among(random, active, ({ id }) => ({
        ...sometimes(random, { characterIds: [id], newDay: false }),
        ...sometimes(random, { nights: random.int(2, 4) }),
        ...sometimes(random, { withheld: [{ characterId: id, benefits: random.some(REST_BENEFITS) }] }),
      })),
  ],
  markCorruption: [3, (scene) => one(scene.random, corruptible(scene), { marks: scene.random.pick([1, 1, 2, 5]) })],
  describeMutation: [
    1,
    ({ random, mine }) =>
      among(
        random,
        mine.filter(({ mutations }) => mutations.length > 0),
        ({ id, mutations }) => ({
          characterId: id,
          index: random.int(0, mutations.length - 1),
          text: random.pick(LINES),
        }),
      ),
  ],
  anchor: [
    4,
    (scene) => {
      const rested = corruptible(scene).filter(({ mayAnchor, integrity }) => mayAnchor && integrity < 6);
      return one(scene.random, rested, { outcome: scene.random.pick(ANCHOR_OUTCOMES), work: scene.random.pick(LINES) });
    },
  ],
} satisfies Partial<Makers>;
