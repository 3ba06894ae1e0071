"use client";

import { type ComponentProps, type ReactNode, useId, useRef, useState } from "react";
import { cn } from "@/lib/cn";
import { Button, type ButtonProps } from "./button";
import { guardWhile, isGuarded } from "./touch-guard";

export type WhyNot = { message: string } | string | null | undefined | false;

/** Hears of each press that a busy button ignored, so that a screen can say what it is waiting for. */
export const IGNORED_PRESSES = new EventTarget();

/** Ignores a repeated press while the first is running. A press with a different `meaning` goes through. */
function useBusy(): [busy: boolean, run: (button: Element, work: () => unknown, meaning?: string) => Promise<void>] {
  const [busy, setBusy] = useState(false);
  const running = useRef(new Set<string>());
  async function run(button: Element, work: () => unknown, meaning = ""): Promise<void> {
    if (isGuarded(button)) return;
    if (running.current.has(meaning)) return void IGNORED_PRESSES.dispatchEvent(new Event("press"));
    running.current.add(meaning);
    setBusy(true);
    try {
      await guardWhile(button, work);
    } finally {
      running.current.delete(meaning);
      setBusy(running.current.size > 0);
    }
  }
  return [busy, run];
}

/** All that is typed and chosen in a form. */
function contentsOf(form: HTMLFormElement): unknown[] {
  return [...form.querySelectorAll<HTMLInputElement>("input, textarea, select, [aria-pressed], [aria-checked]")].map(
    (control) => [
      control.value,
      control.checked,
      control.getAttribute("aria-pressed") ?? control.getAttribute("aria-checked"),
    ],
  );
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

interface ActionProps extends ButtonProps {
  run(): unknown;
  whyNot?: WhyNot;
  /** What it sends, if that can change. With another subject it can be pressed while the first answer is awaited. */
  subject?: unknown;
}

export function Action({ run, whyNot, subject, ...props }: ActionProps): ReactNode {
  const [busy, start] = useBusy();
  return (
    <Explained
      {...props}
      whyNot={whyNot}
      aria-busy={busy}
      onClick={(event) => whyNot || start(event.currentTarget, run, JSON.stringify(subject))}
    />
  );
}

interface FormProps extends Omit<ComponentProps<"form">, "onSubmit"> {
  run(): unknown;
  submit: ReactNode;
  whyNot?: WhyNot;
  button?: ButtonProps;
  /** Whatever it sends that is chosen outside the form. */
  subject?: unknown;
}

/** Fields and their one button. Enter sends it too. Once changed, it can be sent again while the first answer is awaited. */
export function ActionForm({
  run,
  submit,
  whyNot,
  button,
  subject,
  children,
  className,
  ...props
}: FormProps): ReactNode {
  const [busy, start] = useBusy();
  const submitter = useRef<HTMLButtonElement>(null);
  return (
    <form
      {...props}
      className={cn("action-form", className)}
      onSubmit={(event) => {
        event.preventDefault();
        // React carries events out of a portal, up to whichever form opened the dialog.
        event.stopPropagation();
        const meaning = JSON.stringify([subject, contentsOf(event.currentTarget)]);
        if (!whyNot && submitter.current) void start(submitter.current, run, meaning);
      }}
    >
      {children}
      <Explained type="submit" variant="primary" {...button} ref={submitter} whyNot={whyNot} aria-busy={busy}>
        {submit}
      </Explained>
    </form>
  );
}
