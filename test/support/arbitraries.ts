import { PERMISSIONS } from "@/lib/campaign/permissions";
import type { NewCharacter } from "@/lib/campaign/schema/character";
import type { Command, CommandOf, CommandType } from "@/lib/campaign/schema/commands";
import type { FoeInput } from "@/lib/campaign/schema/library";
import type { Settings } from "@/lib/campaign/schema/settings";
import type { EntryView, OwnCharacter, PromptView, View } from "@/lib/campaign/schema/view";
import { plays } from "@/lib/campaign/standing";
import { ANCHOR_OUTCOMES } from "@/lib/rules/corruption/anchoring";
import { MAGICS } from "@/lib/rules/corruption/track";
import type { AssaultSave } from "@/lib/rules/incarnum/assault";
import { WHISPER_DICE } from "@/lib/rules/incarnum/dark-whispers";
import { REST_BENEFITS } from "@/lib/rules/incarnum/long-rest";
import { ABILITIES, HIT_DICE, type HitDie } from "@/lib/rules/incarnum/soul";
import type { Random } from "./random";

/** What one seat knows when it picks a command. */
interface Scene {
  view: View;
  random: Random;
  /** The latest entries that are still in force. */
  recent: EntryView[];
  mine: OwnCharacter[];
  /** Those of `mine` who are free to act. */
  active: OwnCharacter[];
  /** Those of `active` who play Incarnum. */
  souls: OwnCharacter[];
}

type Fields<Type extends CommandType> = Omit<CommandOf<Type>, "type">;
/** Null where the scene gives that command no occasion. */
type Maker<Type extends CommandType> = (scene: Scene) => Fields<Type> | null;

const NAMES = ["Wren", "Cael", "Zoë", "李雷", "שרה", "👩‍🚀 Vex", "<b>Brak</b>", "=1+1"];
const LINES = ["The walls breathe", 'She said "run", twice', "one\ntwo", "@everyone", "Ça brûle"];
const SPELLS = ["Fireball", "shield", "Guiding Bolt", "Spirit Guardians", "Holy-Fire", "Silver Tide", "Unmaking"];
const AMOUNTS = [0, 1, 4, 12, 40, "1d6", "2d6+1", "d8 + d4", "1d4-3"];
const AMENDABLE = ["cast", "answerSave", "narrativeLoss", "assault"];

function among<Item, Made>(random: Random, items: readonly Item[], make: (item: Item) => Made | null): Made | null {
  return items.length > 0 ? make(random.pick(items)) : null;
}

/** Spreads to nothing most of the time. */
function sometimes<Part extends object>(random: Random, part: Part, probability = 0.25): Partial<Part> {
  return random.chance(probability) ? part : {};
}

function group<Made>({ random, souls }: Scene, rest: Made): (Made & { characterIds: string[] }) | null {
  return souls.length > 0 ? { ...rest, characterIds: random.some(souls).map(({ id }) => id) } : null;
}

function one<Made>(random: Random, of: readonly OwnCharacter[], rest: Made): (Made & { characterId: string }) | null {
  return among(random, of, ({ id }) => ({ ...rest, characterId: id }));
}

function waiting<Kind extends PromptView["kind"]>({ view }: Scene, kind: Kind): Extract<PromptView, { kind: Kind }>[] {
  return view.prompts.filter((prompt): prompt is Extract<PromptView, { kind: Kind }> => prompt.kind === kind);
}

function withHitDie(random: Random, of: OwnCharacter[], spends: boolean): Fields<"rollHitDie"> | null {
  const pairs = of.flatMap(({ id, hitDice }) =>
    HIT_DICE.filter((die) => hitDice[die]?.[spends ? "left" : "max"]).map((die): [string, HitDie] => [id, die]),
  );
  return among(random, pairs, ([characterId, die]) => ({ characterId, die }));
}

function foes(random: Random): FoeInput[] {
  return Array.from({ length: random.int(1, 3) }, () => ({
    ...sometimes(random, { name: random.pick(["Ghoul", "The Envoy"]) }, 0.5),
    type: random.pick(["undead", "Fiend (demon)", "Large aberration", "beast"]),
    cr: random.pick([0, "1/4", "½", 1, 5, "9", 21]),
  }));
}

function assaultSave(random: Random): AssaultSave {
  return { ability: random.pick(ABILITIES), dc: random.int(8, 20), onSuccess: random.pick(["half", "none"] as const) };
}

function saveOptions(random: Random): NonNullable<CommandOf<"cast">["save"]> {
  return {
    ...sometimes(random, { advantage: true }),
    ...sometimes(random, { disadvantage: true }),
    ...sometimes(random, { bless: true }),
    ...sometimes(random, { bane: true }),
    ...sometimes(random, { flat: random.int(-3, 5) }),
    ...sometimes(random, { bonusDice: [random.pick(HIT_DICE)] }),
  };
}

export function randomCharacter(random: Random): NewCharacter {
  const score = (): number => random.int(6, 20);
  return {
    name: random.pick(NAMES),
    abilities: { con: score(), int: score(), wis: score(), cha: score() },
    hitDice: { d8: random.int(1, 6), ...sometimes(random, { d10: random.int(1, 3) }) },
    magic: random.pick(MAGICS),
    ...sometimes(random, { maxHp: random.int(5, 40) }, 0.6),
    ...sometimes(random, { incarnum: random.int(1, 60) }, 0.5),
  };
}

