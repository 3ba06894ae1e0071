"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Action } from "@/components/ui/action";
import { Card } from "@/components/ui/card";
import { deferred } from "@/components/ui/deferred";
import { plays, whyCannotAct } from "@/lib/campaign/characters/status";
import type { OwnCharacter, PromptView, PromptViewOf } from "@/lib/campaign/schema/view";
import { logOf } from "@/lib/words/story";
import { briefFor } from "@/lib/words/summary";
import { SavePrompt } from "./save-prompt";

const TasteButton = deferred(() => import("./taste").then((module) => module.TasteButton));
const ShortRest = deferred(() => import("./short-rest").then((module) => module.ShortRest));
const SplitPrompt = deferred(() => import("./short-rest").then((module) => module.SplitPrompt));
const WhisperPrompt = deferred(() => import("./whisper").then((module) => module.WhisperPrompt));
const WhisperBonus = deferred(() => import("./whisper").then((module) => module.WhisperBonus));

export const ASKED_FOR: Record<PromptViewOf<"request">["asks"], string> = {
  whisper: "a Whisper",
  undo: "an undo",
  amend: "an amendment",
  death: "a push to lethal Exhaustion",
};

function Prompt({ prompt, character }: { prompt: PromptView; character: OwnCharacter }): ReactNode {
  const { send, terms, entries, settings } = useCampaign();
  const dismiss = (label: string): ReactNode => (
    <Action variant="ghost" run={() => send({ type: "dismissPrompt", promptId: prompt.id })}>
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
    case "urge":
      return (
        <Card title="An urge, for you alone" className="whisper gap-1 border-blood/60 pb-1">
          <p className="font-serif text-2xl text-blood italic">{prompt.text}</p>
          {dismiss("It is done")}
        </Card>
      );
    case "request": {
      const entry = logOf(entries).find(({ version }) => version === prompt.version);
      return (
        <div className="panel flex items-center justify-between gap-2 pl-3 text-sm">
          <p className="min-w-0 py-1">
            Waiting for the {terms.dm} to allow {ASKED_FOR[prompt.asks]}.
            {entry && <span className="line-clamp-2 text-mist">{briefFor(prompt.characterId, entry, settings)}</span>}
          </p>
          {dismiss("Withdraw")}
        </div>
      );
    }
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
      {resting && !prompts.some(({ kind }) => kind === "split") && <ShortRest character={character} />}
      {character.whisperBonus !== null && <WhisperBonus character={character} />}
    </>
  );
}
