import "server-only";
import { packIn } from "@/lib/campaign/house/pack-file";
import { commandSchema } from "@/lib/campaign/schema/commands";
import type { Play } from "@/lib/campaign/schema/entry";
import type { Settings } from "@/lib/campaign/schema/settings";
import { ordered, SPECTATOR, type State } from "@/lib/campaign/state";
import { partyIds, shownToTable } from "@/lib/campaign/views/veils";
import { type Period, playtestOf } from "@/lib/chronicle/playtest";
import { type CountedPlay, countedIn } from "@/lib/chronicle/playtest-facts";
import type { PeriodReply, PlaytestReply } from "@/lib/protocol/playtest";
import { NO_PACK, type Pack } from "@/lib/rules/pack/pack";
import { withoutSecrets } from "@/lib/rules/pack/secrets";
import type { Visit } from "@/lib/server/access";
import { inSlices } from "@/lib/server/fair-share";
import { ledgerPages } from "@/lib/server/store/ledger";
import { ruleChanges, settingChanges } from "@/lib/words/change-wording";
import { visibleEntries } from "./reads";

/** A pack can be large, so only so many of the latest periods come with theirs. */
const PERIODS_WITH_RULES = 6;

/** By the version of their play. */
type Adoptions = Map<number, Play["command"]>;

function packOf(periods: readonly Period[], adoptions: Adoptions): Pack {
  const last = periods.flatMap(({ began }) => began).findLast(({ fact }) => fact.type === "rules");
  const { data } = commandSchema.safeParse(adoptions.get(last?.version ?? 0));
  return data?.type === "setRules" ? packIn(data.rules) : NO_PACK;
}

/** Today's settings with the later changes taken back. The log holds each old value as text. */
function settingsBefore(later: readonly Period[], today: Settings): Settings {
  const changes = later.flatMap(({ began }) =>
    began.flatMap(({ fact }) => (fact.type === "settings" ? fact.changes : [])),
  );
  const undone = changes.toReversed().map(({ field, from }) => {
    const now = today[field as keyof Settings];
    return [field, Array.isArray(now) ? from.split(", ") : typeof now === "boolean" ? from === "true" : from];
  });
  return { ...today, ...Object.fromEntries(undone) };
}

function withRules(periods: readonly Period[], state: State, adoptions: Adoptions, secrets: boolean): PeriodReply[] {
  const fifth = state.settings.systems.includes("incarnum");
  return periods.map(({ began, ...period }, index) => {
    const changes = began.map(({ fact }) =>
      fact.type === "rules" ? ruleChanges(fact, fifth) : settingChanges(fact.changes),
    );
    if (index < periods.length - PERIODS_WITH_RULES) return { ...period, changes };
    const later = periods.slice(index + 1);
    const pack = later.length > 0 ? packOf(periods.slice(0, index + 1), adoptions) : state.rules;
    const rules = secrets ? pack : withoutSecrets(pack);
    return { ...period, changes, table: { settings: settingsBefore(later, state.settings), rules } };
  });
}

/** It is made to be sent on, so unless asked otherwise it reads as a board with exact numbers, and names nobody. */
export async function playtest(found: Visit, { named = false, secrets = false }): Promise<PlaytestReply> {
  const { id, state, version } = found;
  const exact = { ...state, settings: { ...state.settings, bandsOnly: false } };
  const reader = secrets ? found : { ...found, state: exact, viewer: SPECTATOR };
  const party = secrets
    ? ordered(state.characters).map((character) => character.id)
    : partyIds(state).filter((each) => shownToTable(state, each));

  const plays: CountedPlay[] = [];
  const adoptions: Adoptions = new Map();
  for await (const rows of ledgerPages(id, 0, version, "story")) {
    for (const entry of visibleEntries(reader, rows)) plays.push(...countedIn(entry));
    for (const play of named ? rows.flatMap(({ entry }) => [entry, ...(entry.replayed ?? [])]) : [])
      if (play.command.type === "setRules") adoptions.set(play.version, play.command);
  }

  const { periods, habits } = await inSlices(`reports of ${id}`, playtestOf(plays, party));
  if (!named) return { periods: periods.map(({ began: _, ...period }) => period) };
  return {
    periods: withRules(periods, state, adoptions, secrets),
    party: habits.map((each, index) => ({ id: party[index] ?? "", habits: each })),
  };
}
