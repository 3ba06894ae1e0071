"use client";

import { Check, Copy } from "lucide-react";
import { type ReactNode, type RefObject, useRef, useState } from "react";
import { Button, type ButtonProps } from "./button";
import { CONTROL } from "./input";

interface Props {
  label: string;
  value: string;
}

/** Copies the text of a field, and says so until `value` changes. */
export function CopyButton({
  field,
  label,
  value,
  ...button
}: Props & ButtonProps & { field: RefObject<HTMLInputElement | HTMLTextAreaElement | null> }): ReactNode {
  const [copied, setCopied] = useState<string | null>(null);
  function copy(): void {
    field.current?.select();
    // The Clipboard API is missing on the plain http that a LAN uses.
    if (document.execCommand("copy")) setCopied(value);
  }
  return (
    <Button {...button} onClick={copy}>
      {copied === value ? <Check aria-hidden /> : <Copy aria-hidden />}
      <span aria-live="polite">{copied === value ? "Copied" : "Copy"}</span>
      <span className="sr-only">{label}</span>
    </Button>
  );
}

export function CopyField({ label, value }: Props): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  return (
    <div className="flex gap-2">
      <input ref={field} readOnly aria-label={label} value={value} className={CONTROL} />
      <CopyButton field={field} label={label} value={value} className="shrink-0" />
    </div>
  );
}
