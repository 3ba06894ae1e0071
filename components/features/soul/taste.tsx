"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/live/campaign";
import { whyCannotAct } from "@/lib/campaign/characters/status";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import type { Face } from "@/lib/dice/dice";
import { describeTerm, fixedValue } from "@/lib/dice/term";
import type { Refusal } from "@/lib/refusal";
import { whyDrainFirst } from "@/lib/rules/incarnum/assault";
import { tasteCost, whyNoTaste } from "@/lib/rules/incarnum/taste-of-darkness";
import { rulesOf } from "@/lib/rules/pack/pack";
import { RollForm } from "./roll-form";
import { termBoxes } from "./typed-faces";
import { useTypedDice } from "./use-typed-dice";

export function useWhyDrainFirst({ id }: OwnCharacter, feature: string): Refusal | null {
  const saves = useCampaign().view.prompts.filter((prompt) => prompt.kind === "save");
  return whyDrainFirst(
    saves.filter(({ characterId }) => characterId === id),
    feature,
  );
}

export function TasteButton({ character }: { character: OwnCharacter }): ReactNode {
  const { view, send } = useCampaign();
  const drainFirst = useWhyDrainFirst(character, "A Taste of Darkness");
  const { id: characterId, name, hp, incarnum } = character;
  const typed = useTypedDice(`taste ${characterId}`);
  const cost = tasteCost(character, rulesOf(view));
  const fixed = fixedValue(cost);
  const price =
    fixed === null ? `lose ${describeTerm(cost)}` : `lose ${fixed}, down to ${Math.max(0, incarnum - fixed)}`;

  function taste(faces: Face[] | undefined): Promise<unknown> {
    const body = `A Taste of Darkness is for dropping to 0 HP. It sets hit points to 1, and ${name} will ${price}.`;
    // With hit points on paper, only the player knows whether they have dropped.
    const [title, action] =
      hp === null ? [`Has ${name} dropped to 0 HP?`, "Stay at 1 HP"] : [`${name} still has ${hp} HP`, "Use it anyway"];
    return send(
      { type: "tasteOfDarkness", characterId, faces, ...(hp === 0 && { dropped: true }) },
      { ask: hp === 0 ? undefined : { title, body, action } },
    );
  }

  return (
    <RollForm
      boxes={termBoxes(cost)}
      dice={typed}
      submit={`Stay at 1 HP: ${price}`}
      button={{ variant: "destructive" }}
      whyNot={whyCannotAct(character) ?? whyNoTaste(character) ?? drainFirst}
      roll={taste}
    />
  );
}
