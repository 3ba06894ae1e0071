"use client";

import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { useCampaign } from "@/components/live/campaign";
import { ActionForm } from "@/components/ui/action";
import { Textarea } from "@/components/ui/input";
import { useDraft } from "@/components/ui/use-draft";
import { LIMITS } from "@/lib/campaign/limits";

/** Kept on leaving the field or the window by any way, since that is how people finish a note. */
export function Notes(): ReactNode {
  const { view, send } = useCampaign();
  const kept = view.dm?.notes ?? "";
  // `over` is what the notes were when the typing began.
  const [draft, setDraft] = useDraft<{ text: string; over: string } | null>("notes", null);
  const sending = useRef<string | null>(null);
  const text = draft?.text ?? kept;
  const notes = text.trim();
  const overtaken = !!draft && notes !== kept && draft.over !== kept && sending.current === null;

  async function keep(): Promise<void> {
    if (notes === kept) return setDraft(null);
    if (notes === sending.current) return;
    const ask = { title: "Replace the other notes?", body: kept, action: "Replace" };
    sending.current = notes;
    const reply = await send({ type: "setNotes", notes }, overtaken ? { ask } : {});
    sending.current = null;
    if (reply) setDraft((now) => (now && now.text !== text ? { ...now, over: notes } : null));
  }
  const keepQuietly = (): unknown => overtaken || keep();
  const onLeaving = useEffectEvent(keepQuietly);
  useEffect(() => () => void onLeaving(), []);

  return (
    <ActionForm run={keep} submit="Keep the notes" whyNot={notes === kept && "These notes are kept."}>
      <Textarea
        label="Notes"
        rows={10}
        maxLength={LIMITS.notes}
        problem={overtaken ? "The notes were changed elsewhere while you wrote these, which are not kept yet." : null}
        value={text}
        onChange={(typed) => setDraft({ text: typed, over: draft?.over ?? kept })}
        onBlur={keepQuietly}
      />
    </ActionForm>
  );
}
