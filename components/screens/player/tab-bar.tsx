import type { LucideIcon } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useId } from "react";

export interface Pane {
  name: string;
  Icon: LucideIcon;
  content: ReactNode;
}

interface Props {
  panes: Pane[];
  chosen: string;
  onChoose(name: string): void;
}

/** The chosen pane, over a bar within the thumb's reach. Radix's tabs would add 7 KB to every phone's first load. */
export function TabBar({ panes, chosen, onChoose }: Props): ReactNode {
  const id = useId();
  const open = panes.find(({ name }) => name === chosen) ?? panes[0];

  function step(event: KeyboardEvent, from: number): void {
    const to = { ArrowLeft: from - 1, ArrowRight: (from + 1) % panes.length, Home: 0, End: -1 }[event.key];
    const next = to === undefined ? undefined : panes.at(to);
    if (!next) return;
    event.preventDefault();
    onChoose(next.name);
    document.getElementById(id + next.name)?.focus();
  }

  return (
    <>
      <div
        key={open?.name}
        id={id}
        role="tabpanel"
        aria-labelledby={id + open?.name}
        className="flex grow flex-col gap-2"
      >
        {open?.content}
      </div>
      <div
        role="tablist"
        aria-label="Your screens"
        className="@container sticky bottom-0 z-10 -mx-3 flex h-(--bar) shrink-0 border-t bg-deep sm:mx-0 sm:rounded-t-xl sm:border-x"
      >
        {panes.map(({ name, Icon }, index) => (
          <button
            key={name}
            id={id + name}
            type="button"
            role="tab"
            aria-controls={id}
            aria-selected={name === open?.name}
            tabIndex={name === open?.name ? 0 : -1}
            onClick={() => onChoose(name)}
            onKeyDown={(event) => step(event, index)}
            className="-mt-px grid flex-1 place-content-center justify-items-center border-t-2 border-transparent text-xs font-bold text-mist -outline-offset-4 focus-visible:rounded-xl aria-selected:border-soul aria-selected:text-soul"
          >
            <Icon aria-hidden className="size-[1.25rem]" />
            {/* With very large text the names would not fit side by side. */}
            <span className="@max-[17rem]:sr-only">{name}</span>
          </button>
        ))}
      </div>
    </>
  );
}
