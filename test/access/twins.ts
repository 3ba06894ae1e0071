import { dequal } from "dequal";
import { partyToClaim } from "@/lib/campaign/seats/seat-access";
import { SPECTATOR } from "@/lib/campaign/state";
import { chronicleOf } from "@/lib/chronicle/chronicle";
import { logCsv } from "@/lib/chronicle/log-csv";
import { recapOf } from "@/lib/chronicle/recap";
import { randomDice } from "@/lib/dice/dice";
import { packToShare } from "@/lib/packs/sharing";
import { isRefusal } from "@/lib/refusal";
import { stakesOf } from "@/lib/risk/risk";
import { sendsFor } from "@/lib/server/commit/broadcast";
import { entryEmbeds } from "@/lib/server/discord/embeds";
import { topicOf } from "@/lib/server/store/viewers";
import { boardMayWatch, gambleOf } from "@/lib/show/gamble";
import { randomCharacter, randomCommand, randomSettings } from "../support/arbitraries";
import { seeded } from "../support/random";
import { BOTH_SYSTEMS, TestTable } from "../support/table";

export const NOTHING = { type: "setNotes", notes: "Nothing" };

/** So that the commands that need house rules can be played from the start. */
const OPEN_RULES = {
  tags: [{ name: "Moon", until: "dawn", changes: { strainDc: "value - 2", assaultLoss: "value + count('Stress')" } }],
  tables: [{ name: "Weather", rows: ["Fog", "Rain"] }],
  triggers: [
    { name: "Amulet", when: "dawn", for: "bearers", do: [{ lose: 1 }] },
    { name: "Pray", when: "tapped", do: [{ table: "Weather" }] },
    { name: "Share", when: "tapped", do: [{ tag: "Stress" }, { gain: "count('Stress')", whom: "ally" }] },
  ],
};

/** A roll depends only on its step and its dice, so a secret roll puts no other out of step. */
function diceAt(step) {
  return {
    roll(count, sides, purpose) {
      const random = seeded(step * 7 + count * 1009 + sides * 100_003);
      return randomDice(() => random.int(1, sides)).roll(count, sides, purpose);
    },
  };
}

/** The server's ids are random. A test table's are counted, so they are cut down to the version that made them. */
export const bytesOf = (value) =>
  JSON.stringify(value, (_, each) => (typeof each === "bigint" ? String(each) : each)).replace(/(id-\d+)-\d+/g, "$1");

export function narrowed(view, keeps) {
  const characters = view.characters.filter(({ id }) => keeps(id));
  return { ...view, characters, prompts: view.prompts.filter(({ characterId }) => keeps(characterId)) };
}

/** A kind of secret, which the first twin has and the second lacks or has otherwise. */
export interface Kind {
  settings?: object;
  /** The commands that are never played in the open, since they publish the secret. Every other type must be. */
  without?: string[];
  begin?(twins: Twins): void;
  /** Does one more secret thing, through `twins.keep`. */
  keep(twins: Twins): boolean;
  /** Narrows the view from which an open command is chosen. */
  openView?(view, twins: Twins): object;
  /** Words an open command differently for each twin. */
  open?(pair, twins: Twins): object[] | null;
  /** Turns an open command down where its numbers are meant to move differently. */
  allows?(after: TestTable[], before: TestTable[], command, twins: Twins): unknown;
}

const told = (result) => isRefusal(result) && [result.status, result.code, result.message, result.details];

/** What is answered before a command is sent: a screen's odds and the server's preview. */
function foreseen(table, command, from) {
  const stakes = stakesOf(table.view(from), command);
  try {
    return [stakes, table.preview(command, from)];
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return [stakes, told(error)];
  }
}

/** What the board is told while someone weighs this command. */
function gambleOn({ state }, command) {
  const caster = command.type === "cast" && state.characters.get(command.characterId);
  return caster && boardMayWatch(state, caster) ? gambleOf(state, caster, command) : null;
}

/** Two campaigns with the same players and the same play, but for one kind of secret. Ash's player is the outsider. */
export class Twins {
  secretVersions = new Set();
  /** The character that the secret is about, whom open commands do not name. */
  subject = null;
  /** No entry before this one is undone or amended in the open. */
  floor = 0;

  constructor(
    readonly kind: Kind,
    readonly seed,
    /** The types of the commands that both were sent in the open, and accepted. */
    readonly played,
  ) {
    this.random = seeded(seed);
    const settings = { ...randomSettings(this.random), ...BOTH_SYSTEMS, ...kind.settings };
    const sheets = ["Ash", "Vex", "Wren"].map((name) => ({
      ...randomCharacter(this.random),
      name,
      systems: undefined,
    }));
    this.tables = [0, 1].map(() => {
      const table = new TestTable(settings, seed);
      const seats = ["Ines", "Tomas", "Oda"].map((name) => table.join(name));
      [this.ash, this.vex, this.wren] = sheets.map((sheet, index) => table.add(sheet, seats[index]));
      table.send({ type: "setRules", rules: OPEN_RULES });
      // Or a dozen more seeds are played only to come by a scene to open.
      table.send({ type: "saveScene", scene: { name: "Fen", cues: [{ kind: "tag", name: "Rise", text: "Moon" }] } });
      [this.outsider, , this.owner] = seats;
      return table;
    });
    kind.begin?.(this);
    this.floor ||= this.tables[0].version;
  }

