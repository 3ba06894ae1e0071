import { countWork, WORK } from "@/lib/budget";
import { type Dice, diceFor, inRounds, inSlicedRounds } from "@/lib/dice/dice";
import type { RolledAmount } from "@/lib/dice/notation";
import { rollTerm } from "@/lib/dice/term";
import { planSave, savingThrow } from "@/lib/rules/incarnum/saving-throw";
import type { Outcome } from "@/lib/rules/outcome";
import { numberFor, termFor } from "@/lib/rules/pack/evaluate";
import type { Formula } from "@/lib/rules/pack/formula";
import type { Circumstances } from "@/lib/rules/pack/names";
import {
  type AmountKind,
  amountIn,
  findNamed,
  kindOf,
  type RollTable,
  type Step,
  type Trigger,
} from "@/lib/rules/pack/pack";
import { MAX_COUNT } from "@/lib/rules/pack/tag";
import { usesAmount } from "@/lib/rules/pack/uses";
import { finish, type Work } from "@/lib/slices";
import { amountMoved, applyAmount, lowerTag, touches } from "./steps";
import { countOn, keepRow, putOn, rollRow, setCount, type TagEvent } from "./tags";
import { type Bearer, changeKey, nextTrigger, occasionsIn, type Run, setOff, type TriggerContext } from "./triggers";

/** A step from the pack, or one whose formulas its own character has rolled already. */
type AnyStep = Step<Formula | RolledAmount>;

/** A step on its way to others. Each of them takes it once this character's triggers have all fired. */
export interface SentStep {
  trigger: Trigger;
  step: Step<RolledAmount>;
  /** Names its place in the trigger, for the dice of those whom it reaches. */
  purpose: string;
}

/** Damage that a step did, which may test concentration or offer A Taste of Darkness. */
export interface Wound {
  amount: number;
  dropped: boolean;
}

/** What steps leave for the campaign to do. */
interface Leftovers {
  sent: SentStep[];
  wounds: Wound[];
}

/** One character part-way through the steps of one trigger. */
export interface Progress<Who> extends Outcome<Who, TagEvent>, Leftovers {
  /** What `amount` stands for in the next step. */
  amount: number;
}

interface Firing {
  trigger: Trigger;
  context: TriggerContext;
  dice: Dice;
  /** Of the step in hand, such as "step 2 failed step 1". */
  place: string;
}

function within(firing: Firing, part: string): Firing {
  return { ...firing, dice: diceFor(part, firing.dice), place: `${firing.place} ${part}` };
}

function circumstancesOf({ trigger, context: { level, chosen } }: Firing, amount: number): Circumstances {
  return { level, chosen, amount, secret: trigger.secret };
}

function leftoversKey({ sent, wounds }: Leftovers): string {
  return JSON.stringify([sent.map(({ step, purpose }) => [purpose, step]), wounds]);
}

function rolledFor(step: AnyStep, { state, amount }: Progress<Bearer>, firing: Firing): RolledAmount | null {
  const [field, given] = amountIn(step) ?? [];
  if (field === undefined || given === undefined) return null;
  if (typeof given === "object") return given;
  return rollTerm(termFor(given, state, firing.context.rules, circumstancesOf(firing, amount)), firing.dice, field);
}

/** Its formulas read the trigger's own character, and are rolled once for all whom it reaches. */
function rolledOnce(step: AnyStep, now: Progress<Bearer>, firing: Firing): Step<RolledAmount> {
  if (!("save" in step)) {
    const field = amountIn(step)?.[0];
    return (field ? { ...step, [field]: rolledFor(step, now, firing) } : step) as Step<RolledAmount>;
  }
  const branch = (name: "failed" | "succeeded"): Step<RolledAmount>[] =>
    (step.save[name] ?? []).map(({ whom: _, ...inner }, index) =>
      rolledOnce(inner, now, within(firing, `${name} step ${index + 1}`)),
    );
  const dc = numberFor(step.save.dc, now.state, firing.context.rules, circumstancesOf(firing, now.amount));
  return {
    ...step,
    save: { ability: step.save.ability, dc, failed: branch("failed"), succeeded: branch("succeeded") },
  };
}

/** After a Mutation the row is its text, unless that would show a secret table or trigger. */
function rollOn<Who extends Bearer>(who: Who, table: RollTable, firing: Firing): Outcome<Who, TagEvent> {
  const { trigger, context, dice } = firing;
  const secret = table.secret || trigger.secret;
  const { text, event } = rollRow(table, dice);
  const index = who.mutations.length - 1;
  const scar = who.mutations[index];
  if (trigger.when === "mutation" && !secret && scar?.text === "") {
    const mutations = who.mutations.with(index, { ...scar, text });
    return { state: { ...who, mutations }, events: [event, { type: "mutationDescribed", index, text }] };
  }
  const { state, events } = keepRow(who, { text, secret }, table, context.rules);
  return { state, events: [{ ...event, secret }, ...events] };
}

function outcomeOf<Who extends Bearer>(
  who: Who,
  step: AnyStep,
  rolled: RolledAmount | null,
  firing: Firing,
): Outcome<Who, TagEvent> {
  const { trigger } = firing;
  const { rules } = firing.context;
  if ("untag" in step) return lowerTag(who, step.untag, rolled?.total ?? 2 * MAX_COUNT, trigger, rules);
  if ("tag" in step && rolled?.total !== 0) {
    const tag = { text: step.tag, secret: trigger.secret };
    return step.once ? putOn(who, tag, rules) : setCount(who, tag, countOn(who, tag) + (rolled?.total ?? 1), rules);
  }
  const table = "table" in step && findNamed(rules.tables, step.table);
  if (table) return rollOn(who, table, firing);
  if (!rolled || "tag" in step) return { state: who, events: [] };
  return applyAmount(who, kindOf(step) as AmountKind, rolled, trigger, rules);
}

