"use client";

import { dequal } from "dequal";
import { ChevronDown, Undo2 } from "lucide-react";
import { Fragment, type ReactNode, useMemo, useState } from "react";
import { Sourced } from "@/components/features/rules/rulebook";
import { Button } from "@/components/ui/button";
import { Popover, PopoverContent, PopoverTrigger } from "@/components/ui/popover";
import { Toggle } from "@/components/ui/toggle";
import { isAuthors } from "@/lib/packs/draft";
import { numberFigures } from "@/lib/packs/party-figures";
import { whyNotFormula } from "@/lib/packs/problems";
import { belongsTo } from "@/lib/packs/systems";
import { blanksIn, partsOfForm } from "@/lib/rulebook/clauses";
import { ONE_OF, SOME_OF, valueInWords } from "@/lib/rulebook/number-choices";
import type { Clause } from "@/lib/rulebook/section";
import type { Blank } from "@/lib/rules/house/check-formula";
import { FORMULA_BLANKS } from "@/lib/rules/house/check-pack";
import type { Formula } from "@/lib/rules/pack/formula";
import { AUTHORS, type Numbers } from "@/lib/rules/pack/numbers";
import { rulesOf } from "@/lib/rules/pack/pack";
import { NUMBER_NAMES } from "@/lib/words/terms";
import { type BlankProps, Figures, SelectBlank, TextBlank, Wrong, wiringOf } from "./blanks";
import { partyIn, useEditing, useProblem } from "./editing";
import { FormulaBlank, WithFormulaHelp } from "./formula-blank";

type Key = keyof Numbers;
type Value = Numbers[Key];

const FORMULAS: Partial<Record<Key, Blank>> = FORMULA_BLANKS;

function useNumber(key: Key): BlankProps<Value> {
  const { draft, edit, typed } = useEditing();
  const value = { ...AUTHORS, ...draft.numbers }[key];
  const [blank, found] = [FORMULAS[key], useProblem(`numbers.${key}`)];
  return {
    label: NUMBER_NAMES[key],
    value,
    changed: !isAuthors(key, value),
    problem: blank ? whyNotFormula(value as Formula, blank, rulesOf(typed)) : found,
    onChange: (next) => edit(({ numbers }) => ({ numbers: { ...numbers, [key]: next } })),
  };
}

const wordsIn = (text: string): string[] => text.split(/[,;]/).flatMap((word) => word.trim() || []);

function WordsBlank({ value, onChange, ...props }: BlankProps<string[]>): ReactNode {
  const [typed, setTyped] = useState("");
  return (
    <TextBlank
      {...props}
      placeholder="no words"
      autoCapitalize="none"
      value={dequal(wordsIn(typed), value) ? typed : value.join(", ")}
      onChange={(text) => {
        setTyped(text);
        onChange(wordsIn(text));
      }}
    />
  );
}

function NumberBlank({ name }: { name: Key }): ReactNode {
  const { value, ...props } = useNumber(name);
  const [options, blank] = [ONE_OF[name], FORMULAS[name]];
  if (options) return <SelectBlank<Value> {...props} value={value} options={options} />;
  if (blank) return <FormulaBlank {...props} value={value as Formula} blank={blank} />;
  if (!SOME_OF[name]) return <WordsBlank {...props} value={value as string[]} />;
  const words = valueInWords(name, value);
  return (
    <Popover>
      <PopoverTrigger {...wiringOf({ ...props, label: `${props.label}: ${words}` })}>
        {words} <ChevronDown aria-hidden className="inline size-4" />
      </PopoverTrigger>
      <PopoverContent align="start" aria-label={props.label}>
        <SomeOf name={name} />
      </PopoverContent>
    </Popover>
  );
}

function SomeOf({ name }: { name: Key }): ReactNode {
  const { label, value, onChange } = useNumber(name);
  const [options = [], chosen] = [SOME_OF[name], value as string[]];
  const toggle = (toggled: string, on: boolean): void =>
    onChange(options.map(([each]) => each).filter((each) => (each === toggled ? on : chosen.includes(each))) as Value);
  return (
    <fieldset aria-label={label} className="flex min-w-0 flex-wrap gap-1">
      {options.map(([option, words]) => (
        <Toggle key={option} pressed={chosen.includes(option)} onPressedChange={(on) => toggle(option, on)}>
          {words}
        </Toggle>
      ))}
    </fieldset>
  );
}

/** Below the sentence: what is wrong with a blank or what it comes to, and the way back to the author's value. */
function NumberNote({ name }: { name: Key }): ReactNode {
  const editing = useEditing();
  const { label, value, changed, problem, onChange } = useNumber(name);
  const party = partyIn(editing, belongsTo(name, ["incarnum"]) ? "incarnum" : "corruption");
  const rules = rulesOf(editing.valid);
  const figures = problem ? [] : numberFigures(name, party, { ...rules, [name]: value });
  if (!changed && figures.length === 0) return null;
  return (
    <fieldset
      aria-label={`About: ${label}`}
      className="flex min-w-0 flex-wrap items-center gap-x-2 border-l-2 pl-2.5 text-sm text-mist"
    >
      <div className="min-w-0 flex-1 basis-64">
        <Wrong>{problem}</Wrong>
        <Figures figures={figures} />
      </div>
      {changed && (
        <Button
          size="sm"
          variant="ghost"
          className="-ml-2.5 text-left text-holy sm:ml-0"
          onClick={() => onChange(AUTHORS[name])}
        >
          <Undo2 aria-hidden /> Back to the author’s: {valueInWords(name, AUTHORS[name])}
        </Button>
      )}
    </fieldset>
  );
}

/** A rule as a sentence whose numbers can be changed where they stand. `source` is whose it is while they are not. */
export function TunableClause({ form, source }: { form: string; source: Clause["source"] }): ReactNode {
  const { numbers } = useEditing().typed.rules;
  const keys = useMemo(() => blanksIn(form), [form]);
  return (
    <Sourced source={keys.some((key) => key in numbers) ? "table" : source}>
      <WithFormulaHelp>
        <p className="font-serif text-lg leading-relaxed">
          {partsOfForm(form).map((part) =>
            typeof part === "string" ? (
              <Fragment key={part}>{part}</Fragment>
            ) : (
              <span key={part.key} className="inline-flex max-w-full items-baseline">
                <NumberBlank name={part.key} />
                {part.stop}
              </span>
            ),
          )}
        </p>
        {keys.map((key) => (
          <NumberNote key={key} name={key} />
        ))}
      </WithFormulaHelp>
    </Sourced>
  );
}
