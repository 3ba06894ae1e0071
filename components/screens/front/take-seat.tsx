"use client";

import type { ReactNode } from "react";
import { Action } from "@/components/ui/action";
import { Warning } from "@/components/ui/card";
import { requestSeat, useEntrance } from "./use-entrance";

export function TakeSeat({ code, children }: { code: string; children: ReactNode }): ReactNode {
  const [enter, problem] = useEntrance();
  return (
    <>
      <Action variant="primary" size="lg" run={() => enter(() => requestSeat({ code }))}>
        {children}
      </Action>
      {problem && <Warning>{problem.message}</Warning>}
    </>
  );
}
