"use client";

import { BookOpen, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { deferred } from "@/components/ui/deferred";
import type { PackFile } from "@/lib/campaign/schema/pack";
import { cn } from "@/lib/cn";

const ChoosePack = deferred(() => import("./choose-pack").then((module) => module.ChoosePack));

/** On the form that starts a campaign: the pack to begin with, if any. */
export function StartingRules({ rules, onChange }: { rules?: PackFile; onChange(rules?: PackFile): void }): ReactNode {
  const [choosing, setChoosing] = useState(false);
  function choose(file: PackFile): void {
    setChoosing(false);
    onChange(file);
  }
  return (
    <div className={cn("flex items-center gap-x-1", !rules && "flex-wrap")}>
      <Button
        variant="ghost"
        size="sm"
        className="-ml-2.5 min-w-0"
        aria-haspopup="dialog"
        onClick={() => setChoosing(true)}
      >
        <BookOpen aria-hidden />
        {rules ? <bdi className="truncate text-void">{rules.name || "House rules"}</bdi> : "Start from a pack…"}
      </Button>
      {!rules && <span className="text-sm text-mist">ready-made house rules</span>}
      {rules && (
        <Button variant="ghost" size="icon" aria-label="Use the author’s rules" onClick={() => onChange()}>
          <X aria-hidden />
        </Button>
      )}
      {choosing && <ChoosePack onChoose={choose} onClose={() => setChoosing(false)} />}
    </div>
  );
}
