import type { Command, CommandOf, CommandType } from "@/lib/campaign/schema/commands";
import type { OwnCharacter, PromptView, View } from "@/lib/campaign/schema/view";
import { type Dice, sum } from "@/lib/dice/dice";
import { rulesOf } from "@/lib/rules/pack/pack";
import type { Random } from "./random";

// The people of the twin tests. They know only their own screens, and share no code with the replay.

/** What someone sends on seeing this screen, if anything. `byName` spells out the targets that a panel would not. */
export type Wish = (view: View, byName: boolean) => Command | null;

/** Turns a command that someone chose on one screen into what they wanted by it. */
type Policy<Type extends CommandType> = (chosen: CommandOf<Type>, seen: View, random: Random) => Wish;

const party = (view: View) => view.characters as OwnCharacter[];
const sheet = (view: View, id: string) => party(view).find((each) => each.id === id);
const onScreen = (view: View, ids: string[]) => ids.filter((id) => sheet(view, id));
const waiting = (view: View, characterId: string, kind: string) =>
  view.prompts.find((prompt) => prompt.characterId === characterId && prompt.kind === kind);

const asChosen = (chosen: Command) => () => chosen;

/** "These, by name", or "whoever is present, but for the one that I untick". */
function onSeveral(chosen, seen: View, random: Random): Wish {
  const { characterIds, ...rest } = chosen;
  if (characterIds && random.chance(0.4)) return (view) => ({ ...rest, characterIds: onScreen(view, characterIds) });
  const unticked = random.chance(0.4) ? [random.pick(seen.characters).id] : [];
  return (view, byName) => {
    if (!byName) return { ...rest, except: unticked };
    const present = party(view).filter(
      ({ id, away, hidden, retired, status }) =>
        !away && !hidden && !retired && status === "active" && !unticked.includes(id),
    );
    return { ...rest, characterIds: present.map(({ id }) => id) };
  };
}

/** A save against a foe is known by the foe's type, and any other prompt by the entry that opened it. */
function questionIn(prompt): string {
  const about = prompt.foe?.type ?? `${prompt.rule} ${Math.floor(prompt.order)}`;
  return `${prompt.characterId} ${prompt.kind} ${about}`;
}

function withBonusIfAny(command, roller?: OwnCharacter) {
  return command.save?.useWhisper
    ? { ...command, save: { ...command.save, useWhisper: roller?.whisperBonus !== null } }
    : command;
}

function onPrompt(chosen, seen: View): Wish {
  const first = seen.prompts.find(({ id }) => id === chosen.promptId) as PromptView;
  return (view) => {
    const same = view.prompts.filter((each) => questionIn(each) === questionIn(first));
    const prompt = same.find(({ order }) => Math.floor(order) === Math.floor(first.order)) ?? same[0];
    return prompt ? withBonusIfAny({ ...chosen, promptId: prompt.id }, sheet(view, prompt.characterId)) : null;
  };
}

/** With these choices a save takes two d20s, whatever a mistake did to the saver's toggles or Exhaustion. */
const TWO_D20S = { advantage: false, disadvantage: true, bless: false, bane: false };

/** "Roll all, with the dice that these people threw, for those of their saves that are owed." */
function onTypedSaves({ type, typed = [] }, seen: View, random: Random): Wish {
  const thrown = typed.map(({ promptId, faces }) => onPrompt({ promptId, faces: [faces[0], random.int(1, 20)] }, seen));
  return (view, byName) => {
    const owed = thrown.flatMap((wish) => wish(view, byName) ?? []);
    if (owed.length === 0) return { type };
    return { type, typed: owed, saves: owed.map(({ promptId }) => ({ promptId, save: TWO_D20S })) };
  };
}

