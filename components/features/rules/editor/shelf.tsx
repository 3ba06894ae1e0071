"use client";

import { ArrowUp, Check, EyeOff, Pencil, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Action } from "@/components/ui/action";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { freshName } from "@/lib/packs/draft";
import { PACK_LIMITS } from "@/lib/rules/pack/pack";
import { quoted } from "@/lib/words/terms";
import { useEditing } from "./editing";

export function SecretBadge(): ReactNode {
  return (
    <Badge tone="void">
      <EyeOff aria-hidden className="size-[1em]" /> Secret
    </Badge>
  );
}

interface Props<Item> {
  shelf: "tags" | "triggers" | "tables";
  items: Item[];
  onChange(items: Item[]): void;
  nameOf(item: Item): string;
  create(id: string, name: string): Item;
  badges(item: Item): ReactNode;
  summary(item: Item, index: number): ReactNode;
  editor(item: Item, path: string, onChange: (item: Item) => void): ReactNode;
}

/** The pack's tags, triggers or tables, each a card that opens to be edited. One with a problem cannot be closed. */
export function Shelf<Item extends { id: string }>({
  shelf,
  items,
  onChange,
  nameOf,
  create,
  badges,
  summary,
  editor,
}: Props<Item>): ReactNode {
  const { confirm } = useCampaign();
  const { problems } = useEditing();
  const isWrong = (index: number): boolean => problems.some(({ blank }) => blank.startsWith(`${shelf}.${index}.`));
  const [opened, setOpened] = useState<string[]>([]);
  // Kept open from here on, or the card would shut under the key that fixes it.
  const wrong = items.filter(({ id }, index) => isWrong(index) && !opened.includes(id)).map(({ id }) => id);
  if (wrong.length > 0) setOpened([...opened, ...wrong]);
  const kind = shelf.slice(0, -1);

  function add(): void {
    const id = String(crypto.getRandomValues(new Uint32Array(1)));
    onChange([...items, create(id, freshName(`New ${kind}`, items.map(nameOf)))]);
    setOpened([...opened, id]);
  }

  async function remove(item: Item): Promise<void> {
    const question = {
      title: `Remove ${quoted(nameOf(item))}?`,
      body: "It goes from your draft now, and from the game when you adopt that.",
      action: "Remove",
    };
    if (await confirm(question)) onChange(items.filter(({ id }) => id !== item.id));
  }

  return (
    <>
      {items.map((item, index) => {
        const [name, open, above] = [nameOf(item), opened.includes(item.id) || isWrong(index), items[index - 1]];
        return (
          <article key={item.id} aria-label={name} className="panel grid grid-cols-1 gap-3 p-3.5 sm:p-5">
            <div className="flex flex-wrap items-center gap-2">
              <h2 className="min-w-0 font-display text-xl font-semibold">
                <bdi>{name || `A ${kind} with no name`}</bdi>
              </h2>
              {badges(item)}
              {!open && (
                <Button size="sm" className="ml-auto" onClick={() => setOpened([...opened, item.id])}>
                  <Pencil aria-hidden /> Edit
                </Button>
              )}
            </div>
            {open
              ? editor(item, `${shelf}.${index}`, (changed) => onChange(items.with(index, changed)))
              : summary(item, index)}
            {open && (
              <div className="flex flex-wrap gap-1.5 border-t pt-3 [&>p]:order-last">
                <Action
                  size="sm"
                  whyNot={isWrong(index) && "Put right what is marked in red first."}
                  run={() => setOpened(opened.filter((id) => id !== item.id))}
                >
                  <Check aria-hidden /> Done
                </Action>
                {above && shelf !== "tables" && (
                  <Button
                    size="sm"
                    variant="ghost"
                    onClick={() => onChange(items.with(index, above).with(index - 1, item))}
                  >
                    <ArrowUp aria-hidden /> Earlier
                  </Button>
                )}
                <Action size="sm" variant="ghost" className="ml-auto" run={() => remove(item)}>
                  <Trash2 aria-hidden /> Remove
                </Action>
              </div>
            )}
          </article>
        );
      })}
      <Action
        className="justify-self-start"
        whyNot={items.length >= PACK_LIMITS[shelf] && `A pack holds at most ${PACK_LIMITS[shelf]} ${shelf}.`}
        run={add}
      >
        <Plus aria-hidden /> Add a {kind}
      </Action>
    </>
  );
}
