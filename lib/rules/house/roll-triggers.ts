import { countWork, WORK } from "@/lib/budget";
import { type Dice, diceFor, inRounds } from "@/lib/dice/dice";
import { ifRolled } from "@/lib/dice/notation";
import { rollTerm } from "@/lib/dice/term";
import { planSave, savingThrow } from "@/lib/rules/incarnum/saving-throw";
import type { Outcome } from "@/lib/rules/outcome";
import { numberFor, termFor } from "@/lib/rules/pack/evaluate";
import { findNamed, type RollTable, type Step, type Trigger } from "@/lib/rules/pack/pack";
import type { HouseEvent } from "./events";
import { addTag, rollRow } from "./tags";
import {
  applyChange,
  type Bearer,
  changeIn,
  changeKey,
  nextTrigger,
  occasionsIn,
  type Run,
  setOff,
  type TriggerContext,
  touches,
} from "./triggers";

/** `secret` marks what came of a roll on a secret table. */
type StepEvent = HouseEvent & { secret?: true };

export interface Firing {
  trigger: Trigger;
  events: StepEvent[];
}

/** After a Mutation the row is its text, unless that would show a secret table or trigger. */
function rollOn<Who extends Bearer>(who: Who, table: RollTable, trigger: Trigger, dice: Dice): Outcome<Who, StepEvent> {
  const secret = table.secret || trigger.secret;
  const { text, event } = rollRow(table, dice, "row");
  const index = who.mutations.length - 1;
  const scar = who.mutations[index];
  if (trigger.when === "mutation" && !secret && scar?.text === "") {
    const mutations = who.mutations.with(index, { ...scar, text });
    return { state: { ...who, mutations }, events: [event, { type: "mutationDescribed", index, text }] };
  }
  const { state, events } = addTag(who, text, secret);
  return { state, events: [event, ...events].map((each) => (secret ? { ...each, secret } : each)) };
}

function rollStep<Who extends Bearer>(
  who: Who,
  step: Step,
  trigger: Trigger,
  context: TriggerContext,
  dice: Dice,
): Outcome<Who, StepEvent> {
  const { rules } = context;
  const change = changeIn(step);
  if (change) {
    const rolled = rollTerm(termFor(change[1], who, rules, context), dice, change[0]);
    return applyChange(who, change[0], rolled.total, trigger, rules, ifRolled(rolled));
  }
  if ("save" in step) {
    const { ability, dc, failed = [], succeeded = [] } = step.save;
    const save = savingThrow(who, planSave(who, ability, {}, rules), numberFor(dc, who, rules, context), dice);
    const [branch, steps] = save.succeeded ? ["succeeded", succeeded] : ["failed", failed];
    const { state, events } = rollSteps(who, steps, trigger, context, diceFor(branch, dice));
    return { state, events: [...save.events, ...events] };
  }
  if ("tag" in step) return addTag(who, step.tag, trigger.secret);
  const table = "table" in step && findNamed(rules.tables, step.table);
  return table ? rollOn(who, table, trigger, dice) : { state: who, events: [] };
}

function rollSteps<Who extends Bearer>(
  who: Who,
  steps: readonly Step[],
  trigger: Trigger,
  context: TriggerContext,
  dice: Dice,
): Outcome<Who, StepEvent> {
  function takeStep(soFar: Outcome<Who, StepEvent>, index: number): Outcome<Who, StepEvent> | null {
    const step = steps[index];
    if (!step || !touches(step, soFar.state, context)) return step ? soFar : null;
    countWork(WORK.step);
    const { state, events } = rollStep(soFar.state, step, trigger, context, diceFor(`step ${index + 1}`, dice));
    return { state, events: [...soFar.events, ...events] };
  }
  const keyOf = ({ state, events }: Outcome<Who, StepEvent>): string =>
    changeKey(state, who) + setOff({ who, due: [], fired: [] }, occasionsIn(events), context.rules).due;
  return inRounds(dice, { state: who, events: [] }, takeStep, keyOf);
}

interface Chain<Who extends Bearer> {
  run: Run<Who>;
  firings: Firing[];
}

/** Fires every trigger that is due, in the pack's order, and those that they set off in turn. */
export function rollTriggers<Who extends Bearer>(start: Run<Who>, context: TriggerContext, dice: Dice): Chain<Who> {
  function fireNext({ run, firings }: Chain<Who>): Chain<Who> | null {
    const next = nextTrigger(run, context.rules);
    if (!next) return null;
    const { trigger } = next;
    const { state, events } = rollSteps(run.who, trigger.do, trigger, context, diceFor(trigger.name, dice));
    return {
      run: setOff({ ...next.run, who: state }, occasionsIn(events), context.rules),
      firings: [...firings, { trigger, events: [{ type: "triggered", name: trigger.name }, ...events] }],
    };
  }
  const keyOf = ({ run }: Chain<Who>): string => `${changeKey(run.who, start.who)} ${run.due} ${run.fired.toSorted()}`;
  return inRounds(dice, { run: start, firings: [] }, fireNext, keyOf);
}
