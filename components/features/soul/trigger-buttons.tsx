"use client";

import { type ComponentProps, type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Action } from "@/components/ui/action";
import { Card } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { stepsAtATap, tappable, usesOf, whyNoTap, whyNotForPossessed } from "@/lib/campaign/house/buttons";
import type { CharacterView, OwnCharacter } from "@/lib/campaign/schema/view";
import { stepsInWords, testAsReason } from "@/lib/rulebook/trigger-words";
import { isLit } from "@/lib/rules/house/triggers";
import { rulesOf, type Trigger } from "@/lib/rules/pack/pack";
import { needsAlly } from "@/lib/rules/pack/uses";
import { BAND_NAMES, STATUS_NAMES } from "@/lib/words/terms";

interface Props {
  character: OwnCharacter;
}

function isAlly(who: CharacterView, { id }: OwnCharacter): boolean {
  const isHere = !who.away && !who.retired && !(who.mine && who.hidden);
  return who.id !== id && isHere && (who.status === "active" || who.status === "possessed");
}

/** One trigger's button. If its steps are for an ally, it asks which. */
export function TriggerButton({
  character,
  trigger,
  ...button
}: Props & { trigger: Trigger } & Omit<ComponentProps<typeof Action>, "run">): ReactNode {
  const { view, send } = useCampaign();
  const [asking, setAsking] = useState(false);
  const allies = view.characters.filter((who) => isAlly(who, character));
  const isDark = !isLit(trigger, character, rulesOf(view));
  const whyNot = whyNoTap(character, trigger, view.role === "dm") ?? (isDark ? testAsReason(trigger) : null);

  function use(allyId?: string): Promise<unknown> {
    setAsking(false);
    return send({ type: "useTrigger", characterId: character.id, trigger: trigger.name, allyId });
  }

  return (
    <>
      <Action
        {...button}
        whyNot={whyNot ?? (needsAlly(trigger) && allies.length === 0 && "No ally is here.")}
        run={() => (needsAlly(trigger) ? setAsking(true) : use())}
      >
        <bdi className="min-w-0">{trigger.name}</bdi>
        {trigger.uses && (
          <span className="shrink-0 font-normal text-mist">
            {Math.max(0, trigger.uses - usesOf(character, trigger))} left
          </span>
        )}
      </Action>
      {asking && (
        <Dialog title={`${trigger.name}: for whom?`} onClose={() => setAsking(false)}>
          <p className="text-sm text-mist first-letter:uppercase">
            {stepsInWords(stepsAtATap(character, trigger, rulesOf(view)))}.
          </p>
          {allies.map(({ id, name, status, incarnum, band }) => (
            <Action
              key={id}
              className="justify-between"
              whyNot={status === "possessed" && whyNotForPossessed(trigger)}
              run={() => use(id)}
            >
              <bdi className="truncate">{name}</bdi>
              {view.settings.systems.includes("incarnum") && (
                <span className={status === "active" ? "font-normal text-mist" : "text-blood"}>
                  {status === "active" ? (incarnum ?? BAND_NAMES[band]) : STATUS_NAMES[status]}
                </span>
              )}
            </Action>
          ))}
        </Dialog>
      )}
    </>
  );
}

/** The table's own triggers that are buttons. With none, there is no card. */
export function TriggerButtons({ character }: Props): ReactNode {
  const triggers = tappable(useCampaign().view.rules, character);
  if (triggers.length === 0) return null;
  return (
    <Card title="Your table’s rules">
      {triggers.map((trigger) => (
        <TriggerButton key={trigger.name} character={character} trigger={trigger} />
      ))}
    </Card>
  );
}

/** What the Possessed can still do, in place of casting. */
export function Struggle({ character }: Props): ReactNode {
  const { view } = useCampaign();
  const triggers = tappable(view.rules, character).filter((trigger) => trigger.while);
  return triggers.map((trigger) => (
    <div key={trigger.name} className="grid grid-cols-1 gap-1.5 pb-2">
      <p className="text-center text-sm text-mist first-letter:uppercase">
        {stepsInWords(stepsAtATap(character, trigger, rulesOf(view)))}.
      </p>
      <TriggerButton character={character} trigger={trigger} variant="void" size="lg" />
    </div>
  ));
}
