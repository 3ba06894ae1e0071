"use client";

import { type ReactNode, useState } from "react";
import { usePanel } from "@/components/screens/dm/panel";
import { ActionForm } from "@/components/ui/action";
import { Input, NumberInput } from "@/components/ui/input";
import { useDraft } from "@/components/ui/use-draft";
import { LIMITS } from "@/lib/campaign/limits";
import { Targets, useTargets } from "./targets";

export function Restore(): ReactNode {
  const { souls, aim, finish } = usePanel();
  const { nobody, whom } = useTargets();
  const [by, setBy] = useState(5);
  const [reason, setReason, , draft] = useDraft("restore", "");
  const most = Math.max(by, ...souls.map(({ maxIncarnum }) => maxIncarnum));
  return (
    <ActionForm
      run={() => finish({ type: "adjustIncarnum", ...aim, by, reason }, { draft })}
      submit={`Give ${by} to ${whom}`}
      whyNot={nobody}
      className="grid-cols-1"
    >
      <Targets />
      <NumberInput data-first label="Amount" min={1} max={most} value={by} onChange={setBy} />
      <Input label="Reason (optional)" maxLength={LIMITS.line} value={reason} onChange={setReason} />
    </ActionForm>
  );
}
