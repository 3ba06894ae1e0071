"use client";

import { type ComponentProps, type ReactNode, useId, useState } from "react";
import { cn } from "@/lib/cn";

export const CONTROL =
  "min-h-11 w-full min-w-0 rounded-lg border border-edge bg-night px-2.5 text-base text-moon placeholder:text-mist/80";

interface Labelled {
  label: string;
  hint?: ReactNode;
  className?: string;
}

type Wiring = { id: string; "aria-describedby": string | undefined };
type Own<Tag extends "input" | "textarea" | "select", Value, Changed = Value> = Labelled &
  Omit<ComponentProps<Tag>, "value" | "onChange"> & { value: Value; onChange(value: Changed): void };

function Field({ label, hint, className, children }: Labelled & { children(wiring: Wiring): ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className={cn("grid min-w-0 content-start gap-1", className)}>
      <label htmlFor={id} className="truncate text-sm text-mist">
        {label}
      </label>
      {children({ id, "aria-describedby": hint ? `${id}-hint` : undefined })}
      {hint && (
        <p id={`${id}-hint`} className="text-xs text-mist">
          {hint}
        </p>
      )}
    </div>
  );
}

export function Input({ label, hint, className, onChange, ...props }: Own<"input", string>): ReactNode {
  return (
    <Field {...{ label, hint, className }}>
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

export function Textarea({ label, hint, className, onChange, ...props }: Own<"textarea", string>): ReactNode {
  return (
    <Field {...{ label, hint, className }}>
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

export function Select({ label, hint, className, onChange, ...props }: Own<"select", string>): ReactNode {
  return (
    <Field {...{ label, hint, className }}>
      {(wiring) => <select className={CONTROL} onChange={(e) => onChange(e.target.value)} {...wiring} {...props} />}
    </Field>
  );
}

type NumberProps = Own<"input", number | null, number> & { min: number; max: number; onEmpty?(): void };

/** Reports only whole numbers in range, and shows what is being typed meanwhile. Required unless it has `onEmpty`. */
export function NumberInput({ value, onChange, onEmpty, min, max, ...props }: NumberProps): ReactNode {
  const [typing, setTyping] = useState<{ text: string; over: number | null } | null>(null);
  function change(text: string): void {
    const number = text === "" ? Number.NaN : Number(text);
    const valid = Number.isInteger(number) && number >= min && number <= max;
    const emptied = text === "" && onEmpty;
    setTyping({ text, over: valid ? number : emptied ? null : value });
    if (valid) onChange(number);
    else if (emptied) onEmpty();
  }
  return (
    <Input
      type="number"
      // A phone's number pad has no minus sign.
      inputMode={min < 0 ? undefined : "numeric"}
      required={!onEmpty}
      value={typing?.over === value ? typing.text : String(value ?? "")}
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
    <label className="flex min-h-9 items-center gap-2.5 py-1 leading-tight">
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
