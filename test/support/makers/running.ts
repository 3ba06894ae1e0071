import { AMOUNTS, assaultSave, foes, LINES, randomSettings, SPELLS, saveOptions } from "./samples";
import { among, claimable, type Makers, one, sometimes } from "./scene";

const AMENDABLE = ["cast", "answerSave", "narrativeLoss", "assault"];

export const RUNNING_MAKERS = {
  askDm: [
    1,
    ({ random, recent, mine, souls }) =>
      random.chance(0.5)
        ? one(random, souls, { asks: "whisper" as const, text: random.pick(LINES) })
        : among(random, recent, ({ version }) => one(random, mine, { asks: "undo" as const, version })),
  ],
  dismissPrompt: [
    2,
    ({ view, random }) => {
      const optional = view.prompts.filter(({ kind }) => view.dm || (kind !== "save" && kind !== "split"));
      return among(random, optional, ({ id }) => ({ promptId: id }));
    },
  ],
  undo: [
    5,
    ({ random, recent, replays }) => {
      const undoable = recent.filter((entry) => entry.undoable);
      if (replays && random.chance(0.6)) return among(random, undoable, ({ version }) => ({ version, replay: true }));
      return among(random, undoable.slice(-2), ({ version }) => ({ version }));
    },
  ],
  amend: [
    6,
    ({ view, random, recent, souls, replays }) => {
      const mistyped = replays && recent.find(({ amendable }) => amendable?.characterIds && "amount" in amendable);
      if (mistyped) return { version: mistyped.version, changes: { amount: random.pick(AMOUNTS) }, replay: true };
      const last = recent.at(-1);
      const saver = last?.events.find(({ type }) => type === "save")?.who?.id;
      if (!last || !(AMENDABLE.includes(last.type) || last.type === "amend") || souls.length === 0) return null;
      const { version, type } = last;
      if (saver && souls.some(({ id }) => id === saver)) {
        const level = type === "cast" ? sometimes(random, { level: random.int(1, 9) }) : {};
        return { version, changes: { save: saveOptions(random), ...level }, reroll: random.chance(0.2) };
      }
      if (!view.dm || type === "answerSave" || type === "amend") return null;
      const { id } = random.pick(souls);
      return { version, changes: type === "cast" ? { characterId: id } : { characterIds: [id] } };
    },
  ],
  changeSettings: [1, ({ random }) => ({ settings: randomSettings(random) })],
  saveSpells: [
    1,
    ({ random }) => {
      const tag = random.pick([{ school: "Moon" }, { marksCorruption: true }, { holy: false }, { holy: true }]);
      return { spells: [{ name: random.pick(SPELLS), level: random.int(1, 9), ...tag }] };
    },
  ],
  saveCreature: [
    0.7,
    ({ random }) => {
      const drains = [{ name: "Gore", amount: random.pick(AMOUNTS), save: assaultSave(random) }];
      return { creature: { ...foes(random)[0], name: random.pick(["Stag", "Hound"]), drains } };
    },
  ],
  saveEncounter: [1, ({ random }) => ({ encounter: { name: random.pick(["Crypt", "Bridge"]), foes: foes(random) } })],
  savePreset: [
    1,
    ({ random }) => ({
      preset: { name: random.pick(["Life drain", "Wail"]), amount: random.pick(AMOUNTS), save: assaultSave(random) },
    }),
  ],
  removeFromLibrary: [
    1,
    ({ view, random }) => {
      const shelf = random.pick(["spells", "creatures", "encounters", "presets"] as const);
      const items: { name: string }[] = shelf === "spells" ? view.spells : (view.dm?.[shelf] ?? []);
      return among(random, items, ({ name }) => ({ shelf, name }));
    },
  ],
  setNotes: [1, ({ random }) => ({ notes: random.pick(LINES) })],
  startNight: [1, ({ view }) => (view.night?.to === null ? null : {})],
  endNight: [1, ({ view }) => (view.night?.to === null ? {} : null)],
  setStage: [
    2,
    ({ random }) => ({ frozen: random.chance(0.25), holdReveals: random.chance(0.5), showJoin: random.chance(0.2) }),
  ],
  reveal: [4, ({ view, random }) => among(random, view.dm?.held ?? [], (characterId) => ({ characterId }))],
  claimCharacter: [1, ({ view, random }) => ({ characterId: random.pick([null, ...claimable(view)]) })],
  answerClaims: [
    2,
    ({ view, random }) =>
      among(random, view.dm?.seats.filter(({ claim }) => claim) ?? [], ({ id }) => ({
        seatIds: [id],
        approve: random.chance(0.5),
      })),
  ],
  removeSeat: [
    0.3,
    ({ view, random }) =>
      among(random, view.dm?.seats.filter(({ id }) => id !== view.seat?.id) ?? [], ({ id }) => ({ seatId: id })),
  ],
  setJoins: [0.5, ({ random }) => ({ open: random.chance(0.8) })],
  replaceLink: [
    0.5,
    ({ view, random }) =>
      random.chance(0.3)
        ? among(random, claimable(view), (characterId) => ({ link: "personal" as const, characterId }))
        : { link: random.pick(["join", "board", "recovery", "tv"] as const) },
  ],
} satisfies Partial<Makers>;
