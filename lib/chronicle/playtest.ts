import type { FactOf } from "@/lib/campaign/schema/entry";
import type { Work } from "@/lib/slices";
import { type DayFacts, HABIT_DAYS, type Habits, habitsOf } from "./habits";
import type { Counted, CountedPlay } from "./playtest-facts";

export type Totals = Record<string, number>;

/** What one character did under one set of rules. */
export interface Tally {
  days: number;
  casts: number;
  holyCasts: number;
  spells: number;
  holySpells: number;
  saves: number;
  savesMade: number;
  savesLikely: number;
  lost: Totals;
  gained: Totals;
  possessions: number;
  marks: number;
  mutations: number;
}

export interface Period {
  days: number;
  characters: Tally[];
  fired: Totals;
  tags: Totals;
  /** Every change of rules since the period before it, with the version of its play. */
  began: { version: number; fact: FactOf<"rules" | "settings"> }[];
}

interface Member {
  tally: Tally;
  /** Why they cannot act now. */
  bars: Set<string>;
  /** Whether they could at any time today. */
  wasAble: boolean;
  today: DayFacts;
  latest: DayFacts[];
}

/** With no prototype, since a trigger may be named "constructor". */
const noTotals = (): Totals => Object.create(null);

function add(totals: Totals, name: string, amount = 1): void {
  totals[name] = (totals[name] ?? 0) + amount;
}

function noTally(): Tally {
  return {
    ...{ days: 0, casts: 0, holyCasts: 0, spells: 0, holySpells: 0, saves: 0, savesMade: 0, savesLikely: 0 },
    ...{ lost: noTotals(), gained: noTotals(), possessions: 0, marks: 0, mutations: 0 },
  };
}

function countOwn(member: Member, fact: Counted): void {
  const { tally, bars } = member;
  if (fact.type === "cast") {
    tally.casts++;
    tally.holyCasts += Number(fact.holy);
    tally.spells += Number(fact.level > 0);
    tally.holySpells += Number(fact.holy && fact.level > 0);
    // A correction can free someone without a word to the board.
    bars.clear();
  } else if (fact.type === "strainSave") {
    tally.saves++;
    tally.savesMade += Number(fact.made);
    tally.savesLikely += fact.chance;
  } else if (fact.type === "moved" && fact.by !== 0) {
    add(fact.by < 0 ? tally.lost : tally.gained, fact.trigger ?? fact.cause, Math.abs(fact.by));
  } else if (fact.type === "barred") {
    tally.possessions += Number(fact.on && fact.why === "possessed");
    if (fact.on) bars.add(fact.why);
    else bars.delete(fact.why);
  } else if (fact.type === "marked") tally.marks += fact.marks;
  else if (fact.type === "mutation") tally.mutations++;
  bars.delete("not yet here");
  member.wasAble ||= bars.size === 0;
}

/** A new name or introduction changes no rule. */
function changesRules(fact: Counted): boolean {
  return fact.type === "settings" || (fact.type === "rules" && fact.numbers.length + fact.others.length > 0);
}

function isPlay(fact: Counted): boolean {
  if (fact.type === "moved") return fact.cause !== "maximum";
  return fact.type === "cast" || fact.type === "marked" || fact.type === "fired";
}

/** Counts the corrected story, for the characters given and in their order. */
export function* playtestOf(
  plays: CountedPlay[],
  party: readonly string[],
): Work<{ periods: Period[]; habits: Habits[] }> {
  const members = new Map(
    party.map((id): [string, Member] => [
      id,
      { tally: noTally(), bars: new Set(["not yet here"]), wasAble: false, today: [], latest: [] },
    ]),
  );
  const periods: Period[] = [];
  let [day, playedToday] = [1, false];

  function open(): Period {
    const characters = [...members.values()].map((member) => Object.assign(member, { tally: noTally() }).tally);
    const opened = { days: 0, characters, fired: noTotals(), tags: noTotals(), began: [] };
    periods.push(opened);
    return opened;
  }
  function countToday(): void {
    for (const { tally, wasAble } of members.values()) tally.days += Number(wasAble);
    playedToday = false;
  }
  function endDay(): void {
    countToday();
    for (const member of members.values()) {
      if (member.wasAble) member.latest = [...member.latest.slice(1 - HABIT_DAYS), member.today];
      member.today = [];
      member.wasAble = member.bars.size === 0;
    }
  }

  let period = open();
  for (const { version, isTap, facts } of plays.sort((a, b) => a.place - b.place)) {
    // Rules that were replaced before anyone played them have no period.
    if (facts.some(changesRules) && (playedToday || period.days > 0)) {
      if (playedToday) countToday();
      period = open();
    }
    for (const fact of facts) {
      if (fact.type === "rules" || fact.type === "settings") period.began.push({ version, fact });
      else if (fact.type === "fired") add(period.fired, fact.name);
      else if (fact.type === "tagUsed") add(period.tags, fact.name);
      else if (fact.type === "foes" || fact.type === "rested")
        for (const { today } of members.values()) today.push([fact, false]);
      const member = members.get(fact.who ?? "");
      if (!member) continue;
      countOwn(member, fact);
      member.today.push([fact, isTap]);
      playedToday ||= isPlay(fact);
    }
    // Last, since a dawn's triggers may be told after it.
    const dawn = facts.find((fact) => fact.type === "day");
    if (dawn) {
      period.days += Math.max(1, dawn.day - day);
      day = dawn.day;
      endDay();
    }
    yield;
  }
  if (playedToday) countToday();
  return { periods, habits: [...members.values()].map(({ latest }) => habitsOf(latest)) };
}
