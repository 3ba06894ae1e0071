"use client";

import type { ReactNode } from "react";
import { usePanel } from "@/components/screens/dm/panel";
import { Action } from "@/components/ui/action";
import { Hint } from "@/components/ui/card";
import { Textarea } from "@/components/ui/input";
import { useDraft } from "@/components/ui/use-draft";
import { LIMITS } from "@/lib/campaign/limits";

export function WhisperField({ text, onChange }: { text: string; onChange(text: string): void }): ReactNode {
  return (
    <Textarea
      data-first
      label="What the dark says (optional)"
      maxLength={LIMITS.line}
      value={text}
      onChange={onChange}
    />
  );
}

export function OfferWhisper(): ReactNode {
  const { souls, finish } = usePanel();
  const [text, setText, , draft] = useDraft("whisper", "");
  const listeners = souls.filter(({ possessed }) => !possessed);
  const offer = (characterId: string): Promise<unknown> =>
    finish({ type: "offerWhisper", characterId, text }, { draft });
  return (
    <>
      <WhisperField text={text} onChange={setText} />
      <div className="grid gap-1.5 sm:grid-cols-2">
        {listeners.map(({ id, name }) => (
          <Action key={id} variant="void" run={() => offer(id)}>
            Whisper to {name}
          </Action>
        ))}
      </div>
      {listeners.length === 0 && <Hint>There is nobody to tempt.</Hint>}
    </>
  );
}
