"use client";

import { type ReactNode, useState } from "react";
import { CorruptionDice } from "@/components/art/die-face";
import { useCampaign } from "@/components/live/campaign";
import { Action, ActionForm } from "@/components/ui/action";
import { Button } from "@/components/ui/button";
import { Card, Hint, Row } from "@/components/ui/card";
import { Input } from "@/components/ui/input";
import { LIMITS } from "@/lib/campaign/limits";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { whyCannotAct, whyGone } from "@/lib/campaign/standing";
import { counted, FATES } from "@/lib/chronicle/terms";
import { markCorruption } from "@/lib/rules/corruption/marking";
import { hasJoinedTheVoid } from "@/lib/rules/corruption/track";
import { AUTHORS } from "@/lib/rules/house/numbers";
import { Anchoring } from "./anchoring";

/** Asks first, if these marks would be the end of the character. */
export function useMarkConsent(): (character: OwnCharacter, marks: number) => Promise<boolean> {
  const { confirm } = useCampaign();
  return async (character, marks) =>
    !hasJoinedTheVoid(markCorruption(character, marks, "mark").state) ||
    confirm({
      title: `${character.name} will join the Void`,
      body: `Void reaches 6, and they are ${FATES[character.magic]}. There is no way back.`,
      action: "Join the Void",
    });
}

function MutationRow({ character, index }: { character: OwnCharacter; index: number }): ReactNode {
  const { send } = useCampaign();
  const written = character.mutations[index]?.text ?? "";
  const [draft, setDraft] = useState<string | null>(null);
  if (written && draft === null) {
    const edit = (
      <Button variant="ghost" size="sm" aria-label={`Edit Mutation ${index + 1}`} onClick={() => setDraft(written)}>
        Edit
      </Button>
    );
    return (
      <Row actions={edit}>
        <i className="font-serif text-void">{written}</i>
      </Row>
    );
  }
  async function keep(): Promise<void> {
    if (await send({ type: "describeMutation", characterId: character.id, index, text: draft ?? "" })) setDraft(null);
  }
  return (
    <li className="py-1.5">
      <ActionForm
        run={keep}
        submit="Keep"
        button={{ variant: "void" }}
        className="grid-cols-[1fr_auto] items-end gap-2"
      >
        <Input
          label={`Mutation ${index + 1}`}
          placeholder="A scar of body or soul"
          maxLength={LIMITS.line}
          value={draft ?? ""}
          onChange={setDraft}
        />
      </ActionForm>
    </li>
  );
}

function outlook({ integrity, void: voidDie, magic }: OwnCharacter): string {
  if (hasJoinedTheVoid({ void: voidDie, maxIntegrity: AUTHORS.maxIntegrity }))
    return `Lost to the Void: ${FATES[magic]}.`;
  if (voidDie === 5) return "Void 5: level 1 spells need no Measure. The next mark is the end.";
  return `${counted(integrity - voidDie, "mark")} from a Mutation.`;
}

export function Corruption({ character }: { character: OwnCharacter }): ReactNode {
  const { view, settings, send } = useCampaign();
  const consent = useMarkConsent();
  const mark = async (): Promise<unknown> =>
    (await consent(character, 1)) && send({ type: "markCorruption", characterId: character.id });
  return (
    <>
      <Card title="Corruption">
        <div className="flex items-center gap-4">
          <CorruptionDice track={character} captions="text-xs" className="text-6xl" />
          <p className="text-mist">{outlook(character)}</p>
        </div>
        {settings.fumbleNote && <Hint>At this table: {settings.fumbleNote}</Hint>}
        <Action variant="void" run={mark} whyNot={(view.role === "dm" ? whyGone : whyCannotAct)(character)}>
          Fumble: mark 1
        </Action>
        {character.mutations.length > 0 && (
          <ul aria-label="Mutations">
            {[...character.mutations.keys()].map((index) => (
              <MutationRow key={index} character={character} index={index} />
            ))}
          </ul>
        )}
      </Card>
      <Anchoring character={character} />
    </>
  );
}