function takeOwnStep<Who extends Bearer>(now: Progress<Who>, step: AnyStep, firing: Firing): Progress<Who> {
  const [who, kind] = [now.state, kindOf(step)];
  const { rules } = firing.context;
  if (!touches(kind, who, firing.context)) return { ...now, amount: amountMoved(kind, who, who, 0) ?? now.amount };
  countWork(WORK.step);
  if ("save" in step) {
    const dc = numberFor(step.save.dc, who, rules, circumstancesOf(firing, now.amount));
    const save = savingThrow(who, planSave(who, step.save.ability, {}, rules), dc, firing.dice);
    const branch = save.succeeded ? "succeeded" : "failed";
    const saved = { ...now, events: [...now.events, ...save.events] };
    return takeSteps(saved, step.save[branch] ?? [], within(firing, branch));
  }
  const rolled = rolledFor(step, now, firing);
  const { state, events } = outcomeOf(who, step, rolled, firing);
  const total = rolled?.total ?? 0;
  const wound = kind === "damage" && total > 0 && { amount: total, dropped: state.hp === 0 && who.hp !== 0 };
  return {
    state,
    events: [...now.events, ...events],
    amount: amountMoved(kind, who, state, total) ?? now.amount,
    sent: now.sent,
    wounds: wound ? [...now.wounds, wound] : now.wounds,
  };
}

/** Whether a step for "others" or "party" counts this character as present. A Release is for the Possessed. */
export function isPresentFor(step: Step<unknown>, who: Bearer, { atTable }: TriggerContext): boolean {
  return atTable && (!who.possessed || step.whom === "ally" || "release" in step);
}

function takeStep<Who extends Bearer>(now: Progress<Who>, step: AnyStep, firing: Firing): Progress<Who> {
  if ((step.whom ?? "self") === "self") return takeOwnStep(now, step, firing);
  countWork(WORK.step);
  const rolled = rolledOnce(step, now, firing);
  const sending = { ...now, sent: [...now.sent, { trigger: firing.trigger, step: rolled, purpose: firing.place }] };
  const isAmong = step.whom === "party" && isPresentFor(step, now.state, firing.context);
  return isAmong ? takeOwnStep(sending, rolled, firing) : sending;
}

function takeSteps<Who extends Bearer>(start: Progress<Who>, steps: readonly AnyStep[], firing: Firing): Progress<Who> {
  const { rules } = firing.context;
  function takeNext(now: Progress<Who>, index: number): Progress<Who> | null {
    const step = steps[index];
    return step ? takeStep(now, step, within(firing, `step ${index + 1}`)) : null;
  }
  function keyOf(now: Progress<Who>): string {
    const { due } = setOff({ who: start.state, due: [], fired: [] }, occasionsIn(now.events), rules);
    const amount = usesAmount(firing.trigger) && now.amount;
    return `${changeKey(now.state, start.state, rules)} ${due} ${amount} ${leftoversKey(now)}`;
  }
  return inRounds(firing.dice, start, takeNext, keyOf);
}

function starting<Who>(who: Who, amount = 0): Progress<Who> {
  return { state: who, events: [], amount, sent: [], wounds: [] };
}

/** A step from someone else's trigger reaches this character, who makes any save that it asks for. */
export function takeSentStep<Who extends Bearer>(
  who: Who,
  { trigger, step, purpose }: SentStep,
  context: TriggerContext,
  dice: Dice,
): Progress<Who> {
  return takeOwnStep(starting(who), step, { trigger, context, dice: diceFor(purpose, dice), place: purpose });
}

export interface Chain<Who extends Bearer> extends Leftovers {
  run: Run<Who>;
  firings: { trigger: Trigger; events: TagEvent[] }[];
}

/** Fires every trigger that is due, in the pack's order, and those that they set off in turn. */
export function rollTriggers<Who extends Bearer>(start: Run<Who>, context: TriggerContext, dice: Dice): Chain<Who> {
  return finish(rollTriggersInSlices(start, context, dice));
}

export function rollTriggersInSlices<Who extends Bearer>(
  start: Run<Who>,
  context: TriggerContext,
  dice: Dice,
): Work<Chain<Who>> {
  function fireNext(chain: Chain<Who>): Chain<Who> | null {
    const next = nextTrigger(chain.run, context);
    if (!next) return null;
    const { trigger } = next;
    const firing = { trigger, context, dice: diceFor(trigger.name, dice), place: trigger.name };
    const { state, events, sent, wounds } = takeSteps(starting(chain.run.who, next.amount), trigger.do, firing);
    return {
      run: setOff({ ...next.run, who: state }, occasionsIn(events), context.rules),
      firings: [...chain.firings, { trigger, events: [{ type: "triggered", name: trigger.name }, ...events] }],
      sent: [...chain.sent, ...sent],
      wounds: [...chain.wounds, ...wounds],
    };
  }
  const keyOf = ({ run, ...left }: Chain<Who>): string =>
    `${changeKey(run.who, start.who, context.rules)} ${run.due} ${run.fired.toSorted()} ${leftoversKey(left)}`;
  return inSlicedRounds(dice, { run: start, firings: [], sent: [], wounds: [] }, fireNext, keyOf);
}
