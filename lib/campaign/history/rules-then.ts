import { packIn } from "../house/pack-file";
import type { Played } from "../play";
import { play } from "../play";
import { type CommandOf, commandSchema } from "../schema/commands";
import type { BeforeImage, Entry, Play } from "../schema/entry";
import type { State } from "../state";
import type { Turn } from "../turn";
import { restore } from "./before-images";
import { byReplayOrder, playsInForce, replayOrderOf } from "./plays";

/** Enough of the history of the settings and the pack to say what they were at a given version. */
export interface RuleHistory {
  /** In order. */
  inForce: Play[];
  /** Changes undone with no replay, as formats 1 and 2 allowed. They still hold for what was played while they stood. */
  lapsed: { play: Play; until: number }[];
}

const isOfRules = ({ kind }: BeforeImage): boolean => kind === "settings" || kind === "rules";

export function changesRules({ before }: Play): boolean {
  return before?.some(isOfRules) ?? false;
}

/** The changes of rules among these entries, up to a place in the replay's order. */
export function ruleHistory(entries: readonly Entry[], last: number): RuleHistory {
  const changes = entries.filter(changesRules);
  return {
    inForce: playsInForce(entries).flatMap(({ play }) =>
      changesRules(play) && replayOrderOf(play) <= last ? play : [],
    ),
    lapsed: changes
      .flatMap((play) => {
        const undo = entries.find(({ undoes, withReplay }) => undoes === play.version && !withReplay);
        return undo ? { play, until: undo.version } : [];
      })
      .sort(byReplayOrder),
  };
}

function withChange(state: State, { command }: Play): State {
  const { data } = commandSchema.safeParse(command);
  if (data?.type === "changeSettings") return { ...state, settings: { ...state.settings, ...data.settings } };
  if (data?.type !== "setRules") return state;
  return { ...state, settings: { ...state.settings, ...data.rules.settings }, rules: packIn(data.rules, state.rules) };
}

/** Read from the ledger's own before-images, so it works for entries of every format. */
function applyRulesAt(state: State, version: number, { inForce, lapsed }: RuleHistory): State {
  const earlier = inForce
    .filter((change) => replayOrderOf(change) > version)
    .reduceRight((now, { before }) => restore(now, before?.filter(isOfRules) ?? []), state);
  return lapsed.reduce(
    (now, each) => (each.play.version < version && version < each.until ? withChange(now, each.play) : now),
    earlier,
  );
}

/** Plays a command under the rules of another version, and leaves today's rules as they are. */
export function playUnder(turn: Turn, command: CommandOf<Played>, version: number, history: RuleHistory): void {
  const { settings, rules } = turn.state;
  const borrows = command.type !== "changeSettings" && command.type !== "setRules";
  if (borrows) turn.state = applyRulesAt(turn.state, version, history);
  play(turn, command);
  if (borrows) turn.state = { ...turn.state, settings, rules };
}
