import type { Rolls } from "@/lib/dice/dice";
import { Refusal, refuseIf } from "@/lib/refusal";
import type { SaveOptions } from "@/lib/rules/incarnum/saving-throw";
import { findNamed, rulesOf } from "@/lib/rules/pack/pack";
import { whyNotForPossessed } from "../house/buttons";
import type { Played } from "../play";
import { type CommandOf, commandSchema } from "../schema/commands";
import { parse } from "../schema/parse";
import type { Prompt } from "../schema/records";
import { ordered, type State } from "../state";
import { asSent, eventsOf, type PlayInEntry } from "./plays";

// A command says what someone chose from what was on their screen, and a mistake may have shaped that screen.
// These functions give the command that the same person would have sent without the mistake.

type Was = PlayInEntry & { stood?: { before: State } };
type Restate<Type extends Played> = (command: CommandOf<Type>, state: State, was: Was) => CommandOf<Type>;

type SaveMade = { save?: SaveOptions } & ({ characterId: string } | { promptId: string });

/** A roll that used a Whisper's bonus is still made if there is no bonus. */
function withBonusIfAny<Roll extends SaveMade>(command: Roll, state: State): Roll {
  const id = "promptId" in command ? state.prompts.get(command.promptId)?.characterId : command.characterId;
  if (!command.save?.useWhisper || state.characters.get(id ?? "")?.whisperBonus !== null) return command;
  const { useWhisper: _, ...save } = command.save;
  return { ...command, save };
}

const RESTATED: { [Type in Played]?: Restate<Type> } = {
  cast: withBonusIfAny,
  answerSave: withBonusIfAny,

  answerAllSaves(command, state) {
    return command.saves ? { ...command, saves: command.saves.map((each) => withBonusIfAny(each, state)) } : command;
  },

  /** Adds as many levels of Exhaustion as the first time, and refuses if that would now kill someone who survived. */
  pushPast({ fromLevel: _, ...command }, state, was) {
    const own = eventsOf(was).filter(({ trigger }) => !trigger);
    const pushed = own.find((event) => event.type === "exhaustion");
    const character = state.characters.get(command.characterId);
    if (!character) return command;
    const lethal = rulesOf(state).lethalExhaustion;
    // A player's push to the death only asked the DM.
    if (!pushed) {
      if (command.toLevel >= lethal) return command;
      throw new Refusal("not_lethal", "Pushing Past: that level no longer kills, so there is nothing to ask.");
    }
    const toLevel = character.exhaustion + pushed.to - pushed.from;
    if (toLevel >= lethal && !own.some(({ type }) => type === "died")) {
      throw new Refusal("would_kill", `Pushing Past: this would now kill ${character.name}, who did not choose that.`);
    }
    return { ...command, toLevel: Math.min(toLevel, lethal) };
  },

  /**
   * A Taste that was taken at 0 HP is refused if they no longer drop. One that was taken with no tracked drop stays.
   */
  tasteOfDarkness(command, _, was) {
    const answeredDrop = eventsOf(was).some((event) => event.type === "hp" && !event.trigger && event.from === 0);
    return answeredDrop ? { ...command, dropped: true } : command;
  },

  /** Nobody would give Incarnum to an ally who is now Possessed. A gift to one who secretly was already stands. */
  useTrigger(command, { characters, rules }, { stood }) {
    const { allyId = "" } = command;
    const trigger = findNamed(rules.triggers, command.trigger);
    if (trigger && characters.get(allyId)?.possessed && !stood?.before.characters.get(allyId)?.possessed)
      refuseIf(whyNotForPossessed(trigger));
    return command;
  },

  /** The panel leaves out anyone at 0 HP. Without that drop they would have rested. */
  longRest(command, state, { stood }) {
    const isUpAgain = (id: string): boolean =>
      stood?.before.characters.get(id)?.hp === 0 && state.characters.get(id)?.hp !== 0;
    return command.except ? { ...command, except: command.except.filter((id) => !isUpAgain(id)) } : command;
  },

  /** As much to Incarnum as was given, or all of the die if it all was. */
  splitHitDie(command, state) {
    const rolled = ordered(state.prompts).find(
      ({ kind, characterId }) => kind === "split" && characterId === command.characterId,
    );
    if (rolled?.kind !== "split") return command;
    const incarnum = command.hp === 0 ? rolled.total : Math.min(command.incarnum, rolled.total);
    return { ...command, incarnum, hp: rolled.total - incarnum };
  },
};

const LISTS_OF_CHARACTERS = ["characterIds", "except", "targetIds", "withheld", "hitDiceFirst"];

/** A move on several characters still reaches the others when one's arrival is undone. */
function withoutTheGone(command: Record<string, unknown>, { characters }: State): Record<string, unknown> {
  const lists = LISTS_OF_CHARACTERS.flatMap((field) => {
    const list = command[field];
    if (!Array.isArray(list)) return [];
    const left = list.filter((item) => characters.has(item.characterId ?? item));
    // If every target is gone the list is left as it was, so that the refusal is "no such character" and not
    // "malformed".
    return left.length === 0 && field === "characterIds" && command.type !== "setBearers" ? [] : [[field, left]];
  });
  return { ...command, ...Object.fromEntries(lists) };
}

function foeTypeOf(prompt: Prompt): string | null {
  return prompt.kind === "save" && prompt.threat.rule === "vileFoe" ? prompt.threat.foe.type : null;
}

/** For each save against a foe that the play closed and that is gone: the same character's save against that type. */
function promptsInstead({ play }: PlayInEntry, { prompts }: State): [gone: string, instead: string][] {
  return (play.before ?? []).flatMap(({ kind, id, fields }) => {
    const gone = kind === "prompts" && !prompts.has(id) && (fields as Prompt | null);
    if (!gone || !foeTypeOf(gone)) return [];
    const instead = ordered(prompts).find(
      (prompt) => prompt.characterId === gone.characterId && foeTypeOf(prompt) === foeTypeOf(gone),
    );
    return instead ? [[id, instead.id]] : [];
  });
}

/** A play's command and dice, as they apply to this state. Refuses if its sender would have sent nothing. */
export function meantBy(was: Was, state: State): { command: CommandOf<Played>; rolls: Rolls } {
  const sent = withoutTheGone(asSent(was.play), state);
  const rolls = { ...was.play.rolls };
  for (const [gone, instead] of promptsInstead(was, state)) {
    if (sent.promptId === gone) sent.promptId = instead;
    if (Array.isArray(sent.saves))
      sent.saves = sent.saves.map((each) => (each.promptId === gone ? { ...each, promptId: instead } : each));
    // Where one command answers several saves, each roll's purpose begins with its prompt's id.
    for (const [purpose, roll] of Object.entries(was.play.rolls)) {
      if (purpose.startsWith(`${gone} `)) rolls[purpose.replace(gone, instead)] ??= roll;
    }
  }
  const command = parse(commandSchema, sent) as CommandOf<Played>;
  const restate = RESTATED[command.type] as Restate<Played> | undefined;
  return { command: restate?.(command, state, was) ?? command, rolls };
}
