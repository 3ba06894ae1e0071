"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Action } from "@/components/ui/action";
import { Card } from "@/components/ui/card";
import type { OwnCharacter, PromptView, PromptViewOf } from "@/lib/campaign/schema/view";
import { plays, whyCannotAct } from "@/lib/campaign/standing";
import { TasteButton } from "./powers";
import { SavePrompt } from "./save-prompt";
import { HitDieRoll, SplitPrompt } from "./short-rest";
import { WhisperBonus, WhisperPrompt } from "./whisper";

export const ASKED_FOR: Record<PromptViewOf<"request">["asks"], string> = {
  amend: "an amendment",
  whisper: "a Whisper",
  undo: "an undo",
  death: "a push to Exhaustion 5, and death",
};

function Prompt({ prompt, character }: { prompt: PromptView; character: OwnCharacter }): ReactNode {
  const { send, terms } = useCampaign();
  const dismiss = (label: string): ReactNode => (
    <Action variant="ghost" size="sm" run={() => send({ type: "dismissPrompt", promptId: prompt.id })}>
      {label}
    </Action>
  );
  switch (prompt.kind) {
    case "save":
      return <SavePrompt prompt={prompt} character={character} />;
    case "whisper":
      return <WhisperPrompt prompt={prompt} character={character} />;
    case "split":
      return <SplitPrompt prompt={prompt} character={character} />;
    case "taste":
      return (
        <Card title="0 HP: A Taste of Darkness?" className="border-blood/70">
          <TasteButton character={character} />
          {dismiss("Fall")}
        </Card>
      );
    case "request":
      return (
        <div className="panel flex items-center justify-between gap-2 py-1 pr-1 pl-3 text-sm">
          Waiting for the {terms.dm} to allow {ASKED_FOR[prompt.asks]}.{dismiss("Withdraw")}
        </div>
      );
  }
}

/** Everything that is waiting on one character. */
export function Prompts({ character }: { character: OwnCharacter }): ReactNode {
  const { view, settings } = useCampaign();
  const prompts = view.prompts.filter(({ characterId }) => characterId === character.id);
  const resting = view.shortRest && plays(character, "incarnum", settings) && !whyCannotAct(character);
  return (
    <>
      {prompts.map((prompt) => (
        <Prompt key={prompt.id} prompt={prompt} character={character} />
      ))}
      {resting && !prompts.some(({ kind }) => kind === "split") && <HitDieRoll character={character} />}
      <WhisperBonus character={character} />
    </>
  );
}
