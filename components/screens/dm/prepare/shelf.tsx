"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Action, ActionForm, type WhyNot } from "@/components/ui/action";
import { Button } from "@/components/ui/button";
import { Hint, Row } from "@/components/ui/card";
import { useDraft } from "@/components/ui/use-draft";
import type { Command, CommandOf } from "@/lib/campaign/schema/commands";
import { quoted } from "@/lib/words/terms";

interface Props<Item, Draft> {
  shelf: CommandOf<"removeFromLibrary">["shelf"];
  /** What one item is called on the Keep button. */
  noun: string;
  items: Item[];
  empty: string;
  describe(item: Item): string;
  /** One more button for each item. */
  action?(item: Item): ReactNode;
  blank: Draft;
  draftOf(item: NoInfer<Item>): NoInfer<Draft>;
  whyNot?(draft: NoInfer<Draft>): WhyNot;
  /** `replaces` is the name of the item being edited. */
  commandOf(draft: NoInfer<Draft>, replaces: string | undefined): Command;
  fields(draft: NoInfer<Draft>, onChange: (draft: NoInfer<Draft>) => void): ReactNode;
}

/** One list of what the DM has prepared, and the form that adds to it or edits it. */
export function Shelf<Item extends { name: string }, Draft>(props: Props<Item, Draft>): ReactNode {
  const { shelf, noun, items, empty, describe, action, blank, draftOf, whyNot, commandOf, fields } = props;
  const { confirm, send } = useCampaign();
  const [{ draft, editing }, setWork, discard, draftName] = useDraft<{ draft: Draft; editing?: string }>(
    `prepare ${shelf}`,
    {
      draft: blank,
    },
  );
  const edited = items.find(({ name }) => name === editing);
  const unkept = JSON.stringify(draft) !== JSON.stringify(edited ? draftOf(edited) : blank);

  const mayDrop = async (): Promise<boolean> =>
    !unkept ||
    confirm({ title: "Drop what is in the form?", body: `This ${noun} has not been kept.`, action: "Drop it" });
  const actions = (item: Item): ReactNode => (
    <>
      {action?.(item)}
      <Button
        variant="ghost"
        size="sm"
        aria-label={`Edit ${item.name}`}
        onClick={async () => (await mayDrop()) && setWork({ draft: draftOf(item), editing: item.name })}
      >
        Edit
      </Button>
      <Action
        variant="ghost"
        size="sm"
        aria-label={`Remove ${item.name}`}
        run={() => send({ type: "removeFromLibrary", shelf, name: item.name })}
      >
        Remove
      </Action>
    </>
  );
  return (
    <>
      {items.length === 0 ? (
        <Hint>{empty}</Hint>
      ) : (
        <ul aria-label={`Prepared ${shelf}`} className="max-h-64 overflow-y-auto rounded-xl bg-night px-3">
          {items.map((item) => (
            <Row key={item.name} actions={actions(item)}>
              <b>{item.name}</b>
              <Hint>{describe(item)}</Hint>
            </Row>
          ))}
        </ul>
      )}
      <ActionForm
        run={() => send(commandOf(draft, edited?.name), { draft: draftName })}
        submit={`Keep the ${noun}`}
        whyNot={whyNot?.(draft)}
        className="grid-cols-1"
      >
        <div className="-mb-2 flex min-h-9 items-center justify-between gap-3">
          <h3 className="eyebrow truncate">{edited ? `Editing ${quoted(edited.name)}` : `A new ${noun}`}</h3>
          {(edited || unkept) && (
            <Button variant="ghost" size="sm" className="shrink-0" onClick={async () => (await mayDrop()) && discard()}>
              Start afresh
            </Button>
          )}
        </div>
        {fields(draft, (next) => setWork({ draft: next, editing }))}
      </ActionForm>
    </>
  );
}
