"use client";

import { dequal } from "dequal";
import { ChartSpline } from "lucide-react";
import { type ReactNode, useState } from "react";
import { TopUp, useTopUp } from "@/components/features/forecast/top-up";
import { LibraryDifferences } from "@/components/features/rules/library-differences";
import { Difference, PackDifferences } from "@/components/features/rules/pack-differences";
import { useCampaign } from "@/components/live/campaign";
import { Action } from "@/components/ui/action";
import { Button } from "@/components/ui/button";
import { Warning } from "@/components/ui/card";
import { riseFor } from "@/lib/campaign/characters/conform";
import type { View } from "@/lib/campaign/schema/view";
import { cn } from "@/lib/cn";
import { adoptionOf, bearersOf, newlyBorne } from "@/lib/packs/draft-bearers";
import { libraryOf } from "@/lib/packs/library";
import { placeOf } from "@/lib/packs/problems";
import type { Reply } from "@/lib/protocol/wire";
import { rulesOf } from "@/lib/rules/pack/pack";
import { allOf } from "@/lib/words/lists";
import { isolated, quoted } from "@/lib/words/terms";
import { type Editing, useEditing } from "./editing";

/** Takes all as props, since the question is drawn outside the editor. */
function Review({ table, editing: { draft, characters } }: { table: View; editing: Editing }): ReactNode {
  const { rules, renamed = [] } = adoptionOf(draft, characters);
  // A renamed trigger is compared with its old self, and not shown as one removed and one added.
  const triggers = table.rules.triggers.map((old) => ({
    ...old,
    name: renamed.find(({ from }) => from === old.name)?.to ?? old.name,
  }));
  const places = (rules.triggers ?? [])
    .map(({ name }) => triggers.findIndex((old) => old.name === name))
    .filter((place) => place >= 0);
  const reordered = places.some((place, index) => place < (places[index - 1] ?? 0));
  return (
    <>
      {!dequal(draft.base, table.rules) && (
        <Warning>The rules have changed since you began this draft. Adopting it replaces those changes too.</Warning>
      )}
      <PackDifferences from={{ settings: table.settings, rules: { ...table.rules, triggers } }} to={rules}>
        <LibraryDifferences own={libraryOf(table)} added={rules.library} />
        {rules.name !== table.rules.name && (
          <Difference what="The name of your rules">{rules.name || "None"}</Difference>
        )}
        {reordered && (
          <Difference what="The order of triggers">
            {rules.triggers?.map(({ name }) => isolated(name)).join(", ")}
          </Difference>
        )}
        {renamed.map(({ from, to }) => (
          <Difference key={from} what={`The trigger ${quoted(from)}`}>
            Renamed {quoted(to)}
          </Difference>
        ))}
        {newlyBorne(draft, characters).map((each) => {
          const bearers = characters.filter(({ id }) => bearersOf(each, characters).includes(id));
          return (
            <Difference key={each.id} what={`Who bears ${quoted(each.trigger.name)}`}>
              {allOf(bearers.map(({ name }) => isolated(name))) || "Nobody"}
            </Difference>
          );
        })}
      </PackDifferences>
    </>
  );
}

/** At the foot of the page: whether there is a draft, what is wrong with it, and what to do with it. */
export function DraftBar({ onForecast }: { onForecast?(): void }): ReactNode {
  const { view, confirm, send } = useCampaign();
  const editing = useEditing();
  const { draft, differs, problems, typed, characters, discard, storedAs, carryOn } = editing;
  const [sent, setSent] = useState<Reply | null>(null);
  const adopted = sent && dequal(sent.view.rules, view.rules);
  const { topsUp } = useTopUp();
  const [problem] = problems;

  async function adopt(): Promise<void> {
    const ask = {
      title: "Adopt these rules?",
      body: "They apply from now on. You can undo this.",
      details: <Review table={view} editing={editing} />,
      action: "Adopt",
      calm: true,
    };
    const command = adoptionOf(draft, characters);
    // The offer is part of the question, so it is asked before the command is complete.
    const rises = characters.some((who) => riseFor(who, rulesOf(editing.valid)) > 0);
    if (
      rises &&
      !(await confirm({
        ...ask,
        details: (
          <>
            {ask.details}
            <TopUp />
          </>
        ),
      }))
    )
      return;
    const reply = await (rises
      ? send({ ...command, topUp: topsUp() }, { draft: storedAs })
      : send(command, { ask, draft: storedAs }));
    if (!reply) return;
    carryOn(draft, reply.view.rules);
    setSent(reply);
  }

  async function askToDiscard(): Promise<void> {
    const question = {
      title: "Discard your draft?",
      body: "The page goes back to the rules in play.",
      action: "Discard",
    };
    if (await confirm(question)) discard();
  }

  const standing = differs
    ? "A draft. Nothing has changed at the table yet."
    : adopted
      ? "Adopted, and in play."
      : "These rules are in play.";
  return (
    <section
      aria-label="Draft"
      className={cn(
        "flex flex-wrap items-center gap-x-3 gap-y-1.5 rounded-xl border border-edge bg-dusk px-3 py-2 print:hidden",
        // Keeps a field that takes the focus from scrolling in under the bar.
        "[:root:has(&)]:scroll-pb-40",
        (differs || adopted || onForecast) && "sticky bottom-2 z-10 shadow-2xl",
      )}
    >
      <p
        role="status"
        className={cn("min-w-0 flex-1 text-sm", differs && "basis-64", problem ? "text-blood" : "text-mist")}
      >
        {problem ? `${placeOf(problem.blank, typed.rules)}: ${problem.why}` : standing}
      </p>
      <div className={cn("flex gap-1.5", differs && "max-sm:w-full max-sm:*:flex-auto")}>
        {onForecast && (
          <Button variant="ghost" className="px-2" onClick={onForecast}>
            <ChartSpline aria-hidden /> Forecast
          </Button>
        )}
        {adopted && !differs && (
          <Action
            run={async () => (await send({ type: "undo", version: sent.entry.version, replay: true })) && setSent(null)}
          >
            Undo
          </Action>
        )}
        {differs && (
          <>
            <Action variant="ghost" className="px-2" run={askToDiscard}>
              Discard
            </Action>
            <Action variant="primary" {...(problem && { "aria-disabled": true })} run={() => problem || adopt()}>
              Adopt…
            </Action>
          </>
        )}
      </div>
    </section>
  );
}
