"use client";

import { Check } from "lucide-react";
import { type ReactNode, useId } from "react";
import { cn } from "@/lib/cn";
import { Button, type ButtonProps } from "./button";
import { guardWhile, isGuarded } from "./touch-guard";

interface ToggleProps extends ButtonProps {
  pressed: boolean;
  onPressedChange(pressed: boolean): unknown;
  tick?: boolean;
  /** Each press is an entry in the log, so a doubled one counts once. */
  logged?: boolean;
}

/** A chip that is on or off. On is filled and ticked, so that it does not rest on colour. */
export function Toggle({
  pressed,
  onPressedChange,
  tick = true,
  logged = false,
  className,
  children,
  ...props
}: ToggleProps): ReactNode {
  const flip = (): unknown => onPressedChange(!pressed);
  return (
    <Button
      size="sm"
      aria-pressed={pressed}
      onClick={({ currentTarget: chip }) => (logged ? isGuarded(chip) || guardWhile(chip, flip) : flip())}
      className={cn("toggle aria-pressed:border-moon aria-pressed:bg-moon aria-pressed:text-night", className)}
      {...props}
    >
      {pressed && tick && <Check aria-hidden className="-ml-0.5" />}
      {children}
    </Button>
  );
}

interface ChoiceProps<Value> {
  label: string;
  hideLabel?: boolean;
  value: Value | null;
  options: readonly { value: Value; label: ReactNode }[];
  onChange(value: NoInfer<Value>): void;
}

/** One of a few, as radio buttons drawn in a row. */
export function Choice<Value extends string | number>(props: ChoiceProps<Value>): ReactNode {
  const { label, hideLabel, value, options, onChange } = props;
  const name = useId();
  return (
    <fieldset className="min-w-0">
      <legend className={hideLabel ? "sr-only" : "mb-1 text-sm text-mist"}>{label}</legend>
      <div className="flex flex-wrap gap-1 rounded-lg border bg-night p-1">
        {options.map((option) => (
          <label
            key={option.value}
            className={cn(
              "thumb-sized relative flex min-h-9 min-w-9 flex-auto items-center justify-center rounded-md px-2 text-center",
              "leading-tight font-bold text-mist outline-offset-2 outline-soul hover:text-moon",
              "has-checked:bg-moon has-checked:text-night has-focus-visible:outline-2",
            )}
          >
            <input
              type="radio"
              name={name}
              className="absolute inset-0 cursor-pointer appearance-none outline-none"
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** Options that are their own labels, or are named in a table. */
export function optionsOf<Value extends string | number>(
  values: readonly Value[],
  names?: Record<Value, string>,
): { value: Value; label: string }[] {
  return values.map((value) => ({ value, label: names?.[value] ?? String(value) }));
}
