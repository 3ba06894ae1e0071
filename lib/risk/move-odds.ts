import { withCorrection } from "@/lib/campaign/characters/sheet";
import { isPresent, plays, whyCannotAct, whyGone } from "@/lib/campaign/characters/status";
import { vileAmong } from "@/lib/campaign/foes";
import { turnsTheDay } from "@/lib/campaign/new-day";
import type { Character } from "@/lib/campaign/schema/character";
import type { Command, CommandOf } from "@/lib/campaign/schema/commands";
import type { OwnCharacter, PromptViewOf, View } from "@/lib/campaign/schema/view";
import type { Targets } from "@/lib/campaign/targets";
import { type Dice, type Face, middlingDice, typedDice } from "@/lib/dice/dice";
import { parseAmount, rollAmount } from "@/lib/dice/notation";
import { certain, type Distribution, distributionOf, joined, mapped } from "@/lib/dice/odds";
import { termDistribution } from "@/lib/dice/term";
import { isRefusal } from "@/lib/refusal";
import { markCorruption } from "@/lib/rules/corruption/marking";
import type { Ability } from "@/lib/rules/fifth-edition";
import { reaches } from "@/lib/rules/house/triggers";
import { setExhaustion } from "@/lib/rules/incarnum/exhaustion";
import { takeDamage } from "@/lib/rules/incarnum/hit-points";
import { longRest, longRestGain } from "@/lib/rules/incarnum/long-rest";
import { loseIncarnum, regainIncarnum, release } from "@/lib/rules/incarnum/pool";
import {
  lossAfterSave,
  type OnSuccess,
  planSave,
  type SaveOptions,
  saveDistribution,
  savingThrow,
} from "@/lib/rules/incarnum/saving-throw";
import { type SoulOutcome, unchanged } from "@/lib/rules/incarnum/soul";
import { strongestOfEachType, vileFoeDc, vileFoeLoss } from "@/lib/rules/incarnum/vile-foe";
import { rulesOf } from "@/lib/rules/pack/pack";
import { Chances } from "./chances";

// Follows each of the DM's moves as its handler plays it, over every way that the dice can fall.

const NOTHING = certain(0);

interface Threat {
  loss: Distribution;
  damage?: Distribution;
  save?: { ability: Ability; dc: number; onSuccess: OnSuccess; options?: SaveOptions; faces?: Face[] };
}

function typed(faces: Face[] | undefined): Dice | null {
  return faces?.length ? typedDice(faces) : null;
}

/** An amount is certain once its dice are typed. */
function amountOf(written: string | number, dice: Dice | null): Distribution {
  const amount = parseAmount(written);
  return dice ? certain(rollAmount(amount, dice).total) : distributionOf(amount);
}

function savesOf(view: View, who: Character, save: Threat["save"]): Distribution {
  if (!save) return NOTHING;
  const plan = planSave(who, save.ability, save.options ?? {}, view.settings);
  const dice = typed(save.faces);
  return dice ? certain(Number(savingThrow(who, plan, save.dc, dice).succeeded)) : saveDistribution(plan, save.dc);
}

/** A loss and a wound under one save. Only whether the wound drops them matters, so each value is 2 × loss + drop. */
function suffer(view: View, chances: Chances, threatTo: (who: Character) => Threat): Chances {
  function outcomes(who: Character): Distribution {
    if (whyGone(who)) return NOTHING;
    const { loss, damage = NOTHING, save } = threatTo(who);
    const after = (total: number, saved: boolean): number => lossAfterSave(total, save?.onSuccess ?? "none", saved);
    const dropsIf = (total: number, saved: boolean): number =>
      Number(takeDamage(who, after(total, saved)).state.hp === 0);
    const saves = who.possessed ? NOTHING : savesOf(view, who, save);
    const savedAndDropped = joined(saves, damage, (saved, total) => 2 * saved + dropsIf(total, saved === 1));
    return joined(savedAndDropped, loss, (both, total) => 2 * after(total, both >= 2) + (both % 2));
  }
  return chances
    .roll(outcomes, (who, value): SoulOutcome => {
      const loss = who.possessed ? 0 : Math.floor(value / 2);
      const drained = loss > 0 ? loseIncarnum(who, loss, "assault") : unchanged(who);
      const hurt = takeDamage(drained.state, value % 2 ? who.tempHp + (who.hp ?? 0) : 0);
      return { state: hurt.state, events: [...drained.events, ...hurt.events] };
    })
    .fire();
}

