"use client";

import { type ComponentProps, type ReactNode, useId, useRef, useState } from "react";
import { cn } from "@/lib/cn";
import { Button, type ButtonProps } from "./button";
import { guardWhile, isGuarded } from "./touch-guard";

export type WhyNot = { message: string } | string | null | undefined | false;

/** Runs one piece of work at a time, and takes a bounced or doubled press for one. */
function useBusy(): [busy: boolean, run: (button: Element, work: () => unknown) => Promise<void>] {
  const [busy, setBusy] = useState(false);
  const running = useRef(false);
  async function run(button: Element, work: () => unknown): Promise<void> {
    if (running.current || isGuarded(button)) return;
    running.current = true;
    setBusy(true);
    try {
      await guardWhile(button, work);
    } finally {
      running.current = false;
      setBusy(false);
    }
  }
  return [busy, run];
}

/** A button that cannot be used stays in the tab order, and says why. */
function Explained({ whyNot, ...props }: ButtonProps & { whyNot: WhyNot }): ReactNode {
  const id = useId();
  return (
    <>
      <Button aria-disabled={whyNot ? true : undefined} aria-describedby={whyNot ? id : undefined} {...props} />
      {whyNot && (
        <p id={id} className="col-span-full w-full text-sm text-mist">
          {typeof whyNot === "string" ? whyNot : whyNot.message}
        </p>
      )}
    </>
  );
}

export function Action({ run, whyNot, ...props }: ButtonProps & { run(): unknown; whyNot?: WhyNot }): ReactNode {
  const [busy, start] = useBusy();
  return (
    <Explained
      {...props}
      whyNot={whyNot}
      aria-busy={busy}
      onClick={(event) => whyNot || start(event.currentTarget, run)}
    />
  );
}

interface FormProps extends Omit<ComponentProps<"form">, "onSubmit"> {
  run(): unknown;
  submit: ReactNode;
  whyNot?: WhyNot;
  button?: ButtonProps;
}

/** Fields and their one button. Enter sends it too. */
export function ActionForm({ run, submit, whyNot, button, children, className, ...props }: FormProps): ReactNode {
  const [busy, start] = useBusy();
  const submitter = useRef<HTMLButtonElement>(null);
  return (
    <form
      {...props}
      className={cn("grid gap-3", className)}
      onSubmit={(event) => {
        event.preventDefault();
        // React carries events out of a portal, up to whichever form opened the dialog.
        event.stopPropagation();
        if (!whyNot && submitter.current) void start(submitter.current, run);
      }}
    >
      {children}
      <Explained type="submit" variant="primary" {...button} ref={submitter} whyNot={whyNot} aria-busy={busy}>
        {submit}
      </Explained>
    </form>
  );
}
