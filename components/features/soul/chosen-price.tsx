"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/live/campaign";
import { priceOfChoosing } from "@/lib/campaign/house/buttons";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { stepsInWords } from "@/lib/rulebook/trigger-words";
import { rulesOf } from "@/lib/rules/pack/pack";
import type { ReadyCast } from "./use-cast-plan";

/** What the chosen tags set off. The odds beside it count only Incarnum. */
export function ChosenPrice({ character, ready }: { character: OwnCharacter; ready: ReadyCast }): ReactNode {
  const { view } = useCampaign();
  const cast = { level: ready.plan.level, chosen: ready.choices.tags ?? [], strains: !!ready.plan.strain };
  return priceOfChoosing(character, cast, rulesOf(view)).map(({ name, do: steps }) => (
    <span key={name} className="line-clamp-2 text-xs text-holy">
      <bdi>{name}</bdi>: {stepsInWords(steps)}.
    </span>
  ));
}
