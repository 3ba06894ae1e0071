import type { RecordingDice } from "@/lib/dice/dice";
import { Refusal, refuseIf } from "@/lib/refusal";
import type { Outcome } from "@/lib/rules/outcome";
import { LIMITS } from "./limits";
import type { Character, System } from "./schema/character";
import type { CommandOf, CommandType } from "./schema/commands";
import type { Event, Fact, Sight } from "./schema/entry";
import type { Prompt } from "./schema/records";
import type { Seat } from "./schema/seats";
import { whyCannotAct, whyNotPlaying } from "./standing";
import { type Collections, ordered, type Singles, type State } from "./state";

export type SecretKind = "id" | "join" | "board" | "recovery" | "tv" | "personal" | "topic";

/** Everything from outside that a decision may depend on. */
export interface Moment {
  actor: Seat;
  /** The version that this entry will have. */
  version: number;
  at: string;
  mint(kind: SecretKind): string;
}

export type Handlers<Types extends CommandType> = { [Type in Types]: (turn: Turn, command: CommandOf<Type>) => void };

type NewPrompt<P = Prompt> = P extends Prompt ? Omit<P, "id" | "order" | "characterId"> : never;
type Visibility = Partial<Pick<Event, "sight" | "masked">>;

/** Who may know each fact unless a handler says otherwise. A new kind of fact is the DM's alone until it is listed. */
const SIGHTS: Partial<Record<Fact["type"], Sight>> = {
  ...sighted("all", "arrived", "placed", "cast", "incarnum", "possessed", "released", "died", "revived", "exhaustion"),
  ...sighted("all", "marked", "mutation", "mutationDescribed", "joinedTheVoid", "anchored", "reason", "saveOwed"),
  ...sighted("all", "shortRest", "longRest", "day", "night", "settings", "hitDiceBack"),
  ...sighted("exact", "save", "tempHp", "hp", "hitDie"),
  ...sighted("owner", "sheetHp", "whisperBonus", "whisperOffered", "asked", "dismissed", "edited"),
};

function sighted(sight: Sight, ...types: Fact["type"][]): Partial<Record<Fact["type"], Sight>> {
  return Object.fromEntries(types.map((type) => [type, sight]));
}

/** One command in progress. It collects a new state and events, and is thrown away on a refusal. */
export class Turn {
  readonly events: Event[] = [];
  /** Merged into the stored command, so that an amendment starts from what really applied. */
  readonly resolved: Record<string, unknown> = {};
  private promptsOpened = 0;

  constructor(
    public state: State,
    readonly moment: Moment,
    readonly dice: RecordingDice,
  ) {}

  set<Kind extends keyof Singles>(kind: Kind, changes: Partial<Singles[Kind]>): void {
    this.state = { ...this.state, [kind]: { ...this.state[kind], ...changes } };
  }

  put<Kind extends keyof Collections>(kind: Kind, record: Collections[Kind]): void {
    this.state = { ...this.state, [kind]: new Map<string, object>(this.state[kind]).set(record.id, record) };
  }

  remove(kind: keyof Collections, id: string): void {
    const records = new Map<string, object>(this.state[kind]);
    if (records.delete(id)) this.state = { ...this.state, [kind]: records };
  }

  /** Records a fact about the table, or about one character. Nothing about a hidden character is public. */
  tell(fact: Fact, about?: Character, visibility: Visibility = {}): void {
    const wanted = visibility.sight ?? SIGHTS[fact.type] ?? "dm";
    const sight = about?.hidden && wanted !== "dm" ? "owner" : wanted;
    this.events.push({
      ...fact,
      ...(about && { who: { id: about.id, name: about.name } }),
      sight,
      ...(visibility.masked && { masked: true }),
    });
  }

  /** Takes a rule's outcome into the campaign. `masks` names the facts whose cause or DC is a secret. */
  apply(character: Character, outcome: Outcome<Partial<Character>, Fact>, masks?: Fact["type"]): Character {
    const changed = { ...character, ...outcome.state };
    this.put("characters", changed);
    for (const fact of outcome.events) this.tell(fact, changed, { masked: fact.type === masks });
    return changed;
  }

  character(id: string): Character {
    const character = this.state.characters.get(id);
    if (!character) throw new Refusal("no_such_character", "There is no such character in this campaign.", 404);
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
    return ordered(this.state.prompts).filter(
      (prompt): prompt is Extract<Prompt, { kind: Kind }> =>
        prompt.characterId === character.id && prompt.kind === kind,
    );
  }

  checkRoomForPrompt(character: Character, kind: Prompt["kind"]): void {
    if (this.promptsOf(character, kind).length < LIMITS.promptsEach) return;
    throw new Refusal("too_many_prompts", `${character.name} has ${LIMITS.promptsEach} of these waiting already.`);
  }

  openPrompt(character: Character, prompt: NewPrompt): void {
    this.checkRoomForPrompt(character, prompt.kind);
    const order = this.moment.version + this.promptsOpened++ / 1000;
    this.put("prompts", { ...prompt, id: this.moment.mint("id"), order, characterId: character.id });
  }
}
