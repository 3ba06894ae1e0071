"use client";

import type { ReactNode } from "react";
import { startDemo } from "@/app/actions";
import { Action } from "@/components/ui/action";
import { StartProblem, usePassphrase, useStartingClosed } from "./passphrase";
import { useEntrance } from "./use-entrance";

export function OpenDemo(): ReactNode {
  const [enter, problem] = useEntrance();
  const passphrase = usePassphrase();
  if (useStartingClosed()) return null;
  return (
    <>
      <Action run={() => enter(() => startDemo(passphrase))}>Open a demo party</Action>
      {problem && <StartProblem problem={problem} />}
    </>
  );
}
