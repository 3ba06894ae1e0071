import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { whyCannotAct } from "@/lib/campaign/characters/status";
import type { Character } from "@/lib/campaign/schema/character";
import type { Event } from "@/lib/campaign/schema/entry";
import { randomDice } from "@/lib/dice/dice";
import { isPastTriggers } from "@/lib/rules/house/triggers";
import { rulesOf } from "@/lib/rules/pack/pack";
import type { Work } from "@/lib/slices";
import { follow, scriptsOf } from "./beats";
import { type Beat, beatsOf, type Day, happens } from "./day";
import { addFlow, type Flow, type Outlook, percentiles, perDay, type Subject } from "./outlook";
import { Sandbox } from "./sandbox";
import { underTagsOf } from "./tagged";

type Schedule = [Character, Beat][];

const isRest = ({ kind }: Beat): boolean => kind === "shortRestEnds" || kind === "night";

/** The party takes turns. A rest is for the whole table, so it comes once, after all that each does before it. */
function interleaved(lists: readonly Schedule[]): Schedule {
  const queues = lists.map((list) => [...list]);
  const schedule: Schedule = [];
  while (queues.some((queue) => queue.length > 0)) {
    const busy = queues.filter(([next]) => next && !isRest(next[1]));
    const taken = (busy.length > 0 ? busy : queues).flatMap((queue) => queue.splice(0, 1));
    schedule.push(...(busy.length > 0 ? taken : taken.slice(0, 1)));
  }
  return schedule;
}

/** Plays one beat as a DM would, and gives what the log would hold. `drawn` is even from 0 to 1. */
function play(beat: Beat, who: Character, sandbox: Sandbox, drawn: number): Event[] {
  const scripts = scriptsOf(beat, who);
  let below = 0;
  const chosen = scripts.find(([, chance]) => {
    below += chance;
    return drawn < below;
  });
  const events: Event[] = [];
  follow((chosen ?? scripts[0])?.[0] ?? [], sandbox, (command) => events.push(...sandbox.send(command)));
  return events;
}

/** Plays whole campaigns through `decide`. One seed always gives the same answer. */
export function* sampledOutlook(given: Subject, day: Day, length: number, runs: number, seed = 1): Work<Outlook> {
  const subject = underTagsOf(day, given);
  const rules = rulesOf(subject);
  const party = [{ character: subject.character, day }, ...(subject.others ?? [])].sort(
    (a, b) => a.character.order - b.character.order,
  );
  const [daytime = [], night = []] = (["daytime", "night"] as const).map((half) =>
    interleaved(party.map(({ character, day }) => beatsOf(day, rules)[half].map((beat) => [character, beat]))),
  );
  const random = xoroshiro128plus(seed);
  // The generator's first draws from a small seed are far from even.
  random.jump();
  const dice = randomDice((sides) => uniformInt(random, 1, sides));
  const flow: Flow = {};
  const tallies = Array.from({ length }, () => ({
    possessed: 0,
    gone: 0,
    nightfall: new Array<number>(subject.character.maxIncarnum + 1).fill(0),
  }));
  let daysBegun = 0;

  function* playAll(schedule: Schedule, sandbox: Sandbox): Work<void> {
    for (const [character, beat] of schedule) {
      const who = isRest(beat) ? sandbox.character : sandbox.now(character);
      // Once the subject has fallen, nothing that the others do is counted.
      if (whyCannotAct(sandbox.character) || !happens(beat, who, rules)) continue;
      for (const event of play(beat, who, sandbox, uniformFloat64(random))) {
        if (event.type === "incarnum" && event.who?.id === subject.character.id)
          addFlow(flow, event.cause, event.to - event.from);
      }
      yield;
    }
  }

  for (let run = 0; run < runs; run++) {
    const sandbox = new Sandbox(subject, dice);
    for (const tally of tallies) {
      if (!whyCannotAct(sandbox.character)) daysBegun++;
      yield* playAll(daytime, sandbox);
      const { incarnum } = sandbox.character;
      tally.nightfall[incarnum] = (tally.nightfall[incarnum] ?? 0) + 1;
      yield* playAll(night, sandbox);
      if (sandbox.character.possessed) tally.possessed++;
      else if (isPastTriggers(sandbox.character)) tally.gone++;
    }
  }
  const days = tallies.map(({ possessed, gone, nightfall }) => ({
    possessed: possessed / runs,
    gone: gone / runs,
    nightfall: percentiles(nightfall),
  }));
  return { days, flow: perDay(flow, daysBegun), runs };
}
