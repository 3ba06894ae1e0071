"use client";

import { BookOpen, ChartSpline, House, Menu, Search } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useState } from "react";
import { Day } from "@/components/art/moon";
import { useCampaign, useSeatPath } from "@/components/live/campaign";
import { ConnectionBadge } from "@/components/live/connection-state";
import { Action } from "@/components/ui/action";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { cn } from "@/lib/cn";
import type { Move } from "./moves/moves";
import { usePanel } from "./panel";

const ITEM = { variant: "ghost", size: "sm", className: "justify-start max-lg:min-h-11 lg:px-2" } as const;

export function Header({ moves }: { moves: Move[] }): ReactNode {
  const { view } = useCampaign();
  const { open } = usePanel();
  const home = useSeatPath();
  const [menu, setMenu] = useState(false);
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
        <Button
          variant="ghost"
          size="icon"
          className="-mx-2 lg:hidden"
          aria-label="Menu"
          aria-expanded={menu}
          onClick={() => setMenu(!menu)}
        >
          <Menu aria-hidden />
        </Button>
      </div>
      <nav
        aria-label="Campaign"
        className={cn("grid-cols-2 border-b pb-1.5 lg:-mx-2 lg:flex lg:flex-wrap", menu ? "grid" : "hidden")}
      >
        {moves.map(({ label, key, Icon, run }) => (
          <Action
            key={label}
            {...ITEM}
            aria-keyshortcuts={key}
            run={() => {
              setMenu(false);
              return run();
            }}
          >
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
        <Button
          {...ITEM}
          className={cn(ITEM.className, "lg:ml-auto")}
          aria-keyshortcuts="Control+K"
          onClick={() => open({ name: "palette" })}
        >
          <Search aria-hidden /> Commands
          <kbd aria-hidden className="font-sans font-normal max-lg:hidden">
            Ctrl K
          </kbd>
        </Button>
      </nav>
    </header>
  );
}
