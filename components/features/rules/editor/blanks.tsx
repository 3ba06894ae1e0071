"use client";

import { type ComponentProps, createContext, type ReactNode, use, useId, useState } from "react";
import { Button } from "@/components/ui/button";
import { cn } from "@/lib/cn";
import { countText, exempting } from "@/lib/packs/conditions";
import { tagsKnownTo } from "@/lib/packs/draft-tags";
import type { Figure } from "@/lib/packs/party-figures";
import { belongsTo } from "@/lib/packs/systems";
import { ABILITIES } from "@/lib/rules/fifth-edition";
import { type Blank, namesFor } from "@/lib/rules/house/check-formula";
import { type Formula, MAX_FORMULA_LENGTH } from "@/lib/rules/pack/formula";
import { meaningOf } from "@/lib/words/formula-words";
import { classesIn, useEditing } from "./editing";

const BLANK = cn(
  "my-0.5 field-sizing-content min-h-9 max-w-full min-w-11 rounded-md border border-edge bg-night px-2 text-left font-sans text-base font-bold text-soul",
  "pointer-coarse:min-h-11 hover:border-soul data-changed:border-void data-changed:text-void",
  "aria-invalid:border-blood! aria-invalid:text-blood!",
);

export interface BlankProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
  /** It is not the author's value. */
  changed?: boolean;
  problem?: string | null;
}

export function wiringOf({
  label,
  changed,
  problem,
}: Omit<BlankProps<unknown>, "value" | "onChange">): ComponentProps<"input"> &
  ComponentProps<"select"> &
  ComponentProps<"button"> {
  return {
    "aria-label": label,
    "aria-invalid": problem ? true : undefined,
    ...(changed && { "data-changed": "" }),
    className: BLANK,
  };
}

type InputProps = Pick<
  ComponentProps<"input">,
  "maxLength" | "placeholder" | "inputMode" | "onFocus" | "autoCapitalize" | "spellCheck" | "list"
>;

/** As wide as its text, or near it in a browser that cannot size a field by its content. */
export function TextBlank({
  label,
  value,
  onChange,
  changed,
  problem,
  ...input
}: BlankProps<string> & InputProps): ReactNode {
  const length = Math.max(2, (value || input.placeholder || "").length);
  return (
    <input
      {...wiringOf({ label, changed, problem })}
      {...input}
      autoComplete="off"
      className={cn(BLANK, "supports-[field-sizing:content]:w-auto!")}
      style={{ width: `calc(${length * 0.95}ch + 1.5rem)` }}
      value={value}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}

export function SelectBlank<Value>(
  props: BlankProps<Value> & { options: readonly (readonly [NoInfer<Value>, string])[] },
): ReactNode {
  const { value, options, onChange } = props;
  return (
    <select
      {...wiringOf(props)}
      value={String(value)}
      onChange={({ target }) => {
        const chosen = options[target.selectedIndex];
        if (chosen) onChange(chosen[0]);
      }}
    >
      {options.map(([each, words]) => (
        <option key={String(each)} value={String(each)}>
          {words}
        </option>
      ))}
    </select>
  );
}

/** A whole number. It reads as 0 while it is rubbed out. */
export function CountBlank({ value, onChange, ...props }: BlankProps<number>): ReactNode {
  return (
    <TextBlank
      {...props}
      inputMode="numeric"
      maxLength={4}
      placeholder="0"
      value={String(value || "")}
      onChange={(text) => /^\d*$/.test(text) && onChange(Number(text))}
    />
  );
}

/** A small button within a sentence, that adds a part or takes one away. */
export function PartButton({ children, ...button }: ComponentProps<typeof Button>): ReactNode {
  return (
    <Button
      variant="ghost"
      size="sm"
      {...button}
      className={cn("px-1.5 align-middle font-sans text-mist", button.className)}
    >
      {children}
    </Button>
  );
}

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

export function Wrong({ children }: { children?: string | null }): ReactNode {
  return (
    children && (
      <p role="alert" className="text-sm text-blood">
        {children}
      </p>
    )
  );
}

export function Figures({ figures }: { figures: readonly Figure[] }): ReactNode {
  return figures.map(({ who, comes }) => (
    <span key={who} className="mr-3">
      {who}: <span className="text-moon">{comes}</span>{" "}
    </span>
  ));
}