/** Undo and Amend are what the twins test, so nobody's night holds them. */
export const POLICIES: { [Type in Exclude<CommandType, "undo" | "amend">]: Policy<Type> } = {
  narrativeLoss: onSeveral,
  assault: onSeveral,
  adjustIncarnum: onSeveral,
  vileFoe: onSeveral,
  addExhaustion: onSeveral,
  setExhaustion: onSeveral,

  longRest({ characterIds, withheld = [], ...rest }, seen, random) {
    const awake = !characterIds && random.chance(0.5) ? [random.pick(seen.characters).id] : [];
    return (view, byName) => {
      // Someone who is left out for being at 0 HP is left out only while they are.
      const unticked = awake.filter((id) => sheet(seen, id)?.hp !== 0 || sheet(view, id)?.hp === 0);
      const rested = { ...rest, withheld: withheld.filter(({ characterId }) => sheet(view, characterId)) };
      if (characterIds) return { ...rested, characterIds };
      if (!byName || unticked.length === 0) return { ...rested, except: unticked };
      const sleepers = party(view).filter(({ id }) => !unticked.includes(id));
      return { ...rested, characterIds: sleepers.map(({ id }) => id), newDay: true };
    };
  },

  cast: (chosen) => (view) => {
    const targets = chosen.targetIds && { targetIds: onScreen(view, chosen.targetIds) };
    return withBonusIfAny({ ...chosen, ...targets }, sheet(view, chosen.characterId));
  },

  pushPast(chosen, seen) {
    const levels = chosen.toLevel - (sheet(seen, chosen.characterId)?.exhaustion ?? 0);
    return (view) => {
      const toLevel = (sheet(view, chosen.characterId)?.exhaustion ?? 0) + levels;
      return toLevel < rulesOf(view).lethalExhaustion ? { ...chosen, toLevel } : null;
    };
  },

  tasteOfDarkness(chosen, seen) {
    const wasDown = sheet(seen, chosen.characterId)?.hp === 0;
    return (view) => (wasDown && sheet(view, chosen.characterId)?.hp ? null : chosen);
  },

  splitHitDie(chosen, _, random) {
    const allToIncarnum = chosen.hp === 0 || random.chance(0.4);
    return (view) => {
      const die = waiting(view, chosen.characterId, "split");
      if (die?.kind !== "split") return null;
      const incarnum = allToIncarnum ? die.total : Math.min(die.total, chosen.incarnum);
      return { ...chosen, incarnum, hp: die.total - incarnum };
    };
  },

  setBearers: (chosen) => (view) => ({ ...chosen, characterIds: onScreen(view, chosen.characterIds) }),
  answerSave: onPrompt,
  answerAllSaves: onTypedSaves,
  acceptWhisper: onPrompt,
  dismissPrompt: onPrompt,

  // Nothing on a screen shapes these.
  addCharacter: asChosen,
  addCharacters: asChosen,
  editCharacters: asChosen,
  setPortrait: asChosen,
  editCharacter: asChosen,
  correct: asChosen,
  setAway: asChosen,
  placeCharacter: asChosen,
  setToggles: asChosen,
  pinSpell: asChosen,
  endConcentration: asChosen,
  setSlots: asChosen,
  revealFoes: asChosen,
  defeatFoes: asChosen,
  release: asChosen,
  urge: asChosen,
  mightOfTheSoul: asChosen,
  offerWhisper: asChosen,
  spendWhisper: asChosen,
  damage: asChosen,
  heal: asChosen,
  setTempHp: asChosen,
  newDay: asChosen,
  startShortRest: asChosen,
  endShortRest: asChosen,
  rollHitDie: asChosen,
  hitDiceToIncarnum: asChosen,
  finishShortRest: asChosen,
  markCorruption: asChosen,
  describeMutation: asChosen,
  anchor: asChosen,
  askDm: asChosen,
  setRules: asChosen,
  useTrigger: asChosen,
  rollTable: asChosen,
  setTag: asChosen,
  changeSettings: asChosen,
  saveSpells: asChosen,
  saveCreature: asChosen,
  saveEncounter: asChosen,
  savePreset: asChosen,
  saveScene: asChosen,
  openScene: asChosen,
  removeFromLibrary: asChosen,
  setNotes: asChosen,
  startNight: asChosen,
  endNight: asChosen,
  setStage: asChosen,
  narrate: asChosen,
  readAloud: asChosen,
  reveal: asChosen,
  claimCharacter: asChosen,
  answerClaims: asChosen,
  removeSeat: asChosen,
  setJoins: asChosen,
  replaceLink: asChosen,
};

const faceFor = (purpose: string, sides: number) => 1 + (purpose.replace(/id-[\d-]+ ?/g, "").length % sides);

function diceShowing(face: (purpose: string, sides: number, index: number) => number): Dice {
  return {
    roll(count, sides, purpose) {
      const faces = Array.from({ length: count }, (_, index) => face(purpose, sides, index));
      return { count, sides, faces, total: sum(faces), typed: false };
    },
  };
}

/** For a die that nobody threw in the campaign with the mistake: the same face wherever it is needed. */
export const SPARE_DICE = diceShowing(faceFor);

/** The dice that someone throws for one wish. In the twin they fall as they did, and any more are spares. */
export class Hand {
  private readonly thrown = new Map<string, number>();

  dice(view: View, random?: Random): Dice {
    return diceShowing((purpose, sides, index) => {
      const prompt = view.prompts.find(({ id }) => purpose.startsWith(`${id} `));
      const die = `${prompt ? purpose.replace(prompt.id, questionIn(prompt)) : purpose} d${sides} ${index}`;
      if (random && !this.thrown.has(die)) this.thrown.set(die, random.int(1, sides));
      return this.thrown.get(die) ?? faceFor(purpose, sides);
    });
  }
}
