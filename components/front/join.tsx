"use client";

import { type ReactNode, useState } from "react";
import { joinAsNewCharacter, takeSeat } from "@/app/actions";
import { Flame } from "@/components/art/flame";
import { draftFrom } from "@/components/sheet/draft";
import { SheetFields } from "@/components/sheet/sheet-fields";
import { Action, ActionForm } from "@/components/ui/action";
import { Card, Hint } from "@/components/ui/card";
import type { Settings } from "@/lib/campaign/schema/settings";
import { termsOf } from "@/lib/chronicle/terms";
import { useEntrance } from "./use-entrance";

interface Props {
  code: string;
  name: string;
  settings: Settings;
  party: { id: string; name: string }[];
}

export function JoinScreen({ code, name, settings, party }: Props): ReactNode {
  const [draft, setDraft] = useState(() => draftFrom({ name: "" }));
  const [claim, claimProblem] = useEntrance();
  const [enter, problem] = useEntrance();
  return (
    <main className="mx-auto grid max-w-md grid-cols-1 gap-4 p-4 sm:py-12">
      <header className="flex items-center gap-3">
        <Flame light={{ band: "bright", incarnum: 100 }} className="w-12" />
        <div className="min-w-0">
          <p className="eyebrow">Join the table</p>
          <h1 className="line-clamp-2 font-serif text-2xl leading-tight font-semibold">{name}</h1>
        </div>
      </header>
      {party.length > 0 && (
        <Card title="Already in the party?">
          <div className="flex flex-wrap gap-1.5">
            {party.map(({ id, name: character }) => (
              <Action key={id} className="max-w-full" run={() => claim(() => takeSeat({ code, claim: id }))}>
                <span className="truncate">I am {character}</span>
              </Action>
            ))}
          </div>
          <Hint>The {termsOf(settings).dm} confirms that it is you.</Hint>
          {claimProblem}
        </Card>
      )}
      <Card title="A new character">
        <ActionForm run={() => enter(() => joinAsNewCharacter(code, draft))} submit="Join" button={{ size: "lg" }}>
          <SheetFields isNew choosesRules draft={draft} onChange={setDraft} settings={settings} />
          {problem}
        </ActionForm>
        {settings.systems.includes("incarnum") && (
          <Action
            variant="ghost"
            size="sm"
            run={() => enter(() => takeSeat({ code, name: draft.name.trim() || "Player" }))}
          >
            Import from Foundry or D&D Beyond
          </Action>
        )}
      </Card>
    </main>
  );
}
