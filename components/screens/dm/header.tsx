"use client";

import { BookOpen, ChartSpline, House, Menu, Search } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useRef } from "react";
import { Day } from "@/components/art/moon";
import { useCampaign, useSeatPath } from "@/components/live/campaign";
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
import { cn } from "@/lib/cn";
import type { Move } from "./moves/moves";
import { usePanel } from "./panel";

const ITEM = { variant: "ghost", size: "sm", className: "px-2" } as const;

export function Header({ moves }: { moves: Move[] }): ReactNode {
  const { view } = useCampaign();
  const { open } = usePanel();
  const home = useSeatPath();
  const chosen = useRef<Move["run"] | null>(null);
  const openPalette = (): void => open({ name: "palette" });
  const pages = [
    { label: "Chronicle", href: `${home}/chronicle`, Icon: ChartSpline },
    { label: "Rules", href: `${home}/rules`, Icon: BookOpen },
    { label: "Front page", href: "/", Icon: House },
  ];
  return (
    <header className="grid grid-cols-1 gap-1">
      <div className="flex items-center gap-x-3 text-sm">
        <h1 className="min-w-0 grow truncate font-display text-lg font-semibold lg:text-2xl">{view.name}</h1>
        {view.dm?.stage.frozen && <Badge tone="holy">Board frozen</Badge>}
        <Day day={view.day} />
        <ConnectionBadge />
        <DropdownMenu modal={false}>
          <DropdownMenuTrigger asChild>
            <Button variant="ghost" size="icon" className="-mx-2 lg:hidden" aria-label="Menu">
              <Menu aria-hidden />
            </Button>
          </DropdownMenuTrigger>
          <DropdownMenuContent
            align="end"
            onCloseAutoFocus={() => {
              // Once focus is back on the button, so that a window which the move opens returns it there.
              if (chosen.current) queueMicrotask(chosen.current);
              chosen.current = null;
            }}
          >
            {[...moves, { label: "Commands", Icon: Search, run: openPalette }].map(({ label, Icon, run }) => (
              <DropdownMenuItem
                key={label}
                onSelect={() => {
                  chosen.current = run;
                }}
              >
                <Icon aria-hidden /> {label}
              </DropdownMenuItem>
            ))}
            {pages.map(({ label, href, Icon }) => (
              <DropdownMenuItem key={label} asChild>
                <Link href={href} prefetch={false}>
                  <Icon aria-hidden /> {label}
                </Link>
              </DropdownMenuItem>
            ))}
          </DropdownMenuContent>
        </DropdownMenu>
      </div>
      <nav aria-label="Campaign" className="-mx-2 hidden flex-wrap border-b pb-1.5 lg:flex">
        {moves.map(({ label, key, Icon, run }) => (
          <Action key={label} {...ITEM} aria-keyshortcuts={key} run={run}>
            <Icon aria-hidden /> {label}
          </Action>
        ))}
        {pages.map(({ label, href, Icon }) => (
          <Button key={label} asChild {...ITEM}>
            <Link href={href} prefetch={false}>
              <Icon aria-hidden /> {label}
            </Link>
          </Button>
        ))}
        <Button {...ITEM} className={cn(ITEM.className, "ml-auto")} aria-keyshortcuts="Control+K" onClick={openPalette}>
          <Search aria-hidden /> Commands
          <kbd aria-hidden className="font-sans font-normal">
            Ctrl K
          </kbd>
        </Button>
      </nav>
    </header>
  );
}
