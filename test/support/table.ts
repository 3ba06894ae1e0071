import { type Decision, decide } from "@/lib/campaign/decide";
import { rewindFor } from "@/lib/campaign/history/read-rewind";
import type { LaterNotices, Strike } from "@/lib/campaign/history/strikes";
import type { Rewind } from "@/lib/campaign/history/take-back";
import type { Character, NewCharacter } from "@/lib/campaign/schema/character";
import { type Command, commandSchema } from "@/lib/campaign/schema/commands";
import type { Entry } from "@/lib/campaign/schema/entry";
import { parse } from "@/lib/campaign/schema/parse";
import type { Prompt } from "@/lib/campaign/schema/records";
import type { Seat } from "@/lib/campaign/schema/seats";
import type { Settings } from "@/lib/campaign/schema/settings";
import type { EntryView, View } from "@/lib/campaign/schema/view";
import { blankSeat, type Entrance, issuing, joining } from "@/lib/campaign/seats/joining";
import { requireSeat } from "@/lib/campaign/seats/permissions";
import { newState, ordered, type State, type Viewer } from "@/lib/campaign/state";
import type { Sending } from "@/lib/campaign/turn";
import { entryFor } from "@/lib/campaign/views/entry-view";
import { viewFor } from "@/lib/campaign/views/view";
import { type Dice, randomDice } from "@/lib/dice/dice";
import { isRefusal, type Refusal } from "@/lib/refusal";
import { previewOf } from "@/lib/risk/preview";
import { finish } from "@/lib/slices";
import { seeded } from "./random";

const LINKS = { join: "join", board: "board", boardTopic: "topic", recovery: "recovery", tv: null, joinsOpen: true };

function seatKeys(order: number) {
  return { id: `seat-${order}`, order, tokenHash: `hash-seat-${order}`, topic: `topic-seat-${order}` };
}

/**
 * A campaign in memory: the engine with the ledger and seats that the server would keep for it.
 * Ids, times and dice depend only on the seed and the version, so two tables can be compared entry by entry.
 */
export class TestTable {
  readonly dm = blankSeat(seatKeys(0), "dm", "Mara");
  readonly ledger: Entry[] = [];
  state: State;
  /** How many dice the app has rolled, counting those of refused commands. */
  draws = 0;
  /** Faces for the app's next rolls. Seeded dice take over when they run out. */
  loaded: number[] = [];
  private readonly undoneBy = new Map<number, number>();
  private readonly strikes = new Map<number, Strike[]>();
  private readonly notices: LaterNotices[] = [];

  constructor(
    settings: Partial<Settings> = {},
    private readonly seed = 1,
  ) {
    this.state = newState("The Long Dark", settings, { ...LINKS, personal: [] }, this.dm);
  }

  get version(): number {
    return this.ledger.length;
  }

  /** `rigged` gives other dice, and the ids for the prompts that it opens. */
  send(input: Command, from: Viewer = this.dm, rigged: { dice?: Dice; reopens?: Prompt[] } = {}): Entry {
    const sending = this.sending(requireSeat(this.current(from)), rigged.reopens);
    const command = parse(commandSchema, input);
    const random = seeded(this.seed + 7919 * sending.version);
    const dice = randomDice((sides) => {
      this.draws++;
      return this.loaded.shift() ?? random.int(1, sides);
    });
    const rewind = this.rewind(command);
    return this.commit(decide(this.state, command, sending, rigged.dice ?? dice, rewind));
  }

  /** Sends with the app's dice loaded, and checks that it rolled exactly those. */
  roll(input: Command, faces: readonly number[], from: Viewer = this.dm): Entry {
    const { draws } = this;
    this.loaded = [...faces];
    const entry = this.send(input, from);
    const drawn = this.draws - draws;
    if (drawn !== faces.length) throw new Error(`${JSON.stringify(input)} rolled ${drawn} dice, not ${faces.length}.`);
    return entry;
  }

  /** The entry, or the refusal as a value. */
  attempt(input: Command, from: Viewer = this.dm, rigged = {}): Entry | Refusal {
    try {
      return this.send(input, from, rigged);
    } catch (error) {
      if (isRefusal(error)) return error;
      throw error;
    }
  }

  /** Sends what must be refused, and checks that it drew no dice. */
  refusal(input: Command, from: Viewer = this.dm): Refusal {
    const { draws } = this;
    const result = this.attempt(input, from);
    if (!isRefusal(result)) throw new Error(`${JSON.stringify(input)} was accepted.`);
    if (this.draws !== draws) throw new Error(`${JSON.stringify(input)} drew dice before it was refused.`);
    return result;
  }

  join(name: string, claim: string | null = null): Seat {
    return this.enter(
      joining(this.state, seatKeys(this.version + 1), {
        invitation: { kind: "join" },
        name,
        claim: claim ?? undefined,
      }),
    );
  }

  issueBot(name: string): Seat {
    return this.enter(issuing(this.state, seatKeys(this.version + 1), this.dm, name));
  }

