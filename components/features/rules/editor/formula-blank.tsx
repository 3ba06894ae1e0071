"use client";

import { createContext, type ReactNode, use, useId, useState } from "react";
import { Button } from "@/components/ui/button";
import { countText, exempting } from "@/lib/packs/conditions";
import { tagsKnownTo } from "@/lib/packs/draft-tags";
import { belongsTo } from "@/lib/packs/systems";
import { ABILITIES } from "@/lib/rules/fifth-edition";
import { type Blank, namesFor } from "@/lib/rules/house/check-formula";
import { type Formula, MAX_FORMULA_LENGTH } from "@/lib/rules/pack/formula";
import { meaningOf } from "@/lib/words/formula-words";
import { type BlankProps, TextBlank } from "./blanks";
import { classesIn, useEditing } from "./editing";

type Typing = { input: HTMLInputElement; blank: Blank };
const TypingContext = createContext<(typing: Typing) => void>(() => {});

export function FormulaBlank({ blank, value, ...props }: BlankProps<Formula> & { blank: Blank }): ReactNode {
  const setTyping = use(TypingContext);
  return (
    <TextBlank
      {...props}
      value={String(value)}
      maxLength={MAX_FORMULA_LENGTH}
      autoCapitalize="none"
      spellCheck={false}
      onFocus={({ target }) => setTyping({ input: target, blank })}
    />
  );
}

function insert(input: HTMLInputElement, name: string): void {
  const [start, end] = [input.selectionStart ?? 0, input.selectionEnd ?? 0];
  const joint = /[\w)]\s*$/.test(input.value.slice(0, start)) ? " + " : "";
  input.setRangeText(joint + name, start, end, "end");
  input.dispatchEvent(new Event("input", { bubbles: true }));
  input.focus();
}

function replace(input: HTMLInputElement, formula: string): void {
  input.select();
  insert(input, formula);
}

const SPELL_POINTS = "pick(level, 2, 3, 5, 6, 7, 9, 10, 11, 13)";

function FormulaHelp({ input, blank }: Typing): ReactNode {
  const editing = useEditing();
  const { settings, rules } = editing.typed;
  const { systems } = settings;
  const tags = blank.kind === "maximum" ? [] : tagsKnownTo(rules);
  const [all, setAll] = useState(false);
  const id = useId();
  const names = namesFor(blank).filter((name) => belongsTo(name, systems));
  const shown = names.filter(
    (name) => all || !ABILITIES.some((ability) => name === ability || name === `${ability}Mod`),
  );
  return (
    <fieldset
      aria-labelledby={id}
      className="grid min-w-0 gap-1.5 rounded-lg border bg-night/60 p-2.5 text-sm text-mist"
    >
      <p id={id}>Type numbers{blank.kind === "amount" && ", dice such as 2d6"}, + − * / and brackets, or tap a word:</p>
      <div className="flex flex-wrap gap-1">
        {shown.map((name) => (
          <Button
            key={name}
            size="sm"
            className="gap-1.5 py-1 text-left font-normal text-mist"
            onClick={() => insert(input, name)}
          >
            <b className="text-moon">{name}</b> {name !== "best" ? meaningOf(name) : "your best of INT, WIS, CHA"}
          </Button>
        ))}
        {tags.map((tag) => (
          <Button
            key={tag}
            size="sm"
            className="gap-1.5 py-1 font-normal text-mist"
            onClick={() => insert(input, countText(tag))}
          >
            <bdi className="font-bold text-moon">{tag}</bdi> its count
          </Button>
        ))}
        {blank.has?.includes("level") && blank.kind === "amount" && (
          <Button size="sm" className="gap-1.5 py-1 font-normal text-mist" onClick={() => replace(input, SPELL_POINTS)}>
            <b className="text-moon">pick</b> a number for each spell level
          </Button>
        )}
        {blank.kind === "amount" &&
          classesIn(editing).map((name) => (
            <Button
              key={name}
              size="sm"
              className="gap-1.5 py-1 font-normal text-mist"
              onClick={() => replace(input, exempting(name, input.value))}
            >
              <bdi className="font-bold text-moon">{name}</bdi> is exempt
            </Button>
          ))}
        {shown.length < names.length && (
          <Button size="sm" variant="ghost" onClick={() => setAll(true)}>
            Scores and modifiers…
          </Button>
        )}
      </div>
    </fieldset>
  );
}

/** Offers the words that a formula may use, below whatever holds it. It stays once shown, so that the page does not jump. */
export function WithFormulaHelp({ children }: { children: ReactNode }): ReactNode {
  const [typing, setTyping] = useState<Typing | null>(null);
  return (
    <TypingContext value={setTyping}>
      {children}
      {typing?.input.isConnected && <FormulaHelp {...typing} />}
    </TypingContext>
  );
}
