"use client";

import { Plus, X } from "lucide-react";
import { type ReactNode, useId } from "react";
import { Button } from "@/components/ui/button";
import { tagsKnownTo } from "@/lib/packs/draft-tags";
import { formulaFigures } from "@/lib/packs/party-figures";
import { whyNotFormula } from "@/lib/packs/problems";
import { belongsTo } from "@/lib/packs/systems";
import { ABILITY_OPTIONS } from "@/lib/rulebook/number-choices";
import { WHOM_NAMES } from "@/lib/rulebook/trigger-words";
import { triggerBlank } from "@/lib/rules/house/check-pack";
import type { Formula } from "@/lib/rules/pack/formula";
import {
  allSteps,
  amountIn,
  kindOf,
  mapSteps,
  PACK_LIMITS,
  rulesOf,
  STEP_KINDS,
  type Step,
  type StepKind,
  type Trigger,
  WHOMS,
  type Whom,
} from "@/lib/rules/pack/pack";
import { sameForAll } from "@/lib/words/formula-words";
import { AmountBlank } from "./amount-blank";
import { Figures, SelectBlank, TextBlank, Wrong } from "./blanks";
import { partyIn, useEditing } from "./editing";

const VERBS: Record<StepKind, string> = {
  lose: "lose",
  gain: "regain",
  exhaustion: "take Exhaustion",
  mark: "mark Corruption",
  save: "make a save",
  table: "roll on a table",
  tag: "gain a tag",
  untag: "lose a tag",
  unmark: "remove Corruption",
  damage: "take damage of",
  heal: "regain HP of",
  release: "be Released with",
};

function newStep(kind: StepKind, table = ""): Step {
  const steps: Record<StepKind, Step> = {
    lose: { lose: "1d4" },
    gain: { gain: "1d4" },
    exhaustion: { exhaustion: 1 },
    mark: { mark: 1 },
    save: { save: { ability: "wis", dc: 12, failed: [{ lose: "1d4" }], succeeded: [] } },
    table: { table },
    tag: { tag: "" },
    untag: { untag: "" },
    unmark: { unmark: 1 },
    damage: { damage: "1d4" },
    heal: { heal: "1d4" },
    release: { release: "2d6" },
  };
  return steps[kind];
}

export function useFirstStep(): Step {
  return newStep(belongsTo("lose", useEditing().typed.settings.systems) ? "lose" : "mark");
}

interface Place {
  trigger: Trigger;
  /** In the pack, such as "triggers.0.do". */
  path: string;
  /** How many saves it stands inside. */
  depth: number;
  /** It follows from someone else's save, and so happens to them. */
  isTheirs?: boolean;
}

const UNITS: Partial<Record<StepKind, string>> = { lose: "Incarnum", gain: "Incarnum", release: "Incarnum" };

/** Gives the step its `whom`. Steps inside someone else's save lose theirs, since they happen to the saver. */
function aimed(step: Step, whom: Whom = "self"): Step {
  const { whom: _, ...bare } = step;
  if (whom === "self") return bare;
  const [inner = bare] = mapSteps([bare], ({ whom: _inner, ...each }) => each);
  return { ...inner, whom };
}

type TagStep = Extract<Step, { tag: string } | { untag: string }>;

/** Which tag, and whether by a count. */
function TagBlanks({
  step,
  problem,
  onChange,
}: {
  step: TagStep;
  problem?: string | null;
  onChange(step: Step): void;
}): ReactNode {
  const known = tagsKnownTo(useEditing().typed.rules);
  const list = useId();
  const [kind, text] = "tag" in step ? ["tag", step.tag] : ["untag", step.untag];
  const bare = aimed({ [kind]: text } as Step, step.whom);
  const ways = { plain: bare, once: { ...bare, once: true }, counted: { ...bare, count: 1 } };
  const words =
    "tag" in step
      ? { plain: "one more each time", once: "only once", counted: "so many more:" }
      : { plain: "all of it", counted: "so many:" };
  return (
    <>
      <TextBlank
        label="The tag"
        placeholder="Hollow-eyed"
        list={list}
        maxLength={PACK_LIMITS.rowLength}
        problem={problem}
        value={text}
        onChange={(typed) => onChange({ ...step, [kind]: typed })}
      />
      <datalist id={list}>{known.map((name) => name !== text && <option key={name} value={name} />)}</datalist>
      {", "}
      <SelectBlank<keyof typeof ways>
        label="How it counts"
        value={step.count !== undefined ? "counted" : "once" in step && step.once ? "once" : "plain"}
        options={Object.entries(words) as [keyof typeof ways, string][]}
        onChange={(way) => onChange(ways[way] as Step)}
      />{" "}
    </>
  );
}

function formulaIn(step: Step): Formula | undefined {
  return "save" in step ? step.save.dc : amountIn(step)?.[1];
}

