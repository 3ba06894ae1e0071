import { decide } from "@/lib/campaign/decide";
import type { Character } from "@/lib/campaign/schema/character";
import type { Command } from "@/lib/campaign/schema/commands";
import type { Event } from "@/lib/campaign/schema/entry";
import type { Links, Seat } from "@/lib/campaign/schema/seats";
import { newState, type State } from "@/lib/campaign/state";
import type { Sending } from "@/lib/campaign/turn";
import { type Dice, typedDice } from "@/lib/dice/dice";
import { STAND_INS } from "./casts";
import type { Subject } from "./outlook";

const DM: Seat = {
  id: "dm",
  order: 0,
  role: "dm",
  name: "DM",
  bot: false,
  tokenHash: "",
  topic: "",
  characterIds: [],
  claim: null,
};
const NO_LINKS: Links = { join: "", board: "", boardTopic: "", recovery: "", tv: null, personal: [], joinsOpen: false };

/** A campaign of one character, which is kept nowhere and which the real engine plays. */
export class Sandbox {
  private state: State;
  private version = 0;

  constructor(
    private readonly start: Subject,
    private readonly dice: Dice = typedDice([]),
  ) {
    const { character, settings, rules } = start;
    const empty = newState("Forecast", settings, NO_LINKS, DM);
    const characters = new Map([[character.id, character]]);
    this.state = { ...empty, rules, characters, library: { ...empty.library, spells: STAND_INS } };
  }

  get character(): Character {
    return this.state.characters.get(this.start.character.id) ?? this.start.character;
  }

  get subject(): Subject {
    return { character: this.character, settings: this.state.settings, rules: this.state.rules };
  }

  get isResting(): boolean {
    return this.state.table.shortRest;
  }

  send(command: Command): Event[] {
    const { state, entry } = decide(this.state, command, this.nextMoment(), this.dice, null);
    this.state = state;
    return entry.events;
  }

  private nextMoment(): Sending {
    const version = ++this.version;
    return { actor: DM, version, at: "2000-01-01T00:00:00Z", mint: (kind) => `${kind}-${version}` };
  }
}
