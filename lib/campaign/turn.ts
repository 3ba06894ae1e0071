import { countWork, WORK } from "@/lib/budget";
import { type Dice, type Rolls, recordingDice } from "@/lib/dice/dice";
import { Refusal, refuseIf } from "@/lib/refusal";
import type { SentStep } from "@/lib/rules/house/roll-triggers";
import { type Occasion, occasionsIn } from "@/lib/rules/house/triggers";
import type { Outcome } from "@/lib/rules/outcome";
import { type HouseRules, rulesOf, type When } from "@/lib/rules/pack/pack";
import type { Work } from "@/lib/slices";
import { whyCannotAct, whyNotPlaying } from "./characters/status";
import { EVENT_TRAITS } from "./event-traits";
import { LIMITS } from "./limits";
import type { Character, System } from "./schema/character";
import type { CommandOf, CommandType } from "./schema/commands";
import type { Event, Fact } from "./schema/entry";
import type { Prompt } from "./schema/records";
import type { Seat } from "./schema/seats";
import type { Collections, Singles, State } from "./state";

export type SecretKind = "id" | "join" | "board" | "recovery" | "tv" | "personal" | "topic";

/** Who sends a command and when, and where new ids come from: all that a decision takes from outside, but dice. */
export interface Sending {
  actor: Seat;
  /** The version that this entry will have. */
  version: number;
  at: string;
  mint(kind: SecretKind): string;
  /** When a command is played again: the prompts that it opened the first time, whose ids later commands name. */
  reopens?: readonly Prompt[];
  /** Also for a replay: the play's position in the order, so that those prompts keep their place in line. */
  replayOrder?: number;
}

export interface TurnDice {
  /** The sender's typed faces, if there are any. */
  dice: Dice;
  /** For rolls that nobody could type ahead, since typed faces go by their order. */
  appDice: Dice;
}

/** Where a turn's rolls come from. Those in `earlier` are repeated, and not rolled. */
export interface DiceSources {
  random: Dice;
  typed?: Dice | null;
  earlier?: Rolls;
}

/** A handler whose work can be long is a generator. */
export type Handler<Asked> = (turn: Turn, command: Asked) => void | Work<void>;
export type Handlers<Types extends CommandType> = { [Type in Types]: Handler<CommandOf<Type>> };

export interface Sent extends SentStep {
  from: string;
}

type NewPrompt<P = Prompt> = P extends Prompt ? Omit<P, "id" | "order" | "characterId"> : never;
type Visibility = Partial<Pick<Event, "sight" | "masked" | "trigger" | "secret">>;

export function noSuchCharacter(): Refusal {
  return new Refusal("no_such_character", "There is no such character in this campaign.", 404);
}

/** Two prompts to one character with the same topic ask the same question. */
function topicOf(prompt: NewPrompt): string {
  if (prompt.kind !== "save") return prompt.kind;
  return prompt.threat.rule === "vileFoe" ? prompt.threat.foe.type : prompt.threat.rule;
}

/** One command in progress. It collects a new state and events, and is thrown away on a refusal. */
export class Turn implements TurnDice {
  readonly events: Event[] = [];
  /** Merged into the stored command, so that an amendment starts from what really applied. */
  readonly resolved: Record<string, unknown> = {};
  /** The choices in `resolved.save` that came from toggles. */
  implied: string[] = [];
  /** For each character, what has happened that no trigger has answered yet. */
  occasions = new Map<string, Occasion[]>();
  /** For each character, the triggers that have had their one firing. */
  fired = new Map<string, readonly number[]>();
  /** Steps that are on their way from one character's trigger to others. */
  sent: Sent[] = [];
  /** Whom the steps for an "ally" reach. */
  allyId?: string;
  /** A step was aimed at everyone present. */
  aimedAtAll = false;
  readonly rolls: Rolls;
  readonly dice: Dice;
  readonly appDice: Dice;
  private promptsOpened = 0;

  constructor(
    public state: State,
    readonly sending: Sending,
    { random, typed, earlier }: DiceSources,
  ) {
    this.rolls = { ...earlier };
    this.appDice = recordingDice(random, this.rolls);
    this.dice = typed ? recordingDice(typed, this.rolls) : this.appDice;
  }

  get rules(): HouseRules {
    return rulesOf(this.state);
  }

  /** The command was accepted once, and is being played again for an undo or an amendment. */
  get isReplay(): boolean {
    return this.sending.replayOrder !== undefined;
  }

  set<Kind extends keyof Singles>(kind: Kind, changes: Partial<Singles[Kind]>): void {
    this.state = { ...this.state, [kind]: { ...this.state[kind], ...changes } };
  }

  put<Kind extends keyof Collections>(kind: Kind, record: Collections[Kind]): void {
    countWork(WORK.change + this.state[kind].size * WORK.copy);
    this.state = { ...this.state, [kind]: new Map<string, object>(this.state[kind]).set(record.id, record) };
  }

