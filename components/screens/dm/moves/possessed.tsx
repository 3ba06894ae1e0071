"use client";

import { type ReactNode, useId, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { usePanel } from "@/components/screens/dm/panel";
import { ActionForm } from "@/components/ui/action";
import { Hint } from "@/components/ui/card";
import { Input, NumberInput, Textarea } from "@/components/ui/input";
import { useDraft } from "@/components/ui/use-draft";
import { isPresent } from "@/lib/campaign/characters/status";
import { LIMITS } from "@/lib/campaign/limits";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { quoted } from "@/lib/words/terms";

export function Urge({ character: { id: characterId } }: { character: OwnCharacter }): ReactNode {
  const { prompts } = useCampaign().view;
  const { finish } = usePanel();
  const [text, setText, , draft] = useDraft(`urge ${characterId}`, "");
  const last = prompts.filter((prompt) => prompt.kind === "urge").find((urge) => urge.characterId === characterId);
  return (
    <ActionForm
      run={() => finish({ type: "urge", characterId, text }, { draft })}
      submit="Send the urge"
      whyNot={!text.trim() && "Write the urge."}
      button={{ variant: "void" }}
    >
      <Textarea data-first label="What it wants" maxLength={LIMITS.line} value={text} onChange={setText} />
      {last && <Hint>It takes the place of {quoted(last.text)}</Hint>}
    </ActionForm>
  );
}

export function Release({ character: { id: characterId, maxIncarnum } }: { character: OwnCharacter }): ReactNode {
  const { party, finish } = usePanel();
  const [incarnum, setIncarnum] = useState(Math.ceil(maxIncarnum / 10));
  const [{ by, how }, setAccount, , draft] = useDraft(`release ${characterId}`, { by: "", how: "" });
  const rescuers = useId();
  const account = { by: by.trim() || undefined, how: how.trim() || undefined };
  return (
    <ActionForm run={() => finish({ type: "release", characterId, incarnum, ...account }, { draft })} submit="Release">
      <NumberInput
        data-first
        label="Incarnum they return with"
        min={1}
        max={maxIncarnum}
        value={incarnum}
        onChange={setIncarnum}
      />
      <div className="grid gap-2 sm:grid-cols-[2fr_3fr]">
        <Input
          label="Who did it (optional)"
          list={rescuers}
          maxLength={LIMITS.name}
          value={by}
          onChange={(typed) => setAccount({ by: typed, how })}
        />
        <Input
          label="How (optional)"
          maxLength={LIMITS.line}
          value={how}
          onChange={(typed) => setAccount({ by, how: typed })}
        />
      </div>
      <datalist id={rescuers}>
        {party.filter(isPresent).map(({ id, name }) => (
          <option key={id} value={name} />
        ))}
      </datalist>
      <Hint>
        The table reads who and how. Whether Protection from Evil and Good or Dispel Evil and Good ends a Possession is
        your call.
      </Hint>
    </ActionForm>
  );
}
