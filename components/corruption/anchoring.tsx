"use client";

import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { ActionForm } from "@/components/ui/action";
import { Card, Hint } from "@/components/ui/card";
import { Input, Textarea } from "@/components/ui/input";
import { Choice } from "@/components/ui/toggle";
import { LIMITS } from "@/lib/campaign/limits";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { whyCannotAct } from "@/lib/campaign/standing";
import { ANCHOR_NAMES } from "@/lib/chronicle/terms";
import {
  ANCHOR_OUTCOMES,
  type AnchorOutcome,
  integrityRegained,
  whyNoAnchoring,
} from "@/lib/rules/corruption/anchoring";
import { AUTHORS } from "@/lib/rules/house/numbers";

const OUTCOMES = ANCHOR_OUTCOMES.map((value) => ({
  value,
  label: `${ANCHOR_NAMES[value]} +${integrityRegained(value, AUTHORS)}`,
}));

export function Anchoring({ character }: { character: OwnCharacter }): ReactNode {
  const { send, terms } = useCampaign();
  const [work, setWork] = useState("");
  const [ability, setAbility] = useState("");
  const [outcome, setOutcome] = useState<AnchorOutcome | null>(null);
  const barred = whyCannotAct(character) ?? whyNoAnchoring(character);

  async function anchor(): Promise<void> {
    if (!outcome || !(await send({ type: "anchor", characterId: character.id, outcome, work, ability }))) return;
    setWork("");
    setOutcome(null);
  }

  return (
    <Card title="Act of Anchoring">
      <ActionForm run={anchor} submit="Anchor" whyNot={barred ?? (!outcome && "Choose how the Measure went.")}>
        {!barred && (
          <>
            <Hint>
              Make something earnest, without magic. Agree an Ability with the {terms.dm} and Take the Measure at the
              table. You regain no Nerve or Health tonight.
            </Hint>
            <Textarea label="The work" rows={2} maxLength={LIMITS.prose} value={work} onChange={setWork} />
            <Input label="Ability (optional)" maxLength={LIMITS.name} value={ability} onChange={setAbility} />
            <Choice label="The Measure" options={OUTCOMES} value={outcome} onChange={setOutcome} />
          </>
        )}
      </ActionForm>
    </Card>
  );
}
