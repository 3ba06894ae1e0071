"use client";

import { type KeyboardEvent, type ReactNode, useRef } from "react";
import { CONTROL } from "@/components/ui/input";
import { cn } from "@/lib/cn";
import { afterKeystroke, type DiceBox } from "./typed-faces";

interface Props {
  boxes: (DiceBox & { key: string })[];
  typed: Record<string, string>;
  onChange(typed: Record<string, string>): void;
  compact?: boolean;
}

/** The boxes for physical dice. Typing runs on from each into the next, so only the first needs a tap. */
export function DiceBoxes({ boxes, typed, onChange, compact }: Props): ReactNode {
  const group = useRef<HTMLFieldSetElement>(null);
  const ranOn = useRef(false);
  const focus = (index: number): void => group.current?.querySelectorAll("input")[index]?.focus();

  function change(index: number, text: string): void {
    const [box, next] = [boxes[index], boxes[index + 1]];
    if (!box) return;
    const before = typed[box.key] ?? "";
    const keystroke = text.length === before.length + 1 && text.startsWith(before);
    const { kept, passed } =
      keystroke && next && !typed[next.key] ? afterKeystroke(box, text) : { kept: text, passed: null };
    ranOn.current = passed === "";
    onChange({ ...typed, [box.key]: kept, ...(next && passed !== null && { [next.key]: passed }) });
    if (passed !== null) focus(index + 1);
  }

  function press(index: number, event: KeyboardEvent): void {
    const [own, next] = [boxes[index], boxes[index + 1]].map((box) => box && (typed[box.key] ?? ""));
    const goesOn = event.key === "Enter" && own && next === "";
    const goesBack = event.key === "Backspace" && own === "" && index > 0;
    // Someone at a keyboard presses Tab from habit, though the focus has just moved by itself.
    const habit = event.key === "Tab" && !event.shiftKey && ranOn.current;
    ranOn.current = false;
    if (goesOn || goesBack || habit) event.preventDefault();
    if (goesOn || goesBack) focus(goesOn ? index + 1 : index - 1);
  }

  return (
    <fieldset
      ref={group}
      aria-label="Physical dice"
      className="ml-auto flex min-w-0 flex-wrap items-center justify-end gap-1"
    >
      {!compact && <span className="mr-1 text-xs text-mist">Own dice?</span>}
      {boxes.map(({ key, label, count }, index) => (
        <input
          key={key}
          aria-label={label}
          placeholder={label.replace("2nd ", "")}
          inputMode="decimal"
          autoComplete="off"
          className={cn(
            CONTROL,
            "px-1 text-center",
            compact ? "min-h-9 w-12 pointer-coarse:min-h-11" : ["min-h-10 tall:min-h-11", count > 1 ? "w-17" : "w-15"],
          )}
          value={typed[key] ?? ""}
          onChange={(event) => change(index, event.target.value)}
          onKeyDown={(event) => press(index, event)}
        />
      ))}
    </fieldset>
  );
}
