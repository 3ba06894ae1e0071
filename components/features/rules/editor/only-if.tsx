"use client";

import { Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Condition, classText, conditionsIn, countText, testOf } from "@/lib/packs/conditions";
import { tagsKnownTo } from "@/lib/packs/draft-tags";
import { belongsTo } from "@/lib/packs/systems";
import { namesFor } from "@/lib/rules/house/check-formula";
import { triggerBlank } from "@/lib/rules/house/check-pack";
import type { Formula } from "@/lib/rules/pack/formula";
import type { PlainName } from "@/lib/rules/pack/names";
import type { Trigger } from "@/lib/rules/pack/pack";
import { COMPARISON_WORDS, meaningOf } from "@/lib/words/formula-words";
import { CountBlank, PartButton, SelectBlank, Wrong } from "./blanks";
import { classesIn, useEditing, useProblem } from "./editing";
import { FormulaBlank } from "./formula-blank";

type Options<Value> = (readonly [Value, string])[];

const USUAL: PlainName[] = ["level", "incarnum", "exhaustion", "characterLevel", "integrity", "void", "amount"];
const COMPARED = Object.entries(COMPARISON_WORDS) as Options<Condition["is"]>;
const A_FORMULA = "";

function relationsOf(about: string): Options<Condition["is"]> {
  if (about.startsWith("count(")) return [["on", "is on"], ["off", "is not on"], ...COMPARED];
  return about.startsWith("classLevel(")
    ? [["on", "is your class"], ["off", "is not your class"], ...COMPARED]
    : COMPARED;
}

function conditionOn(about: string): Condition {
  return { about, is: relationsOf(about)[0]?.[0] ?? ">=", value: 1 };
}

function useSubjects({ when }: Trigger): Options<string> {
  const editing = useEditing();
  const { typed } = editing;
  const known = namesFor(triggerBlank(when, "test"));
  const names = USUAL.filter((name) => known.includes(name) && belongsTo(name, typed.settings.systems));
  return [
    ...tagsKnownTo(typed.rules).map((tag) => [countText(tag), tag] as const),
    ...names.map((name) => [name, meaningOf(name)] as const),
    ...classesIn(editing).map((name) => [classText(name), name] as const),
  ];
}

/** A trigger's `if`, as conditions that must all hold, or else as a formula. */
export function OnlyIf({
  trigger,
  path,
  onChange,
}: {
  trigger: Trigger;
  path: string;
  onChange(test: Formula | undefined): void;
}): ReactNode {
  const subjects = useSubjects(trigger);
  const problem = useProblem(path);
  const [isTyped, setTyped] = useState(false);
  const conditions = isTyped ? null : conditionsIn(trigger.if);

  if (!conditions) {
    return (
      <div className="font-serif text-lg">
        Only if{" "}
        <FormulaBlank
          label="Only if"
          blank={triggerBlank(trigger.when, "test")}
          problem={problem}
          value={trigger.if ?? ""}
          onChange={(test) => {
            setTyped(true);
            onChange(test);
          }}
        />
        <PartButton
          aria-label="Remove this condition"
          onClick={() => {
            setTyped(false);
            onChange(undefined);
          }}
        >
          <X aria-hidden />
        </PartButton>
        <Wrong>{problem}</Wrong>
      </div>
    );
  }
  return (
    <div>
      {conditions.map((condition, index) => {
        const { about, is, value } = condition;
        const change = (next: Condition): void => onChange(testOf(conditions.with(index, next)));
        const isListed = subjects.some(([each]) => each === about);
        return (
          <p key={index} className="font-serif text-lg">
            {index === 0 ? "Only if" : "and"}{" "}
            <SelectBlank
              label="Only if"
              problem={problem}
              value={about}
              options={[
                ...subjects,
                ...(isListed ? [] : [[about, /'(.*)'/.exec(about)?.[1] ?? about] as const]),
                [A_FORMULA, "a formula…"],
              ]}
              onChange={(next) => (next === A_FORMULA ? setTyped(true) : change(conditionOn(next)))}
            />{" "}
            <SelectBlank
              label="Is"
              value={is}
              options={relationsOf(about)}
              onChange={(next) => change({ ...condition, is: next })}
            />{" "}
            {is !== "on" && is !== "off" && (
              <CountBlank label="How many" value={value} onChange={(next) => change({ ...condition, value: next })} />
            )}
            <PartButton
              aria-label="Remove this condition"
              onClick={() => onChange(testOf(conditions.toSpliced(index, 1)))}
            >
              <X aria-hidden />
            </PartButton>
          </p>
        );
      })}
      <Wrong>{problem}</Wrong>
      <PartButton
        className="-ml-1.5"
        onClick={() => onChange(testOf([...conditions, conditionOn(subjects[0]?.[0] ?? "amount")]))}
      >
        <Plus aria-hidden /> {conditions.length > 0 ? "And only if" : "Only if"}
      </PartButton>
    </div>
  );
}
