"use client";

import type { ReactNode } from "react";
import { readTyped, saveBoxes } from "@/components/features/soul/typed-faces";
import { readTypedDice } from "@/components/features/soul/use-typed-dice";
import { useCampaign } from "@/components/live/campaign";
import { Action } from "@/components/ui/action";
import type { CommandOf } from "@/lib/campaign/schema/commands";
import type { View } from "@/lib/campaign/schema/view";
import { planSave } from "@/lib/rules/incarnum/saving-throw";
import { isolated } from "@/lib/words/terms";

/** What to tell a DM who is about to end the day with saves unrolled. */
export function savesCarriedOver({ characters }: View): string | null {
  const names = characters.filter(({ owesSave }) => owesSave).map(({ name }) => isolated(name));
  return names.length > 0 ? `Saves still owed carry into the next day: ${names.join(", ")}.` : null;
}

/** Answers every save owed. Each one with dice typed under Waiting goes first and by itself, so that a slip can be amended. */
export function useRollAll(): () => Promise<unknown> {
  const { view, settings, connection, warn, send } = useCampaign();
  const stillOwed = (): string[] =>
    connection.state.get().view.prompts.flatMap(({ kind, id }) => (kind === "save" ? [id] : []));

  return async () => {
    const typed: CommandOf<"answerSave">[] = [];
    for (const prompt of settings.typedDice ? view.prompts : []) {
      const saver = view.characters.find(({ id }) => id === prompt.characterId);
      if (prompt.kind !== "save" || !saver?.mine) continue;
      const faces = readTyped(saveBoxes(planSave(saver, prompt.ability, {}, settings)), readTypedDice(prompt.id));
      if (typeof faces === "string") return warn(`${isolated(saver.name)}: ${faces}`);
      if (faces) typed.push({ type: "answerSave", promptId: prompt.id, faces });
    }
    for (const answer of typed) {
      if (stillOwed().includes(answer.promptId) && !(await send(answer))) return null;
    }
    return stillOwed().length > 0 && send({ type: "answerAllSaves" });
  };
}

export function RollAll({ label }: { label: string }): ReactNode {
  const rollAll = useRollAll();
  return (
    <Action size="sm" variant="primary" className="shrink-0" run={rollAll}>
      {label}
    </Action>
  );
}
