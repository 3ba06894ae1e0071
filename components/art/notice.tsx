import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Flame } from "./flame";

interface Props {
  title: ReactNode;
  /** A lit flame invites, and a dead one says that something is wrong. */
  lit?: boolean;
  action?: ReactNode;
  children: ReactNode;
}

/** A whole page with one thing to say. */
export function Notice({ title, lit, action, children }: Props): ReactNode {
  return (
    <main className="mx-auto grid min-h-dvh max-w-md grid-cols-1 content-center justify-items-center gap-4 p-6 text-center">
      <Flame light={{ band: lit ? "bright" : "extinguished", incarnum: null }} className="w-20" />
      <h1 className="max-w-full font-serif text-3xl font-semibold">{title}</h1>
      <p className="max-w-full text-mist">{children}</p>
      {action && <div className="grid w-full gap-3 text-left">{action}</div>}
      <Button asChild variant="ghost">
        <a href="/">Front page</a>
      </Button>
    </main>
  );
}
