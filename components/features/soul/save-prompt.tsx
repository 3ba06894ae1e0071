"use client";

import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Term } from "@/components/live/term";
import { Card, Disclosure, Hint } from "@/components/ui/card";
import { Toggle } from "@/components/ui/toggle";
import type { OwnCharacter, PromptViewOf } from "@/lib/campaign/schema/view";
import { planSave } from "@/lib/rules/incarnum/saving-throw";
import { foeLabel } from "@/lib/words/terms";
import { Odds, useRisk } from "./odds";
import { RollForm } from "./roll-form";
import {
  describePlan,
  OneOffChoices,
  type SaveChoices,
  StandingToggles,
  stillValid,
  WhisperToggle,
} from "./save-options";
import { saveBoxes } from "./typed-faces";

function describeThreat({ rule, foe, name, day }: PromptViewOf<"save">, today: number): string {
  if (rule === "concentration") return `Keep concentrating on ${name}`;
  if (rule === "assault") return name || "Something claws at your soul";
  if (day !== undefined && day < today) return `${foe ? foeLabel(foe) : "Something vile"} was near on day ${day}`;
  return foe ? foeLabel(foe) : "Something vile is near";
}

export function SavePrompt({
  prompt,
  character,
}: {
  prompt: PromptViewOf<"save">;
  character: OwnCharacter;
}): ReactNode {
  const { view, settings, send } = useCampaign();
  const [choices, setChoices] = useState<SaveChoices>({});
  const save = stillValid(choices, character);
  const { advantage: _, ...withoutAdvantage } = save;
  const plan = planSave(character, prompt.ability, save, settings);
  const command = { type: "answerSave", promptId: prompt.id, save } as const;
  const risk = useRisk(command, character.id);
  return (
    <Card
      title={`${prompt.ability.toUpperCase()} save`}
      aside={prompt.rule !== "concentration" && <Term of={prompt.rule === "assault" ? "Assault" : "Vile Foe"} />}
      className="animate-arrive gap-1 border-holy/70"
    >
      <RollForm
        boxes={saveBoxes(plan)}
        submit="Roll the save"
        button={{ size: "lg" }}
        // The save is owed whatever its odds, which stand above the button.
        roll={(faces) => send({ ...command, faces }, { shown: true })}
      >
        <div>
          <p className="font-serif text-xl">{describeThreat(prompt, view.day)}</p>
          <Hint>
            {describePlan(plan)}
            {prompt.dc !== null && ` vs DC ${prompt.dc}`}
            {risk && (
              <>
                {" · "}
                <Odds risk={risk} />
              </>
            )}
          </Hint>
        </div>
        <Disclosure summary="Bonuses">
          <StandingToggles character={character} />
          {prompt.rule === "concentration" && !character.toggles.advantage && (
            <Toggle
              pressed={save.advantage ?? false}
              onPressedChange={(on) => setChoices(on ? { ...save, advantage: true } : withoutAdvantage)}
            >
              Advantage this once, as from War Caster
            </Toggle>
          )}
          <WhisperToggle character={character} choices={save} onChange={setChoices} />
          <OneOffChoices choices={save} onChange={setChoices} />
        </Disclosure>
      </RollForm>
    </Card>
  );
}
