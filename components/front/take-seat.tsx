"use client";

import type { ReactNode } from "react";
import { takeSeat } from "@/app/actions";
import { Action } from "@/components/ui/action";
import { useEntrance } from "./use-entrance";

export function TakeSeat({ children, ...input }: { code: string; name?: string; children: ReactNode }): ReactNode {
  const [enter, problem] = useEntrance();
  return (
    <>
      <Action variant="primary" size="lg" run={() => enter(() => takeSeat(input))}>
        {children}
      </Action>
      {problem}
    </>
  );
}
