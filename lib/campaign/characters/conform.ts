import { onDieOf } from "@/lib/rules/corruption/track";
import { loseIncarnum, regainIncarnum } from "@/lib/rules/incarnum/pool";
import type { Outcome } from "@/lib/rules/outcome";
import { maxIncarnumFor } from "@/lib/rules/pack/evaluate";
import type { HouseRules } from "@/lib/rules/pack/pack";
import type { Character } from "../schema/character";
import type { Fact } from "../schema/entry";
import { ordered } from "../state";
import type { Turn } from "../turn";
import { plays, whyCannotAct } from "./status";

/** How much a top-up would give. The Possessed stay at 0, since only a Release ends that. */
export function riseFor(character: Character, rules: HouseRules): number {
  return whyCannotAct(character) ? 0 : Math.max(0, maxIncarnumFor(character, rules) - character.maxIncarnum);
}

/** One character brought within the table's limits, as a change of rules or of sheet needs. */
export function conformed(character: Character, rules: HouseRules, topUp = false): Outcome<Character, Fact> {
  const events: Fact[] = [];
  let now = character;

  const maxIncarnum = maxIncarnumFor(now, rules);
  if (maxIncarnum !== now.maxIncarnum) {
    events.push({ type: "maximum", from: now.maxIncarnum, to: maxIncarnum });
    now = { ...now, maxIncarnum };
    const by = Math.min(maxIncarnum - now.incarnum, topUp ? riseFor(character, rules) : 0);
    if (by !== 0) {
      const moved = by < 0 ? loseIncarnum(now, -by, "maximum") : regainIncarnum(now, by, "maximum");
      events.push(...moved.events);
      now = { ...now, ...moved.state };
    }
  }

  const lethal = rules.lethalExhaustion;
  if (now.exhaustion > lethal) events.push({ type: "exhaustion", from: now.exhaustion, to: lethal, pushed: false });
  if (now.exhaustion >= lethal && !now.dead) events.push({ type: "died" });
  if (now.exhaustion >= lethal) now = { ...now, exhaustion: lethal, dead: true };

  if (now.maxIntegrity !== rules.maxIntegrity) {
    const from = { integrity: now.integrity, void: now.void };
    now = { ...now, ...onDieOf(now, rules.maxIntegrity) };
    events.push({ type: "dieChanged", size: now.maxIntegrity, from, to: { integrity: now.integrity, void: now.void } });
  }
  return { state: now, events };
}

/** It sets off no trigger. What changes in a rule set that they do not play is told only to the DM. */
export function conform(turn: Turn, character: Character, topUp = false): void {
  const { state, events } = conformed(character, turn.rules, topUp);
  if (events.length > 0) turn.put("characters", state);
  for (const event of events) {
    const system = event.type === "dieChanged" ? "corruption" : "incarnum";
    turn.tell(event, state, plays(state, system, turn.state.settings) || event.type === "died" ? {} : { sight: "dm" });
  }
}

export function conformAll(turn: Turn, topUp = false): void {
  for (const character of ordered(turn.state.characters)) conform(turn, character, topUp);
}