export function randomSettings(random: Random): Partial<Settings> {
  const systems: Settings["systems"][] = [["incarnum"], ["corruption"], ["incarnum", "corruption"]];
  return {
    edition: random.pick(["2014", "2024"] as const),
    longRest: random.pick(["score", "modifier"] as const),
    pushDice: random.pick(["sum", "multiply"] as const),
    shortRestAddsCon: random.chance(0.7),
    mightSpendsDie: random.chance(0.3),
    typedDice: random.chance(0.8),
    bandsOnly: random.chance(0.3),
    systems: random.chance(0.7) ? ["incarnum", "corruption"] : random.pick(systems),
  };
}

const corruptible = ({ view, active }: Scene): OwnCharacter[] =>
  active.filter((character) => plays(character, "corruption", view.settings));
const claimable = ({ characters }: View): string[] =>
  characters.filter((each) => !each.npc && !each.retired && !(each.mine && each.hidden)).map(({ id }) => id);

const MAKERS: { [Type in CommandType]: [weight: number, make: Maker<Type>] } = {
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
  cast: [
    10,
    ({ view, random, active }) =>
      among(random, active, (caster) => ({
        characterId: caster.id,
        level: random.int(0, 9),
        ...sometimes(random, { spell: random.pick(SPELLS), radiant: random.chance(0.5) }, 0.5),
        ...sometimes(random, { save: { ...saveOptions(random), useWhisper: caster.whisperBonus !== null } }, 0.4),
        ...sometimes(random, { fumbled: plays(caster, "corruption", view.settings) }),
        ...sometimes(random, { waived: view.role === "dm" }, 0.05),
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
      const save = sometimes(random, { save: assaultSave(random) }, 0.7);
      return group(scene, { amount: random.pick(AMOUNTS), name: random.pick(LINES), ...save });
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
  answerAllSaves: [3, (scene) => (waiting(scene, "save").length > 0 ? {} : null)],
  release: [
    8,
    ({ random, mine }) => {
      const possessed = mine.filter(({ status, retired }) => status === "possessed" && !retired);
      return one(random, possessed, { incarnum: random.int(1, 60) });
    },
  ],
  mightOfTheSoul: [3, ({ view, random, souls }) => withHitDie(random, souls, view.settings.mightSpendsDie)],
  offerWhisper: [3, ({ random, souls }) => one(random, souls, { text: random.pick(LINES) })],
  acceptWhisper: [
    6,
    (scene) =>
      among(scene.random, waiting(scene, "whisper"), ({ id }) => ({
        promptId: id,
        die: scene.random.pick(WHISPER_DICE),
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
        souls.filter(({ incarnum }) => incarnum < 100),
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
    ({ random, recent }) =>
      among(random, recent.filter(({ undoable }) => undoable).slice(-2), ({ version }) => ({ version })),
  ],
  amend: [
    6,
    ({ view, random, recent, souls }) => {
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
      const shelf = random.pick(["spells", "encounters", "presets"] as const);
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
};

export const COMMAND_TYPES = Object.keys(MAKERS) as CommandType[];

/** These can sign a seat out or kill a link, which a run that holds tokens may want to leave out. */
export const ACCESS_COMMANDS: CommandType[] = ["answerClaims", "removeSeat", "setJoins", "replaceLink"];

function maySend({ role, seat }: View, type: CommandType): boolean {
  const permission = PERMISSIONS[type];
  if (role !== "dm") return role === "player" && permission !== "dm" && permission !== "keyholder";
  return permission !== "player" && !(permission === "keyholder" && seat?.bot);
}

/** Some rolls arrive as physical dice, where the view alone says which dice they are. */
function withTypedDice(command: Command, { view, random }: Scene): Command {
  if (!("die" in command) || !view.settings.typedDice || !random.chance(0.3)) return command;
  return { ...command, faces: [random.int(1, Number(command.die.slice(1)))] };
}

export interface Choices {
  /** The seat's log, or its tail. Without it there is no undo or amendment. */
  log?: readonly EntryView[];
  without?: readonly CommandType[];
}

/** A command that this seat might well send now. Most are accepted; the rest are refused as a real slip would be. */
export function randomCommand(view: View, random: Random, { log = [], without = [] }: Choices = {}): Command {
  const mine = view.characters.filter((character) => character.mine);
  const active = mine.filter(({ status, retired }) => status === "active" && !retired);
  const souls = active.filter((character) => plays(character, "incarnum", view.settings));
  const recent = log.slice(-8).filter(({ undoneBy }) => !undoneBy);
  const scene: Scene = { view, random, recent, mine, active, souls };

  let types = COMMAND_TYPES.filter((type) => maySend(view, type) && !without.includes(type));
  while (types.length > 0) {
    const type = random.pick(types);
    if (!random.chance(MAKERS[type][0] / 10)) continue;
    const fields = MAKERS[type][1](scene);
    if (fields) return withTypedDice({ type, ...fields } as Command, scene);
    types = types.filter((other) => other !== type);
  }
  throw new Error(`A ${view.role} has no command to send.`);
}
