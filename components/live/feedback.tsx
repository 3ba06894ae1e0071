import { type ReactNode, useEffect, useState } from "react";
import { Action } from "@/components/ui/action";
import { Button } from "@/components/ui/button";
import { deferred } from "@/components/ui/deferred";

const Dialog = deferred(() => import("@/components/ui/dialog").then((module) => module.Dialog));

const WARNING_MS = 8000;

export interface Question {
  title: string;
  body?: ReactNode;
  /** Whatever cannot go in a paragraph, such as a list. */
  details?: ReactNode;
  action: string;
  /** For a question that warns of nothing. */
  calm?: boolean;
  ofPossession?: boolean;
}

export interface Feedback {
  warn(message: string): void;
  confirm(question: Question): Promise<boolean>;
}

/** The two ways a screen interrupts: to say why something was refused, and to ask before something grave. */
export function useFeedback(): [Feedback, ReactNode] {
  const [warning, setWarning] = useState<{ message: string } | null>(null);
  const [asked, setAsked] = useState<(Question & { resolve(yes: boolean): void }) | null>(null);

  useEffect(() => {
    const timer = warning ? setTimeout(() => setWarning(null), WARNING_MS) : undefined;
    return () => clearTimeout(timer);
  }, [warning]);

  function answer(yes: boolean): void {
    setAsked(null);
    asked?.resolve(yes);
  }

  const feedback: Feedback = {
    warn: (message) => setWarning({ message }),
    confirm(question) {
      // Whoever asked the question that this replaces must not wait for ever.
      asked?.resolve(false);
      return new Promise((resolve) => setAsked({ ...question, resolve }));
    },
  };
  return [
    feedback,
    <>
      <div
        role="alert"
        aria-live="assertive"
        className="pointer-events-none fixed inset-x-3 top-3 z-50 flex justify-center"
      >
        {warning && (
          <p className="max-w-lg animate-arrive rounded-xl border border-blood bg-[#34101a] px-4 py-3 shadow-2xl">
            {warning.message}
          </p>
        )}
      </div>
      {asked && (
        <Dialog role="alertdialog" title={asked.title} description={asked.body} onClose={() => answer(false)}>
          {asked.details}
          <div className="grid grid-cols-2 gap-2">
            <Action variant={asked.calm ? "primary" : "destructive"} run={() => answer(true)}>
              {asked.action}
            </Action>
            <Button onClick={() => answer(false)}>Cancel</Button>
          </div>
        </Dialog>
      )}
    </>,
  ];
}
