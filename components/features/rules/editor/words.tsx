"use client";

import { Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Action } from "@/components/ui/action";
import { Card } from "@/components/ui/card";
import { Input, Textarea } from "@/components/ui/input";
import { LIMITS } from "@/lib/campaign/limits";
import { freshName } from "@/lib/packs/draft";
import { PACK_LIMITS, type ProseClause } from "@/lib/rules/pack/pack";
import { quoted } from "@/lib/words/terms";
import { useEditing, useProblem } from "./editing";

function ClauseFields({ clause, index }: { clause: ProseClause; index: number }): ReactNode {
  const { confirm } = useCampaign();
  const { edit } = useEditing();
  const change = (some: Partial<ProseClause>): void =>
    edit(({ clauses }) => ({ clauses: clauses.with(index, { ...clause, ...some }) }));
  async function remove(): Promise<void> {
    const question = { title: `Remove ${quoted(clause.title)}?`, body: "Its text goes too.", action: "Remove" };
    if (!clause.text.trim() || (await confirm(question)))
      edit(({ clauses }) => ({ clauses: clauses.toSpliced(index, 1) }));
  }
  return (
    <fieldset
      aria-label={`Rule ${index + 1}`}
      className="grid min-w-0 grid-cols-[1fr_auto] gap-2 rounded-xl border p-3"
    >
      <Input
        label="Title"
        maxLength={LIMITS.name}
        problem={useProblem(`clauses.${index}.title`)}
        value={clause.title}
        onChange={(title) => change({ title })}
      />
      <Action variant="ghost" size="icon" className="mt-6" aria-label={`Remove ${clause.title}`} run={remove}>
        <Trash2 aria-hidden />
      </Action>
      <Textarea
        label="Text"
        className="col-span-2"
        maxLength={LIMITS.prose}
        problem={useProblem(`clauses.${index}.text`)}
        value={clause.text}
        onChange={(text) => change({ text })}
      />
    </fieldset>
  );
}

export function Words(): ReactNode {
  const { draft, edit } = useEditing();
  const { clauses } = draft;
  const title = freshName(
    "New rule",
    clauses.map((clause) => clause.title),
  );
  return (
    <Card title="In your own words" aside="They open your players’ rulebook" className="sm:p-5">
      <div className="grid gap-2.5 sm:grid-cols-2">
        <Input
          label="Name your rules"
          maxLength={LIMITS.name}
          value={draft.name}
          onChange={(name) => edit(() => ({ name }))}
        />
        <Input label="By" maxLength={LIMITS.line} value={draft.by} onChange={(by) => edit(() => ({ by }))} />
      </div>
      <Textarea
        label="Introduction"
        maxLength={LIMITS.prose}
        value={draft.about}
        onChange={(about) => edit(() => ({ about }))}
      />
      {clauses.map((clause, index) => (
        <ClauseFields key={index} clause={clause} index={index} />
      ))}
      <Action
        size="sm"
        className="justify-self-start"
        whyNot={clauses.length >= PACK_LIMITS.clauses && `A pack holds at most ${PACK_LIMITS.clauses} of these.`}
        run={() => edit(() => ({ clauses: [...clauses, { title, text: "" }] }))}
      >
        <Plus aria-hidden /> Add a rule in prose
      </Action>
    </Card>
  );
}
