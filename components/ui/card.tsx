"use client";

import { ChevronRight } from "lucide-react";
import { type ReactNode, useId } from "react";
import { cn } from "@/lib/cn";

interface Props {
  title: ReactNode;
  aside?: ReactNode;
  className?: string;
  children?: ReactNode;
}

/** A titled region, which a screen reader can jump to. */
export function Section({ title, aside, className, children }: Props): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className={cn("section", className)}>
      <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
        <h2 id={id} className="eyebrow min-w-0">
          {title}
        </h2>
        {aside && <div className="flex items-center gap-1 text-sm text-mist">{aside}</div>}
      </div>
      {children}
    </section>
  );
}

export function Card({ className, ...props }: Props): ReactNode {
  return <Section className={cn("card panel", className)} {...props} />;
}

export function Hint({ children }: { children: ReactNode }): ReactNode {
  return <p className="text-sm text-mist">{children}</p>;
}

export function Warning({ children }: { children: ReactNode }): ReactNode {
  return (
    <p
      role="alert"
      className="col-span-full w-full rounded-lg border border-blood/50 bg-blood/10 px-3 py-2 text-sm text-blood"
    >
      {children}
    </p>
  );
}

export function Disclosure({ summary, children }: { summary: ReactNode; children: ReactNode }): ReactNode {
  return (
    <details
      className="[&[open]>summary>svg]:rotate-90"
      // The browser can point at a field that is wrong only if it is on show.
      onInvalidCapture={(event) => event.currentTarget.setAttribute("open", "")}
    >
      <summary className="thumb-sized flex min-h-9 items-center gap-1 rounded-md text-sm font-bold text-mist hover:text-moon">
        <ChevronRight aria-hidden className="size-4 shrink-0 transition-transform" />
        {summary}
      </summary>
      <div className="grid grid-cols-1 gap-3 pt-2">{children}</div>
    </details>
  );
}

/** One line of a list: what it is, and what can be done with it. */
export function Row({ children, actions }: { children: ReactNode; actions: ReactNode }): ReactNode {
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-1.5 border-b py-2 last:border-0">
      <div className="min-w-0 flex-1 basis-32">{children}</div>
      <div className="flex flex-wrap gap-1.5">{actions}</div>
    </li>
  );
}
