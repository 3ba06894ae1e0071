"use client";

import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { formulaFigures } from "@/lib/packs/party-figures";
import { whyNotFormula } from "@/lib/packs/problems";
import { belongsTo } from "@/lib/packs/systems";
import { sameForAll } from "@/lib/rulebook/formula-words";
import { ABILITY_OPTIONS } from "@/lib/rulebook/number-choices";
import { triggerBlank } from "@/lib/rules/house/check-pack";
import type { Formula } from "@/lib/rules/pack/formula";
import {
  allSteps,
  amountIn,
  kindOf,
  PACK_LIMITS,
  rulesOf,
  STEP_KINDS,
  type Step,
  type StepKind,
  type Trigger,
} from "@/lib/rules/pack/pack";
import { Figures, FormulaBlank, SelectBlank, TextBlank, Wrong } from "./blanks";
import { partyIn, useEditing, useProblem } from "./editing";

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
  damage: "take damage",
  heal: "regain HP",
  release: "be Released",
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
  const found = useProblem(`${place.path}.${kind}`);
  const problem = formula === undefined ? found : whyNotFormula(formula, blank, rules);
  const kinds = STEP_KINDS.filter(
    (each) =>
      each === kind ||
      (belongsTo(each, typed.settings.systems) && (each !== "save" || place.depth < PACK_LIMITS.depth)),
  );
  const tables = draft.tables.map(({ id, name }) => [id, name] as const);
  const inner = { ...place, depth: place.depth + 1 };

  function changeKind(next: StepKind): void {
    const keepsAmount = [kind, next].every((each) => each === "lose" || each === "gain");
    onChange(keepsAmount ? ({ [next]: formula } as Step) : newStep(next, draft.tables.at(-1)?.id));
  }

  return (
    <li className="grid grid-cols-1 gap-1">
      <div className="flex items-start gap-1">
        <p className="min-w-0 font-serif text-lg">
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
                onChange={(ability) => onChange({ save: { ...step.save, ability } })}
              />{" "}
              against DC{" "}
              <FormulaBlank
                label="DC"
                blank={blank}
                problem={problem}
                value={step.save.dc}
                onChange={(dc) => onChange({ save: { ...step.save, dc } })}
              />
            </>
          )}
          {formula !== undefined && kind !== "save" && (
            <FormulaBlank
              label="How much"
              blank={blank}
              problem={problem}
              value={formula}
              onChange={(amount) => onChange({ [kind]: amount } as Step)}
            />
          )}
          {(kind === "lose" || kind === "gain") && " Incarnum"}
          {"tag" in step && (
            <TextBlank
              label="The tag"
              placeholder="Hollow-eyed"
              maxLength={PACK_LIMITS.rowLength}
              problem={problem}
              value={step.tag}
              onChange={(tag) => onChange({ tag })}
            />
          )}
          {"table" in step && tables.length > 0 && (
            <SelectBlank
              label="The table"
              problem={problem}
              value={step.table}
              options={tables.some(([id]) => id === step.table) ? tables : [[step.table, "choose one"], ...tables]}
              onChange={(table) => onChange({ table })}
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
              onChange={(steps) => onChange({ save: { ...step.save, [branch]: steps } })}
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
