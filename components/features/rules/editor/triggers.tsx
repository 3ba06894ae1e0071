"use client";

import type { ReactNode } from "react";
import { type DraftTrigger, triggerIn } from "@/lib/packs/draft";
import { bearersOf } from "@/lib/packs/draft-bearers";
import { triggerInWords } from "@/lib/rulebook/trigger-words";
import { allOf } from "@/lib/words/lists";
import { isolated } from "@/lib/words/terms";
import { useEditing } from "./editing";
import { SecretBadge, Shelf } from "./shelf";
import { useFirstStep } from "./steps";
import { Tags } from "./tags";
import { TriggerBuilder } from "./trigger-builder";

export function Triggers(): ReactNode {
  const { draft, edit, typed, characters } = useEditing();
  const firstStep = useFirstStep();

  function summary(drafted: DraftTrigger): ReactNode {
    const bearers = bearersOf(drafted, characters);
    const names = characters.filter(({ id }) => bearers.includes(id)).map(({ name }) => isolated(name));
    return (
      <p className="font-serif text-lg">
        {triggerInWords(triggerIn(draft, drafted), typed.settings, allOf(names) || "nobody yet")}
      </p>
    );
  }

  return (
    <>
      <p className="text-mist">
        A trigger is a rule of your own: a curse, a blessing, a button on the phone. When several fire at once, they run
        from the top.
      </p>
      <Shelf<DraftTrigger>
        shelf="triggers"
        items={draft.triggers}
        onChange={(triggers) => edit(() => ({ triggers }))}
        nameOf={({ trigger }) => trigger.name}
        create={(id, name) => ({ id, was: null, trigger: { name, when: "dawn", do: [firstStep] } })}
        badges={({ trigger }) => trigger.secret && <SecretBadge />}
        summary={summary}
        editor={(drafted, path, onChange) => <TriggerBuilder {...{ drafted, path, onChange }} />}
      />
      <p className="border-t pt-4 text-mist">
        A tag changes a rule while it is on: moonlight, an amulet, a way of casting. Triggers can count it.
      </p>
      <Tags />
    </>
  );
}
