import type { State } from "@/lib/campaign/state";
import { type Sending, Turn } from "@/lib/campaign/turn";
import type { BranchingDice } from "@/lib/dice/branching";
import type { Dice } from "@/lib/dice/dice";
import { changeKey, type Occasion, setOff } from "@/lib/rules/house/triggers";

/** All that one part of a command hands on to the next. */
interface Progress {
  state: State;
  occasions: [id: string, occasions: Occasion[]][];
  fired: [id: string, fired: readonly number[]][];
}

/** Two states have the same key if they differ from `start` in the same ways, as far as these characters go. */
export function stateKey(state: State, start: State, counts: (id: string) => boolean): string {
  let key = "";
  for (const [id, who] of state.characters) {
    const was = start.characters.get(id);
    if (who !== was && counts(id)) key += `${id}${changeKey(who, was ?? {})}`;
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

  override inParts<Part>(parts: readonly Part[], whose: (part: Part) => string, play: (part: Part) => void): void {
    const { ids, skipped } = this.focus;
    for (const id of parts.map(whose)) if (!ids.has(id)) skipped.add(id);
    const played = parts.filter((part) => ids.has(whose(part)));
    if (played.length === 0) return;
    const start = this.state;
    const next = (progress: Progress, round: number): Progress | null => {
      const part = played[round];
      if (part === undefined) return null;
      this.resume(progress);
      play(part);
      return this.progress();
    };
    this.resume(this.appDice.inRounds(this.progress(), next, (progress) => this.keyOf(progress, start)));
  }

  private keyOf({ state, occasions, fired }: Progress, start: State): string {
    const due = occasions.map(([id, each]) => [
      id,
      setOff({ who: this.character(id), due: [], fired: [] }, each, this.rules).due,
    ]);
    return stateKey(state, start, () => true) + JSON.stringify([due, fired.map(([id, each]) => [id, each.toSorted()])]);
  }

  private progress(): Progress {
    return { state: this.state, occasions: [...this.occasions], fired: [...this.fired] };
  }

  private resume({ state, occasions, fired }: Progress): void {
    this.state = state;
    this.occasions = new Map(occasions);
    this.fired = new Map(fired);
  }
}
