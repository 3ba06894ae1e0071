"use client";

import type { ReactNode } from "react";
import { useWarnedSend } from "@/components/live/use-warned-send";
import { Action } from "@/components/ui/action";
import type { View } from "@/lib/campaign/schema/view";
import { isolated } from "@/lib/words/terms";

/** What to tell a DM who is about to end the day with saves unrolled. */
export function savesCarriedOver({ characters }: View): string | null {
  const names = characters.filter(({ owesSave }) => owesSave).map(({ name }) => isolated(name));
  return names.length > 0 ? `Saves still owed carry into the next day: ${names.join(", ")}.` : null;
}

export function RollAll({ label }: { label: string }): ReactNode {
  const send = useWarnedSend();
  return (
    <Action size="sm" variant="primary" className="shrink-0" run={() => send({ type: "answerAllSaves" })}>
      {label}
    </Action>
  );
}
