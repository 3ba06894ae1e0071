"use client";

import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Term } from "@/components/live/term";
import { Action, ActionForm } from "@/components/ui/action";
import { Card, Disclosure, Hint } from "@/components/ui/card";
import { Input, Textarea } from "@/components/ui/input";
import { Choice } from "@/components/ui/toggle";
import { useBriefDraft, useDraft } from "@/components/ui/use-draft";
import { whyCannotAct } from "@/lib/campaign/characters/status";
import { LIMITS } from "@/lib/campaign/limits";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { integrityRegained, whyNoAnchoring } from "@/lib/rules/corruption/anchoring";
import type { AnchorOutcome } from "@/lib/rules/corruption/events";
import { ANCHOR_OUTCOMES } from "@/lib/rules/corruption/kinds";
import { rulesOf } from "@/lib/rules/pack/pack";
import { ANCHOR_NAMES } from "@/lib/words/terms";

export function Anchoring({ character }: { character: OwnCharacter }): ReactNode {
  const { view, entries, send, terms } = useCampaign();
  const { id: characterId, spareAnchors } = character;
  const [work, setWork, , draftName] = useDraft(`work ${characterId}`, "");
  const [ability, setAbility] = useDraft(`ability ${characterId}`, "");
  const [outcome, setOutcome] = useBriefDraft<AnchorOutcome | null>(`measure ${characterId}`, null);
  const barred = whyCannotAct(character) ?? whyNoAnchoring(character);
  const outcomes = ANCHOR_OUTCOMES.map((value) => ({
    value,
    label: `${ANCHOR_NAMES[value]} +${integrityRegained(value, rulesOf(view))}`,
  }));

  const lastWork = entries
    .flatMap(({ events, undoneBy }) => (undoneBy ? [] : events))
    .findLast((event) => event.type === "anchored" && event.who?.id === characterId);
  const sent = lastWork?.type === "anchored" ? lastWork.work : undefined;
  const poem = (!barred && work.trim()) || sent;

  const [read, setRead] = useState<string | null>(null);

  async function readAloud(text: string): Promise<void> {
    setRead(null);
    if (await send({ type: "readAloud", characterId, text })) setRead(text);
  }

  async function anchor(): Promise<void> {
    if (outcome && (await send({ type: "anchor", characterId, outcome, work, ability }, { draft: draftName })))
      setOutcome((now) => (now === outcome ? null : now));
  }

  return (
    <Card title={<Term of="Act of Anchoring" />} aside={!barred && spareAnchors > 0 && `${spareAnchors + 1} nights`}>
      <ActionForm run={anchor} submit="Anchor" whyNot={barred ?? (!outcome && "Choose how the Measure went.")}>
        {!barred && (
          <>
            <Hint>
              Make something earnest, without magic. Agree an Ability with the {terms.dm} and Take the Measure at the
              table. You regain no Nerve or Health tonight.
              {spareAnchors > 0 && " Each night of the rest allows one try."}
            </Hint>
            <Textarea label="The work" rows={3} maxLength={LIMITS.prose} value={work} onChange={setWork} />
            <Input label="Ability (optional)" maxLength={LIMITS.name} value={ability} onChange={setAbility} />
            <Choice label="The Measure" options={outcomes} value={outcome} onChange={setOutcome} />
          </>
        )}
      </ActionForm>
      {poem && poem === sent && (
        <Disclosure summary="The last work">
          <p className="font-serif whitespace-pre-line text-void italic">{sent}</p>
        </Disclosure>
      )}
      {poem && (
        <Action variant="void" run={() => readAloud(poem)}>
          Read it to the table
        </Action>
      )}
      <p aria-live="polite" className="text-sm text-soul empty:absolute">
        {poem &&
          read === poem &&
          (view.staging === "off" ? "It is in the table’s log." : "Sent to the table’s screens.")}
      </p>
    </Card>
  );
}
