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

function Word({ word, means, onClick }: { word: string; means: string; onClick(): void }): ReactNode {
  return (
    <Button size="sm" className="py-1 text-left font-normal text-mist" onClick={onClick}>
      <bdi className="font-bold text-moon">{word}</bdi> {means}
    </Button>
  );
}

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
          <Word
            key={name}
            word={name}
            means={name === "best" ? "your best of INT, WIS, CHA" : meaningOf(name)}
            onClick={() => insert(input, name)}
          />
        ))}
        {tags.map((tag) => (
          <Word key={tag} word={tag} means="its count" onClick={() => insert(input, countText(tag))} />
        ))}
        {blank.has?.includes("level") && blank.kind === "amount" && (
          <Word word="pick" means="a number for each spell level" onClick={() => replace(input, SPELL_POINTS)} />
        )}
        {blank.kind === "amount" &&
          classesIn(editing).map((name) => (
            <Word
              key={name}
              word={name}
              means="is exempt"
              onClick={() => replace(input, exempting(name, input.value))}
            />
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