  enter({ actor, decide }: Entrance): Seat {
    this.commit(decide(this.sending(actor)));
    return this.state.seats.get(`seat-${this.version}`) ?? actor;
  }

  preview(input: Command, from: Viewer = this.dm) {
    const command = parse(commandSchema, input);
    return finish(previewOf(this.state, command, this.sending(requireSeat(this.current(from))), this.rewind(command)));
  }

  /** Adds a character and gives its id. */
  add(character: Partial<NewCharacter> = {}, from: Viewer = this.dm): string {
    const { events } = this.send({ type: "addCharacter", character: { name: "Wren", ...character } }, from);
    return events[0]?.who?.id ?? "";
  }

  character(id: string): Character {
    const character = this.state.characters.get(id);
    if (!character) throw new Error(`There is no character ${id}.`);
    return character;
  }

  prompts(characterId?: string): Prompt[] {
    return ordered(this.state.prompts).filter((prompt) => !characterId || prompt.characterId === characterId);
  }

  /** The id of the character's oldest open prompt. */
  promptId(characterId: string): string {
    const [prompt] = this.prompts(characterId);
    if (!prompt) throw new Error(`Nothing waits for ${characterId}.`);
    return prompt.id;
  }

  view(viewer: Viewer = this.dm): View {
    return viewFor(this.state, this.current(viewer));
  }

  /** What the viewer may read of the ledger, or of its `last` entries. */
  log(viewer: Viewer = this.dm, last = this.version): EntryView[] {
    const reader = this.current(viewer);
    return this.ledger.slice(-last).flatMap(
      (entry) =>
        entryFor(this.state, reader, entry, {
          undoneBy: this.undoneBy.get(entry.version),
          strikes: this.strikes.get(entry.version),
          notices: this.noticesAbout(entry),
        }) ?? [],
    );
  }

  rewind(command: Command): Rewind | null {
    const ranges = rewindFor(command, this.version);
    let step = ranges.next();
    while (!step.done) step = ranges.next(this.ledger.slice(step.value.after, step.value.until));
    return step.value;
  }

  /** A copy to try something on. */
  fork(): TestTable {
    const { ledger, undoneBy, strikes, notices } = this;
    const lists = {
      ledger: [...ledger],
      undoneBy: new Map(undoneBy),
      strikes: new Map(strikes),
      notices: [...notices],
    };
    return Object.assign(new TestTable({}, this.seed), this, lists);
  }

  private noticesAbout({ version }: Entry): LaterNotices[] {
    const struck = this.strikes.get(version)?.flatMap(({ plays }) => plays) ?? [];
    if (!this.undoneBy.has(version) && struck.length === 0) return [];
    return this.notices.filter(({ play, by }) => by > version && (play === version || struck.includes(play)));
  }

  /** A seat as it is now, since the one that a test holds goes stale when it gains a character. */
  private current(viewer: Viewer): Viewer {
    if (viewer.role === "spectator") return viewer;
    const seat = this.state.seats.get(viewer.id);
    if (!seat) throw new Error(`${viewer.name} has no seat any more.`);
    return seat;
  }

  private sending(actor: Seat, reopens: Prompt[] = []): Sending {
    const version = this.version + 1;
    let minted = reopens.length > 0 ? 100 : 0;
    const at = new Date(Date.UTC(2030, 0, 1, 19, 0, version)).toISOString();
    return { actor, version, at, reopens, mint: (kind) => `${kind}-${version}-${++minted}` };
  }

  private commit({ state, entry }: Decision): Entry {
    // Through JSON, as the ledger stores it.
    this.ledger.push(JSON.parse(JSON.stringify(entry)));
    for (const version of [entry.undoes, ...(entry.replaces ?? [])]) {
      if (version && !this.undoneBy.has(version)) this.undoneBy.set(version, entry.version);
    }
    for (const { entry: holder, plays } of entry.strikes ?? []) {
      this.strikes.set(holder, [...(this.strikes.get(holder) ?? []), { by: entry.version, plays }]);
    }
    const undone = entry.events.filter(({ type }) => type === "undone");
    for (const play of new Set(undone.map(({ version }) => version)))
      this.notices.push({ play, by: entry.version, notices: undone.filter(({ version }) => version === play) });
    this.state = state;
    return entry;
  }
}

/** A table with one player, who runs one character. */
export function solo(
  character: Partial<NewCharacter> = {},
  settings: Partial<Settings> = {},
): { table: TestTable; player: Seat; characterId: string; now: () => Character } {
  const table = new TestTable(settings);
  const player = table.join("Ines");
  const characterId = table.add(character, player);
  return { table, player, characterId, now: () => table.character(characterId) };
}

export const BOTH_SYSTEMS: Partial<Settings> = { systems: ["incarnum", "corruption"] };
export const CORRUPTION_ONLY: Partial<Settings> = { systems: ["corruption"] };
