"use client";

import { type ReactNode, useState } from "react";
import { Flame } from "@/components/art/flame";
import { draftFrom } from "@/components/features/sheet/draft";
import { SheetFields } from "@/components/features/sheet/sheet-fields";
import { Action, ActionForm } from "@/components/ui/action";
import { Card, Hint, Warning } from "@/components/ui/card";
import { OnceReady } from "@/components/ui/once-ready";
import { useDraft } from "@/components/ui/use-draft";
import { findNamesake } from "@/lib/campaign/characters/namesake";

import type { Settings } from "@/lib/campaign/schema/settings";
import type { Named } from "@/lib/campaign/seats/seat-access";
import { BROWSER } from "@/lib/live/surroundings";
import { type Pack, rulesOf } from "@/lib/rules/pack/pack";
import { inTermsOf, termsOf } from "@/lib/words/terms";
import { requestSeat, useEntrance } from "./use-entrance";
import { usePlayAhead } from "./use-play-ahead";

interface Props {
  code: string;
  name: string;
  /** What is played here, in a line. */
  game: string;
  settings: Settings;
  pack: Pack;
  party: Named[];
  /** False while joins are closed, and only those already in the party are being let back in. */
  takesNewcomers: boolean;
}

function NewCharacter({ code, settings, pack, party }: Props): ReactNode {
  const [draft, setDraft, discard] = useDraft("new character", draftFrom({ name: "" }));
  const [enter, problem] = useEntrance();
  const [form] = useState(BROWSER.newKey);
  const namesake = problem?.code === "name_taken" && findNamesake([problem.details as unknown as Named], draft.name);
  const join = (twin?: true): Promise<void> =>
    enter(async () => {
      const result = await requestSeat({ code, character: draft, twin, form });
      if (result.ok) discard();
      return result;
    });
  return (
    <Card title="A new character">
      <ActionForm run={() => join()} submit="Join" button={{ size: "lg" }}>
        <SheetFields
          isNew
          choosesRules
          draft={draft}
          onChange={setDraft}
          settings={settings}
          others={party}
          rules={rulesOf({ settings, rules: pack })}
        />
        {problem && (problem.code !== "name_taken" || namesake) && (
          <Warning>
            {problem.code === "malformed" && !draft.name.trim()
              ? "Give your character a name."
              : inTermsOf(settings, problem.message)}
          </Warning>
        )}
        {namesake && (
          <div className="grid grid-cols-2 gap-2">
            <Action run={() => enter(() => requestSeat({ code, claim: namesake.id }))}>That is me</Action>
            <Action run={() => join(true)}>Join as a second</Action>
          </div>
        )}
      </ActionForm>
      {settings.systems.includes("incarnum") && (
        <Action variant="ghost" size="sm" run={() => enter(() => requestSeat({ code }))}>
          Import from Foundry, D&D Beyond or Roll20
        </Action>
      )}
    </Card>
  );
}

export function JoinScreen(props: Props): ReactNode {
  const { code, name, game, settings, party, takesNewcomers } = props;
  const [claim, problem] = useEntrance();
  usePlayAhead();
  return (
    <OnceReady>
      <main className="mx-auto grid max-w-md grid-cols-1 gap-4 p-4 sm:py-12">
        <header className="flex items-center gap-3">
          <Flame light={{ band: "bright", incarnum: 100 }} className="w-12" />
          <div className="min-w-0">
            <p className="eyebrow">Join the table</p>
            <h1 className="line-clamp-2 font-serif text-2xl leading-tight font-semibold">{name}</h1>
          </div>
        </header>
        <p className="-mt-2 leading-tight text-mist">{game}</p>
        {party.length > 0 && (
          <Card title="Already in the party?">
            <div className="flex flex-wrap gap-1.5">
              {party.map(({ id, name: character }) => (
                <Action key={id} className="max-w-full" run={() => claim(() => requestSeat({ code, claim: id }))}>
                  <span className="truncate">I am {character}</span>
                </Action>
              ))}
            </div>
            <Hint>The {termsOf(settings).dm} confirms that it is you.</Hint>
            {problem && <Warning>{inTermsOf(settings, problem.message)}</Warning>}
          </Card>
        )}
        {takesNewcomers && <NewCharacter {...props} />}
      </main>
    </OnceReady>
  );
}
