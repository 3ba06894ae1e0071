"use client";

import { Check, Copy } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { cn } from "@/lib/cn";
import { Button } from "./button";
import { CONTROL } from "./input";

export function CopyField({ label, value, rows }: { label: string; value: string; rows?: number }): ReactNode {
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string | null>(null);
  function copy(): void {
    field.current?.select();
    // The Clipboard API is missing on the plain http that a LAN uses.
    if (document.execCommand("copy")) setCopied(value);
  }
  const shared = { ref: field, readOnly: true, "aria-label": label, value };
  return (
    <div className={cn("flex gap-2", rows && "flex-col")}>
      {rows ? (
        <textarea {...shared} rows={rows} className={cn(CONTROL, "py-2")} />
      ) : (
        <input {...shared} className={CONTROL} />
      )}
      <Button onClick={copy} variant={rows ? "primary" : "default"} className="shrink-0">
        {copied === value ? <Check aria-hidden /> : <Copy aria-hidden />}
        <span aria-live="polite">{copied === value ? "Copied" : "Copy"}</span>
        <span className="sr-only">{label}</span>
      </Button>
    </div>
  );
}
