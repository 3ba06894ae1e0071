"use client";

import { type ReactNode, useState } from "react";
import { CorruptionDice } from "@/components/art/die-face";
import { useMarkConsent } from "@/components/corruption/corruption";
import { useCampaign } from "@/components/live/campaign";
import { Action, ActionForm } from "@/components/ui/action";
import { Hint } from "@/components/ui/card";
import { Input, NumberInput, Textarea } from "@/components/ui/input";
import { Choice, optionsOf } from "@/components/ui/toggle";
import { LIMITS } from "@/lib/campaign/limits";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { plays, whyGone } from "@/lib/campaign/standing";
import { AUTHORS } from "@/lib/rules/house/numbers";
import { usePanel } from "./panel";
import { Targets, useTargets } from "./targets";

export function OfferWhisper(): ReactNode {
  const { souls, finish } = usePanel();
  const [text, setText] = useState("");
  const listeners = souls.filter(({ possessed }) => !possessed);
  return (
    <>
      <Textarea
        data-first
        label="What the dark says (optional)"
        maxLength={LIMITS.line}
        value={text}
        onChange={setText}
      />
      <div className="grid gap-1.5 sm:grid-cols-2">
        {listeners.map(({ id, name }) => (
          <Action key={id} variant="void" run={() => finish({ type: "offerWhisper", characterId: id, text })}>
            Whisper to {name}
          </Action>
        ))}
      </div>
      {listeners.length === 0 && <Hint>There is nobody to tempt.</Hint>}
    </>
  );
}

export function SetExhaustion(): ReactNode {
  const { confirm } = useCampaign();
  const { targets, finish } = usePanel();
  const { characterIds, nobody, whom } = useTargets();
  const [level, setLevel] = useState(() => Math.min(AUTHORS.lethalExhaustion - 1, (targets[0]?.exhaustion ?? 0) + 1));
  async function set(): Promise<unknown> {
    const death = {
      title: `${whom} will die`,
      body: "Exhaustion 5 kills, whatever its source.",
      action: "Set it to 5",
    };
    return (
      (level < AUTHORS.lethalExhaustion || (await confirm(death))) &&
      finish({ type: "setExhaustion", characterIds, level })
    );
  }
  return (
    <ActionForm run={set} submit={`Set ${whom} to ${level}`} whyNot={nobody} className="grid-cols-1">
      <Targets />
      <Choice label="Level" options={optionsOf([0, 1, 2, 3, 4, 5])} value={level} onChange={setLevel} />
    </ActionForm>
  );
}

export function Restore(): ReactNode {
  const { finish } = usePanel();
  const { characterIds, nobody, whom } = useTargets();
  const [by, setBy] = useState(5);
  const [reason, setReason] = useState("");
  return (
    <ActionForm
      run={() => finish({ type: "adjustIncarnum", characterIds, by, reason })}
      submit={`Give ${by} to ${whom}`}
      whyNot={nobody}
      className="grid-cols-1"
    >
      <Targets />
      <NumberInput data-first label="Amount" min={1} max={AUTHORS.maxIncarnum} value={by} onChange={setBy} />
      <Input label="Reason (optional)" maxLength={LIMITS.line} value={reason} onChange={setReason} />
    </ActionForm>
  );
}

export function MarkCorruption(): ReactNode {
  const { settings } = useCampaign();
  const { party, finish } = usePanel();
  const consent = useMarkConsent();
  const [marks, setMarks] = useState(1);
  const markable = party.filter((character) => plays(character, "corruption", settings) && !whyGone(character));
  const mark = async (character: OwnCharacter): Promise<unknown> =>
    (await consent(character, marks)) && finish({ type: "markCorruption", characterId: character.id, marks });
  return (
    <>
      <Choice label="Marks" options={optionsOf([1, 2, 3, 4, 5])} value={marks} onChange={setMarks} />
      <div className="grid grid-cols-1 gap-1.5">
        {markable.map((character) => (
          <Action key={character.id} variant="void" className="justify-between text-left" run={() => mark(character)}>
            Mark {character.name}
            <CorruptionDice track={character} className="text-2xl" />
          </Action>
        ))}
      </div>
      {markable.length === 0 && <Hint>There is nobody to mark.</Hint>}
    </>
  );
}

export function Release({ character }: { character: OwnCharacter }): ReactNode {
  const { finish } = usePanel();
  const [incarnum, setIncarnum] = useState(10);
  return (
    <ActionForm run={() => finish({ type: "release", characterId: character.id, incarnum })} submit="Release">
      <NumberInput
        data-first
        label="Incarnum they return with"
        min={1}
        max={AUTHORS.maxIncarnum}
        value={incarnum}
        onChange={setIncarnum}
      />
      <Hint>
        Only you can end a Possession. Whether Protection from Evil and Good or Dispel Evil and Good does it is your
        call.
      </Hint>
    </ActionForm>
  );
}