  remove(kind: keyof Collections, ...ids: string[]): void {
    countWork(this.state[kind].size * WORK.copy);
    const records = new Map<string, object>(this.state[kind]);
    for (const id of ids) records.delete(id);
    if (records.size < this.state[kind].size) this.state = { ...this.state, [kind]: records };
  }

  /** Records a fact about the table, or about one character. Nothing about a hidden character is public. */
  tell(fact: Fact, about?: Character, visibility: Visibility = {}): void {
    const wanted = visibility.sight ?? EVENT_TRAITS[fact.type].sight;
    const sight = about?.hidden && wanted !== "dm" ? "owner" : wanted;
    this.events.push({
      ...fact,
      ...(about && { who: { id: about.id, name: about.name } }),
      sight,
      ...(visibility.masked && { masked: true }),
      ...(visibility.trigger && { trigger: visibility.trigger }),
      ...(visibility.secret && { secret: true }),
    });
  }

  /** Takes a rule's outcome into the campaign. `masks` names the facts whose cause or DC is a secret. */
  apply(character: Character, outcome: Outcome<Partial<Character>, Fact>, masks?: Fact["type"]): Character {
    const changed = { ...character, ...outcome.state };
    this.put("characters", changed);
    for (const fact of outcome.events) this.tell(fact, changed, { masked: fact.type === masks });
    this.notice(changed, occasionsIn(outcome.events));
    return changed;
  }

  notice({ id }: Character, occasions: readonly Occasion[]): void {
    if (occasions.length === 0 || this.state.rules.triggers.length === 0) return;
    this.occasions.set(id, [...(this.occasions.get(id) ?? []), ...occasions]);
  }

  /**
   * Plays the parts of a command in order, each for one character or (null) for the table. `Trial` overrides this to
   * count odds one part at a time and to skip other characters' parts, so parts must share state only through this
   * turn. `notices` lists the occasions that a part raises itself, as opposed to those that follow from a loss.
   */
  *inParts<Part>(
    parts: readonly Part[],
    _whose: (part: Part) => string | null,
    play: (part: Part) => Work<void>,
    _notices: readonly When[] = [],
  ): Work<void> {
    for (const part of parts) {
      yield;
      yield* play(part);
    }
  }

  /** Keeps the choices that a save was made with, so that an amendment starts from them. */
  resolveSave({ toggles }: Character, sent: object): void {
    this.resolved.save = { ...toggles, ...sent };
    this.implied = Object.keys(toggles).filter((toggle) => !(toggle in sent));
  }

  character(id: string): Character {
    const character = this.state.characters.get(id);
    if (!character) throw noSuchCharacter();
    return character;
  }

  /** A character who plays this system and is free to act. */
  acting(id: string, system: System): Character {
    const character = this.character(id);
    refuseIf(whyNotPlaying(character, system, this.state.settings) ?? whyCannotAct(character));
    return character;
  }

  /** A group event skips those it cannot reach, and is refused only when that is everyone. */
  targets(ids: readonly string[], whyNot: (character: Character) => Refusal | null = whyCannotAct): Character[] {
    const chosen = [...new Set(ids)].map((id) => this.character(id));
    const reasons = chosen.map((each) => whyNotPlaying(each, "incarnum", this.state.settings) ?? whyNot(each));
    if (reasons.every(Boolean)) throw reasons[0] ?? new Refusal("no_targets", "Nobody is present to be affected.");
    return chosen.filter((_, index) => !reasons[index]);
  }

  prompt(id: string): Prompt {
    const prompt = this.state.prompts.get(id);
    if (!prompt) throw new Refusal("prompt_closed", "That has already been answered or withdrawn.");
    return prompt;
  }

  promptsOf<Kind extends Prompt["kind"]>(character: Character, kind: Kind): Extract<Prompt, { kind: Kind }>[] {
    return [...this.state.prompts.values()]
      .filter(
        (prompt): prompt is Extract<Prompt, { kind: Kind }> =>
          prompt.characterId === character.id && prompt.kind === kind,
      )
      .sort((a, b) => a.order - b.order);
  }

  checkRoomForPrompt(character: Character, kind: Prompt["kind"]): void {
    if (this.promptsOf(character, kind).length < LIMITS.promptsEach) return;
    throw new Refusal("too_many_prompts", `${character.name} has ${LIMITS.promptsEach} of these waiting already.`);
  }

  openPrompt(character: Character, prompt: NewPrompt): void {
    this.checkRoomForPrompt(character, prompt.kind);
    const order = (this.sending.replayOrder ?? this.sending.version) + this.promptsOpened++ / 1000;
    const first = this.sending.reopens?.find(
      (old) => old.characterId === character.id && topicOf(old) === topicOf(prompt) && !this.state.prompts.has(old.id),
    );
    this.put("prompts", { ...prompt, id: first?.id ?? this.sending.mint("id"), order, characterId: character.id });
  }
}
