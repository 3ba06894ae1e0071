import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { whyCannotAct } from "@/lib/campaign/characters/status";
import type { Command } from "@/lib/campaign/schema/commands";
import type { Event } from "@/lib/campaign/schema/entry";
import { randomDice } from "@/lib/dice/dice";
import { castsWithoutMeasure } from "@/lib/rules/corruption/track";
import { HIT_DICE } from "@/lib/rules/fifth-edition";
import { isPastTriggers } from "@/lib/rules/house/triggers";
import { rulesOf } from "@/lib/rules/pack/pack";
import { castChoices } from "./casts";
import { type Beat, beatsOf, type Day, happens } from "./day";
import { addFlow, type Flow, type Outlook, percentiles, perDay, type Subject, type Work } from "./outlook";
import { Sandbox } from "./sandbox";

/** Plays one beat as a DM would, and gives what the log would hold. `chance` is even from 0 to 1. */
function play(beat: Beat, sandbox: Sandbox, chance: () => number): Event[] {
  const who = sandbox.character;
  const [characterId, characterIds] = [who.id, [who.id]];
  const send = (...commands: Command[]): Event[] => commands.flatMap((command) => sandbox.send(command));
  const resting: Command[] = sandbox.isResting ? [] : [{ type: "startShortRest" }];
  switch (beat.kind) {
    case "cast": {
      const fumbled = chance() < beat.fumble && !castsWithoutMeasure(who, beat.level);
      return send({ type: "cast", characterId, ...castChoices(beat), fumbled });
    }
    case "foe":
      return send({ type: "vileFoe", characterIds, foes: [beat.foe] }, { type: "answerAllSaves" });
    case "assault": {
      const assault: Command = { type: "assault", characterIds, amount: beat.amount, save: beat.save };
      return beat.save ? send(assault, { type: "answerAllSaves" }) : send(assault);
    }
    case "loss":
      return send({ type: "narrativeLoss", characterIds, amount: beat.amount });
    case "push":
      return send({ type: "pushPast", characterId, toLevel: who.exhaustion + 1 });
    case "hitDie": {
      const die = HIT_DICE.find((size) => who.hitDice[size]?.left) ?? "d4";
      const rolled = send(...resting, { type: "rollHitDie", characterId, die }).find(
        (event) => event.type === "hitDie",
      );
      return send({ type: "splitHitDie", characterId, hp: 0, incarnum: rolled?.total ?? 0 });
    }
    case "shortRestEnds":
      return send(...resting, { type: "endShortRest" });
    case "night":
      return send({ type: "longRest" });
    case "anchor": {
      const drawn = chance();
      const outcome = drawn < beat.ruleOf7 ? "ruleOf7" : drawn < beat.ruleOf7 + beat.hit ? "hit" : "miss";
      return send({ type: "anchor", characterId, outcome });
    }
  }
}

/** Plays whole campaigns through `decide`. One seed always gives the same answer. */
export function* sampledOutlook(subject: Subject, day: Day, length: number, runs: number, seed = 1): Work<Outlook> {
  const rules = rulesOf(subject);
  const { daytime, night } = beatsOf(day, rules);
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

  function* playAll(beats: readonly Beat[], sandbox: Sandbox): Work<void> {
    for (const beat of beats) {
      if (!happens(beat, sandbox.character, rules)) continue;
      for (const event of play(beat, sandbox, () => uniformFloat64(random))) {
        if (event.type === "incarnum") addFlow(flow, event.cause, event.to - event.from);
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
