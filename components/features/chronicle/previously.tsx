"use client";

import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Loaded } from "@/components/live/loaded";
import { useApi } from "@/components/live/use-api";
import { ActionForm } from "@/components/ui/action";
import { Hint } from "@/components/ui/card";
import { Textarea } from "@/components/ui/input";
import { LIMITS } from "@/lib/campaign/limits";
import type { Chronicle } from "@/lib/chronicle/chronicle";
import type { Recap } from "@/lib/chronicle/recap";
import { useEdited } from "./use-edited";

interface Props {
  onShown?(): void;
}

function Beats({ recap, onShown }: Props & { recap: Recap }): ReactNode {
  const { send } = useCampaign();
  const { text, edit, discard, warning } = useEdited(`previously ${recap.title}`, recap.beats.join("\n"));
  async function show(): Promise<void> {
    if (!(await send({ type: "narrate", text, as: "previously" }))) return;
    discard();
    onShown?.();
  }
  return (
    <ActionForm run={show} submit="Show “Previously…” on the board" whyNot={!text.trim() && "Write a line first."}>
      {warning}
      <Textarea label="Previously…" rows={7} maxLength={LIMITS.prose} value={text} onChange={edit} />
    </ActionForm>
  );
}

function OfNight({ from, to, onShown }: Props & { from: number; to: number }): ReactNode {
  return (
    <Loaded query={useApi<Recap>("/recap", null, { from, to })}>
      {(recap) => <Beats recap={recap} onShown={onShown} />}
    </Loaded>
  );
}

/** The beats of the last night that ended, for the DM to edit and put on the board. */
export function Previously({ onShown }: Props): ReactNode {
  const [asOf] = useState(useCampaign().version);
  return (
    <Loaded query={useApi<Chronicle>("/chronicle", asOf)}>
      {({ nights }) => {
        const last = nights.findLast(({ to }) => to !== null);
        if (!last?.to) return <Hint>Once a game night has ended, its story can open the next.</Hint>;
        return <OfNight from={last.from} to={last.to} onShown={onShown} />;
      }}
    </Loaded>
  );
}