function assault(view: View, chances: Chances, { amount, damage = 0, save, faces }: CommandOf<"assault">): Chances {
  const dice = typed(faces);
  const [loss, harm] = [amountOf(amount, dice), amountOf(damage, dice)];
  if (!save || save.againstDamage) return suffer(view, chances, () => ({ loss, damage: harm, save }));
  // The wound lands at once, and the drain waits for the save.
  suffer(view, chances, () => ({ loss: NOTHING, damage: harm })).afresh();
  return suffer(view, chances, () => ({ loss, save }));
}

function vileThreat(view: View, who: Character, cr: number, rolled: Partial<Threat["save"]> = {}): Threat {
  const rules = rulesOf(view);
  return {
    loss: termDistribution(vileFoeLoss(who, cr, rules)),
    save: { ability: rules.vileAbility, dc: vileFoeDc(who, cr, rules), onSuccess: "none", ...rolled },
  };
}

function vileFoes(view: View, chances: Chances, command: CommandOf<"vileFoe">): Chances {
  for (const { type, cr } of strongestOfEachType(vileAmong(command.foes, rulesOf(view).vileTypes))) {
    if (!chances.start.foesMet.includes(type)) suffer(view, chances.afresh(), (who) => vileThreat(view, who, cr));
  }
  return chances;
}

function answer(view: View, chances: Chances, prompt: PromptViewOf<"save">, rolled?: Partial<Threat["save"]>): void {
  const { foe, stakes, ability, dc } = prompt;
  if (foe) suffer(view, chances, (who) => vileThreat(view, who, foe.cr, rolled));
  else if (stakes && dc !== null) {
    const save = { ability, dc, onSuccess: stakes.onSuccess, ...rolled };
    suffer(view, chances, () => ({ loss: certain(stakes.loss), damage: certain(stakes.damage), save }));
  }
}

/** Each night is a rest and then a dawn. */
function downtime(view: View, chances: Chances, command: CommandOf<"longRest">): Chances {
  const { characterIds, except, nights = 1 } = command;
  const newDay = turnsTheDay(
    command,
    view.characters.filter((each): each is OwnCharacter => each.mine),
  );
  const { start } = chances;
  const rules = rulesOf(view);
  const isTheirs = ({ characterId }: { characterId: string }): boolean => characterId === start.id;
  const withheld = command.withheld?.find(isTheirs)?.benefits ?? [];
  const rest = { withheld: [...withheld, "incarnum" as const], first: command.hitDiceFirst?.find(isTheirs)?.die };
  const sleeps = (who: Character): boolean =>
    (characterIds?.includes(who.id) ?? true) && !except?.includes(who.id) && !whyCannotAct(who);
  const recovers = (who: Character): boolean => sleeps(who) && plays(who, "incarnum", view.settings);

  function gains(who: Character): Distribution {
    if (!recovers(who) || withheld.includes("incarnum")) return NOTHING;
    return mapped(termDistribution(longRestGain(who, rules)), (gain) => Math.min(gain, who.maxIncarnum - who.incarnum));
  }
  function sleep(who: Character, gain: number): SoulOutcome {
    if (!recovers(who)) return unchanged(who);
    return longRest(regainIncarnum(who, gain, "longRest").state, rules, middlingDice, rest);
  }
  for (let night = 0; night < nights && !chances.partial; night++) {
    chances.afresh().roll(gains, sleep).fire({ when: "longRest" }, sleeps);
    if (newDay) chances.fire({ when: "dawn" });
  }
  return chances;
}