function StepLine({
  step,
  onChange,
  onRemove,
  ...place
}: Place & { step: Step; onChange(step: Step): void; onRemove(): void }): ReactNode {
  const editing = useEditing();
  const { draft, typed } = editing;
  const [kind, formula, rules] = [kindOf(step), formulaIn(step), rulesOf(typed)];
  const blank = triggerBlank(place.trigger.when, kind === "save" ? "dc" : "amount");
  const fields = ["whom", "count", kind === "save" ? "save.dc" : kind].map((field) => `${place.path}.${field}`);
  const found = editing.problems.find((each) => fields.includes(each.blank))?.why;
  const problem = (formula === undefined ? null : whyNotFormula(formula, blank, rules)) ?? found;
  const whoms = WHOMS.filter((each) => each !== "ally" || each === step.whom || place.trigger.when === "tapped");
  const kinds = STEP_KINDS.filter(
    (each) =>
      each === kind ||
      (belongsTo(each, typed.settings.systems) && (each !== "save" || place.depth < PACK_LIMITS.depth)),
  );
  const tables = draft.tables.map(({ id, name }) => [id, name] as const);
  const inner = { ...place, depth: place.depth + 1, isTheirs: place.isTheirs || (step.whom ?? "self") !== "self" };

  function changeKind(next: StepKind): void {
    const keepsAmount = [kind, next].every((each) => each === "lose" || each === "gain");
    onChange(aimed(keepsAmount ? ({ [next]: formula } as Step) : newStep(next, draft.tables.at(-1)?.id), step.whom));
  }

  return (
    <li className="grid grid-cols-1 gap-1">
      <div className="flex items-start gap-1">
        <p className="min-w-0 font-serif text-lg">
          {!place.isTheirs && (
            <>
              <SelectBlank
                label="Who"
                value={step.whom ?? "self"}
                options={whoms.map((each) => [each, each === "self" ? "You" : `Have ${WHOM_NAMES[each]}`])}
                onChange={(whom) => onChange(aimed(step, whom))}
              />{" "}
            </>
          )}
          <SelectBlank
            label="What happens"
            value={kind}
            options={kinds.map((each) => [each, VERBS[each]])}
            onChange={changeKind}
          />{" "}
          {"save" in step && (
            <>
              of{" "}
              <SelectBlank
                label="Ability"
                value={step.save.ability}
                options={ABILITY_OPTIONS}
                onChange={(ability) => onChange({ ...step, save: { ...step.save, ability } })}
              />{" "}
              against DC{" "}
              <AmountBlank
                label="DC"
                blank={blank}
                problem={problem}
                value={step.save.dc}
                onChange={(dc) => onChange({ ...step, save: { ...step.save, dc } })}
              />
            </>
          )}
          {("tag" in step || "untag" in step) && <TagBlanks step={step} problem={problem} onChange={onChange} />}
          {formula !== undefined && kind !== "save" && (
            <AmountBlank
              label="How much"
              unit={UNITS[kind]}
              blank={blank}
              problem={problem}
              value={formula}
              onChange={(amount) => onChange({ ...step, [amountIn(step)?.[0] ?? kind]: amount })}
            />
          )}
          {"table" in step && tables.length > 0 && (
            <SelectBlank
              label="The table"
              problem={problem}
              value={step.table}
              options={tables.some(([id]) => id === step.table) ? tables : [[step.table, "choose one"], ...tables]}
              onChange={(table) => onChange({ ...step, table })}
            />
          )}
        </p>
        <Button variant="ghost" size="icon" aria-label="Remove this step" onClick={onRemove}>
          <X aria-hidden />
        </Button>
      </div>
      <Wrong>
        {kind === "table" && tables.length === 0
          ? "There is no table yet. Add one under Tables, then choose it here."
          : problem}
      </Wrong>
      {formula !== undefined && !problem && sameForAll(formula) === null && (
        <p className="text-sm text-mist">
          <Figures
            figures={formulaFigures(formula, partyIn(editing, kind === "mark" ? "corruption" : "incarnum"), rules)}
          />
        </p>
      )}
      {"save" in step &&
        (["failed", "succeeded"] as const).map((branch) => (
          <fieldset key={branch} className="ml-1 min-w-0 border-l-2 pl-2.5 sm:ml-3">
            <legend className="float-left w-full font-serif text-mist italic">
              {branch === "failed" ? "On a failure" : "On a success"}
            </legend>
            <Steps
              {...inner}
              path={`${place.path}.save.${branch}`}
              steps={step.save[branch] ?? []}
              onChange={(steps) => onChange({ ...step, save: { ...step.save, [branch]: steps } })}
            />
          </fieldset>
        ))}
    </li>
  );
}

export function Steps({
  steps,
  onChange,
  ...place
}: Place & { steps: Step[]; onChange(steps: Step[]): void }): ReactNode {
  const first = useFirstStep();
  return (
    <div className="clear-both grid grid-cols-1 gap-1">
      <ol className="grid grid-cols-1 gap-1">
        {steps.map((step, index) => (
          <StepLine
            key={index}
            {...place}
            path={`${place.path}.${index}`}
            step={step}
            onChange={(changed) => onChange(steps.with(index, changed))}
            onRemove={() => onChange(steps.toSpliced(index, 1))}
          />
        ))}
      </ol>
      {allSteps(place.trigger.do).length < PACK_LIMITS.steps && (
        <Button
          variant="ghost"
          size="sm"
          className="-ml-1.5 justify-self-start"
          onClick={() => onChange([...steps, first])}
        >
          <Plus aria-hidden /> {steps.length > 0 ? "And then" : "Add a step"}
        </Button>
      )}
    </div>
  );
}
