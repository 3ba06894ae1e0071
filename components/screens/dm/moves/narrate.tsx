"use client";

import type { ReactNode } from "react";
import { usePanel } from "@/components/screens/dm/panel";
import { ActionForm } from "@/components/ui/action";
import { Textarea } from "@/components/ui/input";
import { useDraft } from "@/components/ui/use-draft";
import { LIMITS } from "@/lib/campaign/limits";

export function Narrate(): ReactNode {
  const { finish } = usePanel();
  const [text, setText, , draft] = useDraft("narration", "");
  return (
    <ActionForm
      run={() => finish({ type: "narrate", text }, { draft })}
      submit="Show it on the board"
      whyNot={!text.trim() && "Write a line first."}
    >
      <Textarea data-first label="A line for the table" maxLength={LIMITS.prose} value={text} onChange={setText} />
    </ActionForm>
  );
}