function follow(view: View, command: Command): Chances[] {
  const rules = rulesOf(view);
  const party = view.characters.filter((each): each is OwnCharacter => each.mine && !each.retired);
  const each = (ids: readonly string[] | null, step: (chances: Chances) => Chances): Chances[] =>
    party.filter(({ id }) => ids?.includes(id) ?? true).map((who) => step(new Chances(view, who)));
  const souls = ({ characterIds, except }: Targets): string[] =>
    party
      .filter(
        (who) =>
          (characterIds?.includes(who.id) ?? isPresent(who)) &&
          !except?.includes(who.id) &&
          plays(who, "incarnum", view.settings),
      )
      .map(({ id }) => id);
  const surely = (ids: readonly string[], rule: (who: Character) => ReturnType<Parameters<Chances["roll"]>[1]>) =>
    each(ids, (chances) => chances.roll(() => NOTHING, rule).fire());
  const owed = view.prompts.filter((prompt) => prompt.kind === "save");

  switch (command.type) {
    case "narrativeLoss": {
      const loss = amountOf(command.amount, typed(command.faces));
      return each(souls(command), (chances) => suffer(view, chances, () => ({ loss })));
    }
    case "assault":
      return each(souls(command), (chances) => assault(view, chances, command));
    case "adjustIncarnum": {
      const loss = certain(Math.max(0, -command.by));
      return each(souls(command), (chances) => suffer(view, chances, () => ({ loss })));
    }
    case "vileFoe": {
      return each(souls(command), (chances) => vileFoes(view, chances, command));
    }
    case "answerSave":
    case "answerAllSaves": {
      const one = command.type === "answerSave" ? command : null;
      const answered = owed.filter(({ id }) => !one || id === one.promptId);
      return each(
        answered.map(({ characterId }) => characterId),
        (chances) => {
          for (const prompt of answered.filter(({ characterId }) => characterId === chances.start.id))
            answer(view, chances, prompt, { options: one?.save, faces: one?.faces });
          return chances;
        },
      );
    }
    case "damage":
      return surely([command.characterId], (who) => takeDamage(who, command.amount));
    case "setExhaustion":
      return surely(souls(command), (who) => setExhaustion(who, command.level, rules));
    case "addExhaustion":
      return surely(souls(command), (who) => setExhaustion(who, Math.max(0, who.exhaustion + command.levels), rules));
    case "markCorruption":
      return surely([command.characterId], (who) =>
        markCorruption(who, command.marks ?? 1, command.fumbled ? "fumble" : "mark"),
      );
    case "correct":
      return surely([command.characterId], (who) => ({
        state: withCorrection(who, command.values, rules),
        events: [],
      }));
    case "release":
      // They start free, so that a trigger that takes them again counts as a Possession.
      return party
        .filter(({ id, possessed }) => id === command.characterId && possessed)
        .map((who) => ({ ...who, ...release(who, command.incarnum, {}).state }))
        .map((freed) => new Chances(view, freed).fire({ when: "released" }));
    case "useTrigger":
      return each([command.characterId], (chances) => chances.fire({ when: "tapped", name: command.trigger }));
    case "newDay":
      return each(null, (chances) => chances.fire({ when: "dawn" }));
    case "endShortRest":
      return each(null, (chances) => chances.fire({ when: "shortRest" }, (who) => !who.away && !whyCannotAct(who)));
    case "longRest":
      return each(null, (chances) => downtime(view, chances, command));
    default:
      return [];
  }
}

/** How each character whom a move reaches can come out of it. A move that cannot be read reaches nobody. */
export function moveOdds(view: View, command: Command): Chances[] {
  try {
    return follow(view, command);
  } catch (error) {
    if (isRefusal(error)) return [];
    throw error;
  }
}

/** Whether any of the table's triggers is in play for this character. */
export function hasTriggers(view: View, who: Character): boolean {
  return view.rules.triggers.some((trigger) => reaches(trigger, who));
}
