import type { Tally } from "@/lib/chronicle/playtest";
import { sum } from "@/lib/dice/dice";
import type { PeriodReply } from "@/lib/protocol/playtest";
import type { Cause } from "@/lib/rules/incarnum/events";
import { FEATURE_NAMES, isOn } from "@/lib/rules/pack/features";
import { FEATURES, type Feature } from "@/lib/rules/pack/pack";
import { allOf } from "@/lib/words/lists";
import { CAUSES, counted, quoted } from "@/lib/words/terms";
import { spellsADay } from "./day";
import type { Flow } from "./outlook";
import { LEAST_DAYS } from "./played";
import { countOf, Figures, type Reported } from "./report-figures";
import { decimal, signedMean } from "./wording";

const LEAST_SPELLS = 10;
const UNKNOWN = "–";

const FEATURE_CAUSES: Record<Feature, Cause> = {
  vileFoe: "vileFoe",
  mightOfTheSoul: "might",
  darkWhispers: "whisper",
  tasteOfDarkness: "taste",
  pushingPast: "push",
};

export interface ReportTable {
  head: string[];
  rows: string[][];
}

/** One period in words and figures, for the page and for the file. */
export interface PeriodReport {
  title: string;
  changes: string[];
  sentences: string[];
  tables: ReportTable[];
}

const lossOf = ({ lost }: Tally): number => sum(Object.values(lost));
const gainOf = ({ gained }: Tally): number => sum(Object.values(gained));
const labelOf = (name: string): string => (Object.hasOwn(CAUSES, name) ? CAUSES[name as Cause] : quoted(name));
const shown = (value: number | null, as = decimal): string => (value === null ? UNKNOWN : as(value));
const expectedSpells = ({ day }: Reported): number | undefined => day && spellsADay(day).holy + spellsADay(day).others;

function share(part: number | null, whole: number | null): string {
  return part !== null && whole ? `${Math.round((100 * part) / whole)}%` : UNKNOWN;
}

export function hasEnoughPlay({ characters }: PeriodReply): boolean {
  const spells = sum(characters.map((tally) => tally.spells));
  return spells >= LEAST_SPELLS && characters.some(({ days }) => days >= LEAST_DAYS);
}

/** The board cannot tell a Whisper from any other private loss, so only a count with secrets can call them unused. */
function unused(figures: Figures, withSecrets: boolean): string[] {
  const { table, fired, tags } = figures.period;
  if (!table) return [];
  const wasMet = (cause: Cause): boolean =>
    figures.party.some(({ tally }) => countOf(tally.lost, cause) + countOf(tally.gained, cause) > 0);
  const features = FEATURES.filter(
    (feature) => figures.plays("incarnum") && isOn(feature, table.rules) && (withSecrets || feature !== "darkWhispers"),
  );
  return [
    ...features.flatMap((feature) => (wasMet(FEATURE_CAUSES[feature]) ? [] : FEATURE_NAMES[feature])),
    ...table.rules.triggers.flatMap(({ name }) => (countOf(fired, name) ? [] : quoted(name))),
    ...table.rules.tags.flatMap(({ name }) => (countOf(tags, name) ? [] : quoted(name))),
  ];
}

function incarnumSentences(figures: Figures): string[] {
  const names = [...new Set(figures.party.flatMap(({ tally }) => Object.keys(tally.lost)))];
  const lostTo = (name: string): number => figures.total(({ lost }) => countOf(lost, name));
  const [worst] = names.sort((a, b) => lostTo(b) - lostTo(a));
  const falls = figures.count("possessions");
  return [
    `It lost ${decimal(figures.daily(lossOf))} Incarnum a day and regained ${decimal(figures.daily(gainOf))}.`,
    ...(worst ? [`${labelOf(worst)} took the most: ${share(lostTo(worst), figures.total(lossOf))}.`] : []),
    falls > 0 ? `There ${falls === 1 ? "was" : "were"} ${counted(falls, "Possession")}.` : "Nobody was Possessed.",
  ];
}

function sentencesOf(figures: Figures, withSecrets: boolean): string[] {
  const spells = figures.count("spells");
  if (!hasEnoughPlay(figures.period)) {
    const soFar = `${counted(spells, "spell")} in ${counted(figures.days, "day")}`;
    return [`Too little play to judge: ${soFar}.`, `It takes ${LEAST_SPELLS} spells and ${LEAST_DAYS} days.`];
  }
  const expected = figures.expected(expectedSpells);
  const against = expected === null ? "" : `, where the forecast expected ${decimal(expected)}`;
  const marks = counted(figures.count("marks"), "mark");
  const mutations = counted(figures.count("mutations"), "Mutation");
  const idle = unused(figures, withSecrets);
  return [
    `Over ${figures.days} days the party cast ${decimal(spells / figures.days)} spells a day${against}.`,
    ...(figures.plays("incarnum") ? incarnumSentences(figures) : []),
    ...(figures.plays("corruption") ? [`Corruption left ${marks} and ${mutations}.`] : []),
    ...(idle.length > 0 ? [`Never came into play: ${allOf(idle)}.`] : []),
  ];
}

