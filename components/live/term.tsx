"use client";

import { type ReactNode, useState } from "react";
import { onDemand } from "@/components/ui/deferred";
import { cn } from "@/lib/cn";
import type { TermName } from "@/lib/rulebook/explained";

const TermRule = onDemand(() => import("./term-rule").then((module) => module.TermRule));

interface Props {
  of: TermName;
  className?: string;
  children?: ReactNode;
}

/** A word of the rules, which a tap explains without leaving the screen. */
export function Term({ of, className, children = of }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        aria-description="Shows the rule"
        className={cn("term thumb-sized hover:decoration-current", className)}
        onClick={() => setOpen(true)}
      >
        {children}
      </button>
      {open && <TermRule of={of} onClose={() => setOpen(false)} />}
    </>
  );
}
