"use client";

import { Menu } from "lucide-react";
import { Fragment, type ReactNode, useId, useRef } from "react";
import { Day } from "@/components/art/moon";
import { useCampaign } from "@/components/live/campaign";
import { ConnectionBadge } from "@/components/live/connection-state";
import { Action } from "@/components/ui/action";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import {
  DropdownMenu,
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuTrigger,
} from "@/components/ui/dropdown-menu";
import { isDemo } from "@/lib/protocol/demo";
import type { Move, Moves } from "./moves/moves";

function MenuItem({ move, className, choose }: { move: Move; className?: string; choose(): void }): ReactNode {
  const { label, about, Icon } = move;
  const id = useId();
  return (
    <DropdownMenuItem
      aria-label={label}
      aria-describedby={id}
      textValue={label}
      className={className}
      onSelect={choose}
    >
      <Icon aria-hidden className="text-soul" />
      <span className="py-1 leading-tight">
        {label}
        <span id={id} className="block text-sm font-normal text-mist">
          {about}
        </span>
      </span>
    </DropdownMenuItem>
  );
}

/** What is seldom needed during play. On a narrow screen it also holds the header's buttons. */
function CampaignMenu({ atHand, menu }: Pick<Moves, "atHand" | "menu">): ReactNode {
  const chosen = useRef<Move["run"] | null>(null);
  const item = (move: Move, className?: string): ReactNode => (
    <MenuItem
      key={move.label}
      move={move}
      className={className}
      choose={() => {
        chosen.current = move.run;
      }}
    />
  );
  return (
    <DropdownMenu modal={false}>
      <DropdownMenuTrigger asChild>
        <Button variant="ghost" size="sm" className="px-2 max-lg:min-h-11 max-lg:min-w-11">
          <Menu aria-hidden /> <span className="max-lg:sr-only">Menu</span>
        </Button>
      </DropdownMenuTrigger>
      <DropdownMenuContent
        align="end"
        className="max-w-[calc(100vw-1rem)]"
        onCloseAutoFocus={() => {
          // Once focus is back on the button, so that a window which the move opens returns it there.
          if (chosen.current) queueMicrotask(chosen.current);
          chosen.current = null;
        }}
      >
        {atHand.map((move) => item(move, "lg:hidden"))}
        {menu.map((group, index) => (
          <Fragment key={group[0]?.label}>
            <hr className={index === 0 ? "my-1 lg:hidden" : "my-1"} />
            {group.map((move) => item(move))}
          </Fragment>
        ))}
      </DropdownMenuContent>
    </DropdownMenu>
  );
}

export function Header({ moves: { atHand, help, menu } }: { moves: Moves }): ReactNode {
  const { view, pass } = useCampaign();
  return (
    <header className="flex items-center gap-x-2 text-sm lg:gap-x-3 lg:border-b lg:pb-1.5 large-text:flex-wrap large-text:justify-between">
      <h1 className="min-w-0 truncate font-display text-lg font-semibold max-lg:grow lg:text-2xl large-text:basis-full">
        {view.name}
      </h1>
      {isDemo(pass.campaignId) && <Badge tone="soul">Demo: not kept</Badge>}
      {view.dm?.stage.frozen && (
        <Badge tone="holy" title="To thaw it, open TV board and untick Freeze.">
          Board frozen
        </Badge>
      )}
      <Day day={view.day} />
      <ConnectionBadge />
      <nav aria-label="Campaign" className="-mr-2 flex shrink-0 max-lg:-ml-1 lg:ml-auto lg:gap-1">
        {atHand.map(({ label, about, key, Icon, run }) => (
          <Action
            key={label}
            variant="ghost"
            size="sm"
            className="px-2 max-lg:hidden"
            title={about}
            aria-keyshortcuts={key}
            run={run}
          >
            <Icon aria-hidden /> {label}
          </Action>
        ))}
        <Button
          variant="ghost"
          size="sm"
          className="px-2 max-lg:min-h-11"
          aria-keyshortcuts={help.key}
          onClick={help.run}
        >
          <help.Icon aria-hidden /> <span className="max-lg:sr-only">{help.label}</span>
        </Button>
        <CampaignMenu atHand={atHand} menu={menu} />
      </nav>
    </header>
  );
}
