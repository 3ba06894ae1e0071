"use client";

import type { ComponentProps, ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { cn } from "@/lib/cn";
import type { Figure } from "@/lib/packs/party-figures";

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
