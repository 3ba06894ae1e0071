"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Action } from "@/components/ui/action";
import { Card } from "@/components/ui/card";
import { tappable, usesOf, whyNoTap } from "@/lib/campaign/house/buttons";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import type { Trigger } from "@/lib/rules/pack/pack";

/** The table's own triggers that are buttons. With none, there is no card. */
export function TriggerButtons({ character }: { character: OwnCharacter }): ReactNode {
  const { view, send } = useCampaign();
  const triggers = tappable(view.rules, character);
  if (triggers.length === 0) return null;

  const use = ({ name }: Trigger): Promise<unknown> =>
    send({ type: "useTrigger", characterId: character.id, trigger: name });
  return (
    <Card title="Your table’s rules">
      {triggers.map((trigger) => (
        <Action key={trigger.name} whyNot={whyNoTap(character, trigger, view.role === "dm")} run={() => use(trigger)}>
          <bdi className="min-w-0">{trigger.name}</bdi>
          {trigger.uses && (
            <span className="shrink-0 font-normal text-mist">
              {Math.max(0, trigger.uses - usesOf(character, trigger))} left
            </span>
          )}
        </Action>
      ))}
    </Card>
  );
}
