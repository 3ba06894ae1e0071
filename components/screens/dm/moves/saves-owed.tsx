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

/** Answers every save owed, with the dice that are typed under Waiting. */
export function useRollAll(): () => Promise<unknown> {
  const { view, settings, warn, send } = useCampaign();
  return async () => {
    const typed: CommandOf<"answerAllSaves">["typed"] = [];
    for (const prompt of settings.typedDice ? view.prompts : []) {
      const saver = view.characters.find(({ id }) => id === prompt.characterId);
      if (prompt.kind !== "save" || !saver?.mine) continue;
      const faces = readTyped(saveBoxes(planSave(saver, prompt.ability, {}, settings)), readTypedDice(prompt.id));
      if (typeof faces === "string") return warn(`${isolated(saver.name)}: ${faces}`);
      if (faces) typed.push({ promptId: prompt.id, faces });
    }
    return send({ type: "answerAllSaves", ...(typed.length > 0 && { typed }) });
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
