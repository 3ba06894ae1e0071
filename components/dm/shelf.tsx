"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Action } from "@/components/ui/action";
import { Button } from "@/components/ui/button";
import { Hint, Row } from "@/components/ui/card";
import type { CommandOf } from "@/lib/campaign/schema/commands";

interface Props<Item> {
  shelf: CommandOf<"removeFromLibrary">["shelf"];
  items: Item[];
  empty: string;
  describe(item: Item): string;
  onEdit(item: NoInfer<Item>): void;
}

/** One list of what the DM has prepared. Keeping an item under the same name replaces it. */
export function Shelf<Item extends { name: string }>({
  shelf,
  items,
  empty,
  describe,
  onEdit,
}: Props<Item>): ReactNode {
  const { send } = useCampaign();
  if (items.length === 0) return <Hint>{empty}</Hint>;
  const actions = (item: Item): ReactNode => (
    <>
      <Button variant="ghost" size="sm" aria-label={`Edit ${item.name}`} onClick={() => onEdit(item)}>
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
    <ul aria-label={`Prepared ${shelf}`} className="max-h-64 overflow-y-auto rounded-xl bg-night px-3">
      {items.map((item) => (
        <Row key={item.name} actions={actions(item)}>
          <b>{item.name}</b>
          <Hint>{describe(item)}</Hint>
        </Row>
      ))}
    </ul>
  );
}