  /** Tries a command on each twin. It stands if both accept it and `stands` agrees. */
  send(commands, { from = this.tables[0].dm, stands = () => true } = {}) {
    const before = this.tables;
    const after = before.map((table) => table.fork());
    const dice = diceAt(this.seed * 1000 + before[0].version);
    const results = after.map((table, twin) => table.attempt(commands[twin], from, { dice }));
    const accepted = !results.some(isRefusal) && after.every((table) => this.isOutside(table)) && stands(after, before);
    if (accepted) [this.tables, this.before] = [after, before];
    return { accepted, results };
  }

  /** The first twin's secret, and what the second is sent in its stead. */
  keep(command, instead = NOTHING, options = {}) {
    const { accepted } = this.send([command, instead], options);
    if (accepted) this.secretVersions.add(this.tables[0].version);
    return accepted;
  }

  isOutside({ state }) {
    const ash = state.characters.get(this.ash);
    if (!ash || ash.npc || ash.retired) return false;
    return dequal(state.seats.get(this.outsider.id)?.characterIds, [this.ash]) && state.seats.has(this.tables[0].dm.id);
  }

  /** The same command for the first twin, whose prompts have other ids. */
  forFirst(command) {
    if (command.typed) {
      const [typed, saves] = [command.typed, command.saves].map((list) => list.map((each) => this.forFirst(each)));
      return { ...command, typed, saves };
    }
    if (!command.promptId) return command;
    const [first, second] = this.tables;
    const { characterId } = second.state.prompts.get(command.promptId);
    const place = second.prompts(characterId).findIndex(({ id }) => id === command.promptId);
    return { ...command, promptId: first.prompts(characterId)[place]?.id ?? "none" };
  }

  /** Something that the DM or a player does in both. Gives what the outsider and the board are told of it. */
  playOpenly() {
    const { kind, random, subject } = this;
    const [table] = this.tables;
    const players = [...table.state.seats.values()].filter((seat) => !seat.characterIds.includes(subject));
    const from = random.chance(0.25) ? this.outsider : random.chance(0.8) ? table.dm : random.pick(players);
    const view = narrowed(this.tables[1].view(from), (id) => id !== subject);
    const isOpen = ({ version }) => version > this.floor && !this.secretVersions.has(version);
    const log = this.tables[1].log(from, 12).filter(isOpen);
    // Now and then the DM sends what has not been played yet, so that rare commands are.
    const stale = from.role === "dm" && random.chance(0.5) ? [...this.played] : [];
    const without = [...(kind.without ?? []), ...stale.filter((type) => type !== NOTHING.type)];
    let command = randomCommand(kind.openView?.(view, this) ?? view, random, { log, without, replays: true });
    // Whatever its version: a refusal must not say what a secret entry is, or what became of it.
    if (from === this.outsider && random.chance(0.15))
      command = { type: "amend", version: random.int(1, table.version), changes: { save: { flat: 1 } } };
    if (from.role === "dm" && (command.type === "undo" || command.type === "amend")) command.replay = true;

    const pair = [this.forFirst(command), command];
    const commands = kind.open?.(pair, this) ?? pair;
    const before = this.tables;
    // A foe that only one twin's subject met is published by this, as it is meant to be.
    const publishes = command.type === "revealFoes" && !dequal(...before.map(({ state }) => state.table.foesToday));
    const stands = (after) => !publishes && (!kind.allows || kind.allows(after, before, command, this));
    const { accepted, results } = this.send(commands, { from, stands });
    if (accepted) this.played.add(command.type);
    return before.map((each, twin) =>
      bytesOf([
        accepted && gambleOn(each, commands[twin]),
        from === this.outsider && [foreseen(each, commands[twin], from), told(results[twin])],
      ]),
    );
  }

  /** What reaches the outsider and the board at once, with the latest entries of their logs. */
  live(twin) {
    const table = this.tables[twin];
    const viewers = [table.state.seats.get(this.outsider.id), SPECTATOR];
    const decision = { state: table.state, entry: table.ledger.at(-1) };
    const sends = this.before ? sendsFor({ state: this.before[twin].state }, decision, {}) : [];
    const frames = viewers.map(
      (viewer) => sends.find(({ topics }) => topics.includes(topicOf(table.state, viewer)))?.payload,
    );
    return bytesOf([
      viewers.map((viewer) => [table.view(viewer), table.log(viewer, 10)]),
      frames,
      partyToClaim(table.state),
    ]);
  }

  /** All that they can ask for. */
  async downloads(twin) {
    const table = this.tables[twin];
    const all = [];
    for (const viewer of [this.outsider, SPECTATOR]) {
      const [view, log] = [table.view(viewer), table.log(viewer)];
      let csv = "";
      for await (const part of logCsv([log], view.settings)) csv += part;
      const recap = await recapOf([log], view, { from: 1, to: table.version });
      all.push(log, csv, await chronicleOf([log]), recap, packToShare(view, true));
    }
    const log = table.log(SPECTATOR);
    const takenBackBy = ({ undoes, replaces = [] }) =>
      log.filter(({ version }) => [undoes, ...replaces].includes(version));
    return bytesOf([all, log.map((entry) => entryEmbeds(entry, takenBackBy(entry), "all", table.state.settings))]);
  }
}
