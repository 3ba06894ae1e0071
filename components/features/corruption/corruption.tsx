"use client";

import type { ReactNode } from "react";
import { CorruptionDice } from "@/components/art/die-face";
import { Noticed, Road } from "@/components/art/road";
import { TriggerButtons } from "@/components/features/soul/trigger-buttons";
import { useCampaign } from "@/components/live/campaign";
import { Term } from "@/components/live/term";
import { Action, ActionForm } from "@/components/ui/action";
import { Button } from "@/components/ui/button";
import { Card, Hint, Row } from "@/components/ui/card";
import { Input } from "@/components/ui/input";
import { useDraft } from "@/components/ui/use-draft";
import { plays, whyCannotAct, whyGone } from "@/lib/campaign/characters/status";
import { LIMITS } from "@/lib/campaign/limits";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { castsWithoutMeasure, hasJoinedTheVoid } from "@/lib/rules/corruption/track";
import { counted, FATES } from "@/lib/words/terms";
import { Anchoring } from "./anchoring";

function MutationRow({ character, index }: { character: OwnCharacter; index: number }): ReactNode {
  const { send } = useCampaign();
  const written = character.mutations[index]?.text ?? "";
  const [draft, setDraft, discard, draftName] = useDraft<string | null>(`mutation ${character.id} ${index}`, null);
  if (written && draft === null) {
    const edit = (
      <Button variant="ghost" aria-label={`Edit Mutation ${index + 1}`} onClick={() => setDraft(written)}>
        Edit
      </Button>
    );
    return (
      <Row actions={edit}>
        <i className="font-serif text-void">{written}</i>
      </Row>
    );
  }
  const text = draft?.trim() ?? "";
  async function keep(): Promise<void> {
    if (text === written) discard();
    else await send({ type: "describeMutation", characterId: character.id, index, text }, { draft: draftName });
  }
  return (
    <li className="py-1.5">
      <ActionForm
        run={keep}
        submit="Keep"
        whyNot={!text && "Write the scar first."}
        button={{ variant: "void" }}
        className="grid-cols-[1fr_auto] items-end gap-x-2 gap-y-1"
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

function outlook(character: OwnCharacter): string {
  if (hasJoinedTheVoid(character)) return `Lost to the Void: ${FATES[character.magic]}.`;
  if (castsWithoutMeasure(character, 1)) {
    return `Void ${character.void}: level 1 spells need no Measure. The next mark is the end.`;
  }
  return `${counted(character.integrity - character.void, "mark")} from a Mutation.`;
}

export function Corruption({ character }: { character: OwnCharacter }): ReactNode {
  const { view, settings, send } = useCampaign();
  const mark = (): Promise<unknown> => send({ type: "markCorruption", characterId: character.id, fumbled: true });
  return (
    <>
      <Card title="Corruption" aside={<Term of="Integrity and Void" />}>
        <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
          <CorruptionDice track={character} captions="text-xs" className="text-6xl" />
          <p className="flex-1 basis-[6rem] text-mist">{outlook(character)}</p>
        </div>
        <Road track={character} className="text-lg" />
        <Noticed track={character} whom={view.role === "dm" ? undefined : "you"} />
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
      {!plays(character, "incarnum", settings) && <TriggerButtons character={character} />}
      <Anchoring character={character} />
    </>
  );
}
