"use client";

import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Card, Warning } from "@/components/ui/card";
import { NumberInput, Select } from "@/components/ui/input";
import { DIALS, type Dial, withDial } from "@/lib/forecast/dials";
import type { Member, Terms } from "@/lib/forecast/party";
import type { Solution } from "@/lib/forecast/solver";
import { MAX_DAYS } from "@/lib/protocol/limits";
import { NO_PACK, type Pack } from "@/lib/rules/pack/pack";
import { counted } from "@/lib/words/terms";
import { useAnswer } from "./use-answer";

const WORDS: Record<Dial, { question: string; answer(value: number): string; none: string }> = {
  longRestGain: {
    question: "What must a long rest restore",
    answer: (value) => `A long rest must restore at least ${value}.`,
    none: "No long rest is enough",
  },
  maxIncarnum: {
    question: "How high must the maximum be",
    answer: (value) => `The maximum must be at least ${value}.`,
    none: "No maximum is enough",
  },
  strainLoss: {
    question: "How much may a failed Strain cost",
    answer: (value) => `A failed Strain may cost at most ${value}.`,
    none: "Even Strain that costs nothing is too much",
  },
  strainDc: {
    question: "How high may Strain’s DC be",
    answer: (value) => `The DC may be at most ${value} + the spell’s level.`,
    none: "No DC is low enough",
  },
};

function sentenceOf(dial: Dial, { value, limitedBy, isExact }: Solution): string {
  if (limitedBy === null) return "Everyone stays under that, even with this dial at its harshest.";
  const sentence =
    value === null
      ? `${WORDS[dial].none} for ${limitedBy}.`
      : `${WORDS[dial].answer(value)} ${limitedBy} sets the limit.`;
  return isExact ? sentence : `${sentence} This rests on samples, so it is approximate.`;
}

function startOf(dial: Dial, { rested, topUp }: Terms): string {
  if (rested) return "starting full";
  if (dial !== "maxIncarnum") return "starting as they are";
  return topUp ? "if everyone is given the difference" : "with nobody given the difference";
}

interface Props {
  members: Member[];
  terms: Terms;
  /** The charts and the solver share one span. */
  onDays(days: number): void;
  /** Takes the one number that was solved for. */
  onTry?(numbers: Pack["numbers"]): void;
}

export function Solver({ members, terms, onDays, onTry }: Props): ReactNode {
  const [{ dial, risk }, setGoal] = useState({ dial: "longRestGain" as Dial, risk: 10 });
  const [isAsked, setAsked] = useState(false);
  const { answer, problem, isStale } = useAnswer("solve", isAsked ? [members, terms, dial, risk / 100] : null);
  const solution = isStale ? undefined : answer;
  const value = solution?.limitedBy ? solution.value : null;
  return (
    <Card title="Solve for one dial">
      <div className="grid grid-cols-2 gap-2 @2xl:grid-cols-4">
        <Select
          label="Question"
          className="col-span-2"
          value={dial}
          onChange={(next) => setGoal({ dial: next as Dial, risk })}
        >
          {(Object.keys(DIALS) as Dial[]).map((each) => (
            <option key={each} value={each}>
              {WORDS[each].question}?
            </option>
          ))}
        </Select>
        <NumberInput
          label="Everyone under, %"
          min={1}
          max={99}
          value={risk}
          onChange={(next) => setGoal({ dial, risk: next })}
        />
        <NumberInput label="For days" min={1} max={MAX_DAYS} value={terms.days} onChange={onDays} />
      </div>
      {problem && !isStale && <Warning>{problem}</Warning>}
      <div className="flex min-h-11 flex-wrap items-center gap-x-4 gap-y-2">
        {!isAsked && <Button onClick={() => setAsked(true)}>Solve</Button>}
        <p role="status" className="font-serif text-lg">
          {isStale ? "Working it out…" : solution && sentenceOf(dial, solution)}
          {value !== null && ` That is for ${counted(terms.days, "day")}, ${startOf(dial, terms)}.`}
        </p>
        {onTry && value !== null && (
          <Button onClick={() => onTry(withDial(NO_PACK, dial, value).numbers)}>Put it in the draft</Button>
        )}
      </div>
    </Card>
  );
}
