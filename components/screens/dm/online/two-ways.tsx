"use client";

import type { ReactNode } from "react";
import { useSeatPath } from "@/components/live/campaign";
import { Button } from "@/components/ui/button";
import { Hint, Section } from "@/components/ui/card";
import type { Reach } from "@/lib/protocol/reach";
import { OpenTunnel } from "./tunnel";

const WAY = "flex flex-col rounded-xl border p-3.5 [&>:is(a,button)]:mt-auto";

export function TwoWays({ tunnel }: Pick<Reach, "tunnel">): ReactNode {
  return (
    <div className="col-span-full grid grid-cols-1 gap-3 sm:grid-cols-2">
      <Section title="Tonight, from this computer" className={WAY}>
        <p>For a one-shot, or a player who is away. It needs no account, and lasts while Incarnum runs.</p>
        <OpenTunnel tunnel={tunnel} />
      </Section>
      <Section title="Always on" className={WAY}>
        <p>For a group that always plays online. The links stay the same, and work while this computer is off.</p>
        <Hint>It takes three free accounts and no programming. This campaign moves there whole.</Hint>
        <Button asChild>
          <a href={`${useSeatPath()}/hosting`} target="_blank" rel="noreferrer">
            Show me how
          </a>
        </Button>
      </Section>
    </div>
  );
}
