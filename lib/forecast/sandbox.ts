import { decideInSlices } from "@/lib/campaign/decide";
import type { Character } from "@/lib/campaign/schema/character";
import type { Command } from "@/lib/campaign/schema/commands";
import type { Event } from "@/lib/campaign/schema/entry";
import { scratchSending } from "@/lib/campaign/scratch";
import type { State } from "@/lib/campaign/state";
import { type Dice, typedDice } from "@/lib/dice/dice";
import { finish, type Work } from "@/lib/slices";
import { campaignOf } from "./beats";
import type { Subject } from "./outlook";

/** A campaign that is kept nowhere and that the real engine plays. */
export class Sandbox {
  state: State;

  constructor(
    private readonly start: Subject,
    private readonly dice: Dice = typedDice([]),
  ) {
    this.state = campaignOf(start);
  }

  get character(): Character {
    return this.now(this.start.character);
  }

  get subject(): Subject {
    const { settings, rules, table } = this.state;
    const others = this.start.others?.map(({ character, day }) => ({ character: this.now(character), day }));
    return { character: this.character, settings, rules, tags: table.tags, others };
  }

  now(character: Character): Character {
    return this.state.characters.get(character.id) ?? character;
  }

  send(command: Command): Event[] {
    return finish(this.sendInSlices(command));
  }

  *sendInSlices(command: Command): Work<Event[]> {
    const { state, entry } = yield* decideInSlices(this.state, command, scratchSending(this.state), this.dice, null);
    this.state = state;
    return entry.events;
  }
}
