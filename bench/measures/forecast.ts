import { DEFAULT_SETTINGS } from "@/lib/campaign/state";
import { Forecaster } from "@/lib/forecast/forecaster";
import { finish, MAX_DAYS } from "@/lib/forecast/outlook";
import { ownDayAt, PACES, type Pace, sharedDayAt } from "@/lib/forecast/pace";
import { forecastMember, type Member } from "@/lib/forecast/party";
import { sampledOutlook } from "@/lib/forecast/sample";
import { sampleParty } from "@/lib/forecast/sample-party";
import { NO_PACK, rulesOf } from "@/lib/rules/house/pack";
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

/** What the screen asks for, its leading sentences included, against playing the same days. Nothing is kept between rounds. */
export const forecast: Measure = async () => {
  const rows: Cell[][] = [];
  const ratios: [string, number][] = [];
  for (const pace of PACES) {
    const party = partyAt(pace, 5);
    const terms = { ...TABLE, days: MAX_DAYS, rested: true };
    const rounds = Array.from({ length: ROUNDS }, () =>
      timeEach(party, (member) => finish(forecastMember(member, terms))),
    );
    const played = timeEach(party, ({ character, day }) =>
      finish(sampledOutlook({ ...TABLE, character }, day, MAX_DAYS, CAMPAIGNS)),
    );
    rows.push([pace, rounds[0] ?? 0, median(rounds), played]);
    ratios.push([pace, played / median(rounds)]);
  }
  printTable(["Six characters, 30 days", "Forecast, first ms", "p50 ms", "2,000 campaigns played, ms"], rows);
  printTypicalCasters();
  return [judge("Playing 2,000 campaigns through decide, against the forecast", 100, "more", ratios)];
};

/** The table in docs/forecast.md. */
function printTypicalCasters(): void {
  const rows = [5, 11].flatMap((level) => {
    const parties = PACES.map((pace) => partyAt(pace, level));
    return sampleParty(level).map(({ classes }, index) => [
      classes.map(({ name }) => `${name} ${level}`).join(),
      ...parties.map((party) => {
        const { character, day } = party[index] as Member;
        const { days } = finish(new Forecaster({ ...TABLE, character }).outlook(day, MAX_DAYS));
        const likelyOn = days.findIndex(({ possessed }) => possessed >= 0.5) + 1;
        return likelyOn > 0 ? `Day ${likelyOn}` : `${(100 * (days.at(-1)?.possessed ?? 0)).toFixed(0)}%`;
      }),
    ]);
  });
  printTable(["Likely Possessed by, or the chance in 30 days", ...PACES], rows);
}
