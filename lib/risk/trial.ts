import type { Character } from "@/lib/campaign/schema/character";
import type { State } from "@/lib/campaign/state";
import { type Sending, type Sent, Turn } from "@/lib/campaign/turn";
import type { BranchingDice } from "@/lib/dice/branching";
import type { Dice } from "@/lib/dice/dice";
import { changeKey, type Occasion, setOff } from "@/lib/rules/house/triggers";
import { rulesOf, type When } from "@/lib/rules/pack/pack";
import { finish, type Work } from "@/lib/slices";

/** All that one part of a command hands on to the next. */
interface Progress {
  state: State;
  occasions: [id: string, occasions: Occasion[]][];
  fired: [id: string, fired: readonly number[]][];
  sent: Sent[];
}

/** Two states have the same key if they differ from `start` in the same ways, as far as these characters go. */
export function stateKey(state: State, start: State, counts: (id: string) => boolean): string {
  let key = "";
  for (const [id, who] of state.characters) {
    const was = start.characters.get(id);
    if (who !== was && counts(id)) key += `${id}${changeKey(who, was ?? {}, rulesOf(start))}`;
  }
  for (const prompt of state.prompts.values()) {
    if (prompt.kind !== "save" || !counts(prompt.characterId)) continue;
    key += start.prompts.get(prompt.id) === prompt ? prompt.id : JSON.stringify([prompt.characterId, prompt.threat]);
  }
  return key;
}

/** Which parts of a command are played. Leaving out other people's keeps a party's dice from multiplying. */
export interface Focus {
  ids: ReadonlySet<string>;
  /** Gains whoever had a part that was left out. */
  skipped: Set<string>;
  /** Gains the occasions that the command itself can bring to each character. */
  occasions: Map<string, Set<When>>;
}

export function focusOn(ids: ReadonlySet<string>): Focus {
  return { ids, skipped: new Set(), occasions: new Map() };
}

/** One of the many runs of a command that together give its odds. It keeps no log. */
export class Trial extends Turn {
  override readonly dice: Dice;

  constructor(
    state: State,
    sending: Sending,
    override readonly appDice: BranchingDice,
    typed: Dice | null,
    private readonly focus: Focus,
  ) {
    super(state, sending, { random: appDice });
    this.dice = typed ?? appDice;
  }

  override tell(): void {}

  override notice(who: Character, occasions: readonly Occasion[]): void {
    this.foresee(
      who.id,
      occasions.map(({ when }) => when),
    );
    super.notice(who, occasions);
  }

  /** It does not yield part-way: the ways that the parts can go are joined as one piece of work. */
  override *inParts<Part>(
    parts: readonly Part[],
    whose: (part: Part) => string | null,
    play: (part: Part) => Work<void>,
    notices: readonly When[] = [],
  ): Work<void> {
    const { ids, skipped } = this.focus;
    const played = parts.filter((part) => {
      const id = whose(part);
      if (id === null || ids.has(id)) return true;
      skipped.add(id);
      this.foresee(id, notices);
      return false;
    });
    if (played.length === 0) return;
    const start = this.state;
    const next = (progress: Progress, round: number): Progress | null => {
      const part = played[round];
      if (part === undefined) return null;
      this.resume(progress);
      finish(play(part));
      return this.progress();
    };
    this.resume(this.appDice.inRounds(this.progress(), next, (progress) => this.keyOf(progress, start)));
    yield;
  }

  private foresee(id: string, whens: readonly When[]): void {
    const { occasions } = this.focus;
    for (const when of whens) occasions.set(id, (occasions.get(id) ?? new Set<When>()).add(when));
  }

  private keyOf({ state, occasions, fired, sent }: Progress, start: State): string {
    const due = occasions.map(([id, each]) => [
      id,
      setOff({ who: this.character(id), due: [], fired: [] }, each, this.rules).due,
    ]);
    const steps = sent.map(({ from, purpose, step }) => [from, purpose, step]);
    const done = fired.map(([id, each]) => [id, each.toSorted()]);
    return stateKey(state, start, () => true) + JSON.stringify([due, done, steps]);
  }

  private progress(): Progress {
    return { state: this.state, occasions: [...this.occasions], fired: [...this.fired], sent: this.sent };
  }

  private resume({ state, occasions, fired, sent }: Progress): void {
    this.sent = sent;
    this.state = state;
    this.occasions = new Map(occasions);
    this.fired = new Map(fired);
  }
}
