"use client";

import { type ReactNode, useState } from "react";
import { Input } from "@/components/ui/input";
import { isRefusal, orRefusal } from "@/lib/refusal";

interface Props {
  label: string;
  placeholder: string;
  value: string;
  /** Throws a Refusal for text that will not do. */
  check(text: string): void;
  onChange(value: string): void;
}

/** Reports only text that passes its check, or none at all, and shows what is being typed meanwhile. */
export function CheckedInput({ value, check, onChange, ...props }: Props): ReactNode {
  const [typing, setTyping] = useState<{ text: string; problem: string; over: string } | null>(null);
  const shown = typing?.over === value ? typing : null;
  function change(text: string): void {
    const checked = text.trim() !== "" && orRefusal(() => check(text));
    if (isRefusal(checked)) {
      setTyping({ text, problem: checked.message, over: value });
      return;
    }
    setTyping(null);
    onChange(text);
  }
  return <Input {...props} className="grow" value={shown?.text ?? value} problem={shown?.problem} onChange={change} />;
}