function paceTable(figures: Figures): ReportTable {
  const spells = figures.expected(expectedSpells);
  const saves = figures.count("saves");
  const holySpells = figures.expected(({ day }) => day && spellsADay(day).holy);
  const holy = [
    "Of them, Holy",
    share(holySpells, spells),
    share(figures.count("holySpells"), figures.count("spells")),
  ];
  const made = [
    `Strain saves made, of ${saves}`,
    share(figures.count("savesLikely"), saves),
    share(figures.count("savesMade"), saves),
  ];
  return {
    head: ["The party", "Expected", "Happened"],
    rows: [
      ["Spells a day", shown(spells), decimal(figures.daily((tally) => tally.spells))],
      ...(figures.plays("incarnum") ? [holy, made] : []),
    ],
  };
}

function flowTable(figures: Figures): ReportTable {
  const net = figures.total((tally) => gainOf(tally) - lossOf(tally));
  const causes = (Object.keys(CAUSES) as Cause[]).filter((cause) => cause !== "trigger");
  const byTriggers = net - sum(causes.map((cause) => figures.moved(cause)));
  const row = (name: string, of: (flow: Flow) => number, moved: number): string[] => [
    name,
    shown(
      figures.expected(({ flow }) => flow && of(flow)),
      signedMean,
    ),
    signedMean(moved / Math.max(1, figures.days)),
  ];
  const rows = [
    ...causes.map((cause) => row(CAUSES[cause], (flow) => flow[cause] ?? 0, figures.moved(cause))),
    row("House rules", (flow) => flow.trigger ?? 0, byTriggers),
  ].filter(([, ...cells]) => cells.some((cell) => cell !== "0" && cell !== UNKNOWN));
  return {
    head: ["Incarnum a day", "Expected", "Happened"],
    rows: rows.length > 0 ? [...rows, row("In all", (flow) => sum(Object.values(flow)), net)] : [],
  };
}

function houseTable(figures: Figures): ReportTable {
  const { fired, tags, table } = figures.period;
  const triggers = new Set([...(table?.rules.triggers.map(({ name }) => name) ?? []), ...Object.keys(fired)]);
  return {
    head: ["House rule", "Times", "Took", "Gave"],
    rows: [
      ...[...triggers].map((name) => [
        name,
        String(countOf(fired, name)),
        String(figures.total(({ lost }) => countOf(lost, name))),
        String(figures.total(({ gained }) => countOf(gained, name))),
      ]),
      ...(table?.rules.tags ?? []).map(({ name }) => [name, String(countOf(tags, name)), UNKNOWN, UNKNOWN]),
    ],
  };
}

function partyTable(figures: Figures): ReportTable {
  const souls = figures.plays("incarnum");
  return {
    head: ["Character", "Spells a day", ...(souls ? ["Holy", "Saves", "Incarnum a day"] : ["Marks"])],
    rows: figures.party
      .filter(({ tally }) => tally.days > 0)
      .map(({ label, tally }) => [
        label,
        decimal(tally.spells / tally.days),
        ...(souls
          ? [
              share(tally.holySpells, tally.spells),
              tally.saves > 0 ? `${tally.savesMade}/${tally.saves}` : UNKNOWN,
              signedMean((gainOf(tally) - lossOf(tally)) / tally.days),
            ]
          : [String(tally.marks)]),
      ]),
  };
}

/** `firstDay` is the campaign's day when the period began. */
export function reportOn(
  period: PeriodReply,
  party: readonly Reported[],
  { firstDay, isLatest, withSecrets }: { firstDay: number; isLatest: boolean; withSecrets: boolean },
): PeriodReport {
  const figures = new Figures(party, period);
  const lastDay = firstDay + period.days;
  const span = isLatest
    ? `Since day ${firstDay}`
    : period.days
      ? `Day ${firstDay} to day ${lastDay}`
      : `Day ${lastDay}`;
  const tables = [paceTable, flowTable, houseTable, partyTable].map((table) => table(figures));
  return {
    title: span,
    changes: period.changes ?? [],
    sentences: sentencesOf(figures, withSecrets),
    tables: figures.days > 0 ? tables.filter(({ rows }) => rows.length > 0) : [],
  };
}
