import { DEFAULT_SETTINGS } from "@/lib/campaign/state";
import { Forecaster } from "@/lib/forecast/forecaster";
import { endedBy, likelyPossessedBy } from "@/lib/forecast/outlook";
import { ownDayAt, PACES, type Pace, sharedDayAt } from "@/lib/forecast/pace";
import { forecastMember, type Member } from "@/lib/forecast/party";
import { sampledOutlook } from "@/lib/forecast/sample";
import { sampleParty } from "@/lib/forecast/sample-party";
import { MAX_DAYS } from "@/lib/protocol/limits";
import { NO_PACK, rulesOf } from "@/lib/rules/pack/pack";
import { finish } from "@/lib/slices";
import { now } from "../clock";
import { type Cell, judge, type Measure, printTable } from "../report";
import { median } from "../statistics";

const TABLE = { settings: DEFAULT_SETTINGS, rules: NO_PACK };
const CAMPAIGNS = 2000;
const ROUNDS = 9;

function partyAt(pace: Pace, level: number): Member[] {
  const [party, rules] = [sampleParty(level), rulesOf(TABLE)];
  const shared = sharedDayAt(pace, party, rules);
  return party.map((character) => ({ character, day: ownDayAt(pace, character, shared, rules) }));
}

function timeEach(party: readonly Member[], work: (member: Member) => void): number {
  const start = now();
  party.forEach(work);
  return now() - start;
}

/**
 * What the screen asks for, its leading sentences included, against playing the same days. Nothing is kept between
 * rounds. Brutal days suit the forecast least: they have the most states, and their campaigns end soonest.
 */
export const forecast: Measure = async () => {
  const terms = { ...TABLE, days: MAX_DAYS, rested: true };
  const rounds = (party: Member[]): number[] =>
    Array.from({ length: ROUNDS }, () => timeEach(party, (member) => finish(forecastMember(member, terms))));
  const times = PACES.map((pace) => [pace, median(rounds(partyAt(pace, 5)))] as const);
  const played = timeEach(partyAt("brutal", 5), ({ character, day }) =>
    finish(sampledOutlook({ ...TABLE, character }, day, MAX_DAYS, CAMPAIGNS)),
  );
  const rows = times.map(([pace, time]): Cell[] => [`Forecast of ${pace} days, p50`, time]);
  printTable(["Six characters over 30 days", "ms"], [...rows, ["2,000 campaigns of brutal days, played", played]]);
  printTypicalCasters();
  const ratio = played / (times.at(-1)?.[1] ?? played);
  return [judge("Playing 2,000 campaigns through decide, against the forecast", 100, "more", [["brutal days", ratio]])];
};

/** The table in docs/forecast.md. */
function printTypicalCasters(): void {
  const rows = [5, 11].flatMap((level) => {
    const parties = PACES.map((pace) => partyAt(pace, level));
    return sampleParty(level).map(({ classes }, index) => [
      classes.map(({ name }) => `${name} ${level}`).join(),
      ...parties.map((party) => {
        const { character, day } = party[index] as Member;
        const outlook = finish(new Forecaster({ ...TABLE, character }).outlook(day, MAX_DAYS));
        const likelyBy = likelyPossessedBy(outlook);
        return likelyBy ? `Day ${likelyBy}` : `${(100 * endedBy(outlook)).toFixed(0)}%`;
      }),
    ]);
  });
  printTable(["Likely Possessed by, or the chance in 30 days", ...PACES], rows);
}
