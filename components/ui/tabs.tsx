"use client";

import { Tabs as Primitive } from "radix-ui";
import type { ReactNode } from "react";

export interface Tab {
  name: string;
  content: ReactNode;
}

export function Tabs({ label, tabs }: { label: string; tabs: (Tab | false)[] }): ReactNode {
  const shown = tabs.filter((tab) => tab !== false);
  return (
    <Primitive.Root defaultValue={shown[0]?.name} className="grid grid-cols-1 gap-4">
      <Primitive.List aria-label={label} className="flex flex-wrap border-b">
        {shown.map(({ name }) => (
          <Primitive.Trigger
            key={name}
            value={name}
            className="thumb-sized -mb-px min-h-10 min-w-11 border-b-2 border-transparent px-1.25 text-sm font-bold sm:px-2.5 sm:text-base text-mist hover:text-moon aria-selected:border-soul aria-selected:text-moon"
          >
            {name}
          </Primitive.Trigger>
        ))}
      </Primitive.List>
      {shown.map(({ name, content }) => (
        <Primitive.Content key={name} value={name} className="grid grid-cols-1 gap-4 data-[state=inactive]:hidden">
          {content}
        </Primitive.Content>
      ))}
    </Primitive.Root>
  );
}
