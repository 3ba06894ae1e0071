"use client";

import type { ReactNode } from "react";
import { Loaded } from "@/components/live/loaded";
import { useApi } from "@/components/live/use-api";
import { CopyField } from "@/components/ui/copy-field";

/** Of the latest game night, unless given other bounds. */
export function Recap({ bounds, asOf }: { bounds?: { from: number; to: number }; asOf?: number }): ReactNode {
  return (
    <Loaded query={useApi<{ text: string }>("/recap", asOf, bounds)}>
      {({ text }) => <CopyField label="Recap" rows={9} value={text} />}
    </Loaded>
  );
}
