import { decide } from "@/lib/campaign/decide";
import type { Character } from "@/lib/campaign/schema/character";
import type { Command } from "@/lib/campaign/schema/commands";
import type { Event } from "@/lib/campaign/schema/entry";
import { scratchSending } from "@/lib/campaign/scratch";
import type { State } from "@/lib/campaign/state";
import { type Dice, typedDice } from "@/lib/dice/dice";
import { campaignOf } from "./beats";
import type { Subject } from "./outlook";

/** A campaign of one character, which is kept nowhere and which the real engine plays. */
export class Sandbox {
  state: State;

  constructor(
    private readonly start: Subject,
    private readonly dice: Dice = typedDice([]),
  ) {
    this.state = campaignOf(start);
  }

  get character(): Character {
    return this.state.characters.get(this.start.character.id) ?? this.start.character;
  }

  get subject(): Subject {
    return { character: this.character, settings: this.state.settings, rules: this.state.rules };
  }

  send(command: Command): Event[] {
    const { state, entry } = decide(this.state, command, scratchSending(this.state), this.dice, null);
    this.state = state;
    return entry.events;
  }
}
