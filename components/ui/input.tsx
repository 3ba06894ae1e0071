"use client";

import { type ComponentProps, type ReactNode, useId, useState } from "react";
import { cn } from "@/lib/cn";

export const CONTROL = "control placeholder:text-mist/80 aria-invalid:border-blood";

interface Labelled {
  label: string;
  hint?: ReactNode;
  /** What is wrong with the value. It is shown in place of the hint, and read out. */
  problem?: string | null;
  className?: string;
}

type Wiring = { id: string; "aria-describedby": string | undefined; "aria-invalid": true | undefined };
type Own<Tag extends "input" | "textarea" | "select", Value, Changed = Value> = Labelled &
  Omit<ComponentProps<Tag>, "value" | "onChange"> & { value: Value; onChange(value: Changed): void };

function Field({
  label,
  hint,
  problem,
  className,
  children,
}: Labelled & { children(wiring: Wiring): ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className={cn("grid min-w-0 content-start gap-1", className)}>
      <label htmlFor={id} className="truncate text-sm text-mist">
        {label}
      </label>
      {children({
        id,
        "aria-describedby": problem || hint ? `${id}-hint` : undefined,
        "aria-invalid": problem ? true : undefined,
      })}
      {problem && (
        <p id={`${id}-hint`} role="alert" className="text-xs text-blood">
          {problem}
        </p>
      )}
      {hint && !problem && (
        <p id={`${id}-hint`} className="text-xs text-mist">
          {hint}
        </p>
      )}
    </div>
  );
}

export function Input({ label, hint, problem, className, onChange, ...props }: Own<"input", string>): ReactNode {
  return (
    <Field {...{ label, hint, problem, className }}>
      {(wiring) => (
        <input
          autoComplete="off"
          className={CONTROL}
          onChange={(e) => onChange(e.target.value)}
          {...wiring}
          {...props}
        />
      )}
    </Field>
  );
}

export function Textarea({ label, hint, problem, className, onChange, ...props }: Own<"textarea", string>): ReactNode {
  return (
    <Field {...{ label, hint, problem, className }}>
      {(wiring) => (
        <textarea
          rows={3}
          className={cn(CONTROL, "py-2")}
          onChange={(e) => onChange(e.target.value)}
          {...wiring}
          {...props}
        />
      )}
    </Field>
  );
}

export function Select({ label, hint, problem, className, onChange, ...props }: Own<"select", string>): ReactNode {
  return (
    <Field {...{ label, hint, problem, className }}>
      {(wiring) => <select className={CONTROL} onChange={(e) => onChange(e.target.value)} {...wiring} {...props} />}
    </Field>
  );
}

type NumberProps = Own<"input", number | null, number> & {
  min: number;
  max: number;
  fractions?: boolean;
  onEmpty?(): void;
};

function whyNotNumber(text: string, min: number, max: number, fractions = false): string | null {
  const number = Number(text);
  if (!fractions && !Number.isInteger(number)) return `${text} is not a whole number.`;
  return number < min ? `${min} is the least.` : number > max ? `${max} is the most.` : null;
}

/**
 * Reports only numbers in range, and whole ones without `fractions`.
 * Anything else is refused aloud, stops its form, and counts as empty, so that
 * the number typed before it is never used. Required unless it has `onEmpty`.
 */
export function NumberInput({ value, onChange, onEmpty, min, max, fractions, ...props }: NumberProps): ReactNode {
  const [typing, setTyping] = useState<{ text: string; over: number | null } | null>(null);
  const shown = typing?.over === value ? typing.text : String(value ?? "");
  function change(text: string): void {
    const valid = text !== "" && !whyNotNumber(text, min, max, fractions);
    setTyping({ text, over: valid ? Number(text) : onEmpty ? null : value });
    if (valid) onChange(Number(text));
    else onEmpty?.();
  }
  return (
    <Input
      type="number"
      // A phone's number pad has no minus sign.
      inputMode={min < 0 ? undefined : fractions ? "decimal" : "numeric"}
      step={fractions ? "any" : undefined}
      required={!onEmpty}
      value={shown}
      problem={shown && whyNotNumber(shown, min, max, fractions)}
      onChange={change}
      onFocus={(event) => event.target.select()}
      {...{ min, max, ...props }}
    />
  );
}

export function Checkbox({
  checked,
  onChange,
  children,
}: {
  checked: boolean;
  onChange(checked: boolean): void;
  children: ReactNode;
}): ReactNode {
  return (
    <label className="thumb-sized flex min-h-9 items-center gap-2.5 py-1 leading-tight">
      <input
        type="checkbox"
        className="size-5 shrink-0"
        checked={checked}
        onChange={(e) => onChange(e.target.checked)}
      />
      <span className="min-w-0">{children}</span>
    </label>
  );
}
