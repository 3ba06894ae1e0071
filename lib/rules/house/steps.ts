import { ifRolled, type RolledAmount } from "@/lib/dice/notation";
import { removeCorruption } from "@/lib/rules/corruption/anchoring";
import { markCorruption } from "@/lib/rules/corruption/marking";
import type { Track } from "@/lib/rules/corruption/track";
import { setExhaustion } from "@/lib/rules/incarnum/exhaustion";
import { heal, takeDamage } from "@/lib/rules/incarnum/hit-points";
import { loseIncarnum, regainIncarnum, release } from "@/lib/rules/incarnum/pool";
import type { Soul } from "@/lib/rules/incarnum/soul";
import { inOrder, type Outcome } from "@/lib/rules/outcome";
import type { AmountKind, HouseRules, StepKind, Trigger } from "@/lib/rules/pack/pack";
import type { HouseEvent } from "./events";
import { countOn, setCount, type TagEvent } from "./tags";
import { type Bearer, isPastTriggers, type TriggerContext } from "./triggers";

// What a step does to one character once its dice have fallen.

/** Whether a step can do anything to this character. One that cannot rolls no dice. */
export function touches(kind: StepKind, who: Bearer, { plays }: TriggerContext): boolean {
  if (isPastTriggers(who)) return false;
  switch (kind) {
    case "lose":
    case "gain":
      return plays.incarnum && !who.possessed;
    case "release":
      return plays.incarnum && who.possessed;
    case "exhaustion":
    case "damage":
    case "heal":
      return plays.incarnum;
    case "mark":
    case "unmark":
      return plays.corruption;
    default:
      return true;
  }
}

export function applyAmount<Who extends Bearer>(
  who: Who,
  kind: AmountKind,
  rolled: RolledAmount,
  trigger: Trigger,
  rules: HouseRules,
): Outcome<Who, HouseEvent> {
  const { total } = rolled;
  // Nobody was warned of a secret loss, so it stops at 1 unless the trigger says otherwise.
  const most = trigger.secret && !trigger.mayPossess ? who.incarnum - 1 : total;
  const nothing = { state: who, events: [] };
  const outcomes: Record<AmountKind, () => Outcome<Soul | Track, HouseEvent>> = {
    lose: () => loseIncarnum(who, Math.min(total, most), "trigger", ifRolled(rolled)),
    gain: () => regainIncarnum(who, total, "trigger", ifRolled(rolled)),
    exhaustion: () => setExhaustion(who, who.exhaustion + total, rules),
    mark: () => (total > 0 ? markCorruption(who, total, "mark") : nothing),
    unmark: () => removeCorruption(who, total),
    damage: () => (total > 0 ? takeDamage(who, total) : nothing),
    heal: () => heal(who, total),
    release: () => release(who, Math.max(1, total), {}, ifRolled(rolled)),
  };
  const { state, events } = outcomes[kind]();
  return { state: { ...who, ...state }, events };
}

/** The Incarnum or hit points that a step really took or gave. Null for a step that moves neither. */
export function amountMoved(kind: StepKind, before: Soul, after: Soul, rolled: number): number | null {
  if (kind === "lose" || kind === "gain" || kind === "release") return Math.abs(after.incarnum - before.incarnum);
  if (kind !== "damage" && kind !== "heal") return null;
  if (before.hp === null || after.hp === null) return rolled;
  return Math.abs(after.hp + after.tempHp - before.hp - before.tempHp);
}

/** A secret trigger takes from a secret tag first, and then from an open one of that name. */
export function lowerTag<Who extends Bearer>(
  who: Who,
  text: string,
  by: number,
  trigger: Trigger,
  rules: HouseRules,
): Outcome<Who, TagEvent> {
  const fromSecret = trigger.secret ? Math.min(by, countOn(who, { text, secret: true })) : 0;
  const lower =
    (secret: boolean, count: number) =>
    (now: Who): Outcome<Who, TagEvent> =>
      count > 0
        ? setCount(now, { text, secret }, countOn(now, { text, secret }) - count, rules)
        : { state: now, events: [] };
  return inOrder(who, lower(true, fromSecret), lower(false, by - fromSecret));
}
