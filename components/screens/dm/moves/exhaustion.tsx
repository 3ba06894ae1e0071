"use client";

import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { WarningList } from "@/components/live/warning-list";
import { usePanel } from "@/components/screens/dm/panel";
import { ActionForm } from "@/components/ui/action";
import { Choice, optionsOf } from "@/components/ui/toggle";
import type { Command } from "@/lib/campaign/schema/commands";
import { rulesOf } from "@/lib/rules/pack/pack";
import { Targets, useTargets } from "./targets";

const STEPS = { more: "A level more", less: "A level less" };

export function Exhaustion(): ReactNode {
  const { lethalExhaustion } = rulesOf(useCampaign().view);
  const { targets, aim, finish } = usePanel();
  const { nobody, whom } = useTargets();
  const [choice, setChoice] = useState<keyof typeof STEPS | number>("more");
  const level = typeof choice === "number" ? choice : null;
  const levels = choice === "more" ? 1 : -1;
  const command: Command =
    level === null ? { type: "addExhaustion", ...aim, levels } : { type: "setExhaustion", ...aim, level };
  const step = choice === "more" ? `Add a level to ${whom}` : `Take a level from ${whom}`;
  return (
    <ActionForm
      run={() => finish(command)}
      submit={level === null ? step : `Set ${whom} to ${level}`}
      whyNot={nobody}
      className="grid-cols-1"
    >
      <Targets />
      <Choice
        label="For each"
        options={optionsOf(["more", "less"] as const, STEPS)}
        value={typeof choice === "number" ? null : choice}
        onChange={setChoice}
      />
      <Choice
        label="Or set the level"
        options={optionsOf(Array.from({ length: lethalExhaustion + 1 }, (_, each) => each))}
        value={level}
        onChange={setChoice}
      />
      <ul aria-label="What changes" className="text-sm">
        {targets.map(({ id, name, exhaustion }) => {
          const after = level ?? Math.max(0, exhaustion + levels);
          return (
            <li key={id} className="flex justify-between gap-3 border-b py-1 last:border-0">
              <bdi>{name}</bdi>{" "}
              <span className={after < exhaustion ? "text-holy" : "text-soul"}>
                {after === exhaustion
                  ? `stays at ${after}`
                  : `${after < exhaustion ? "drops from " : ""}${exhaustion} to ${after}`}
              </span>
            </li>
          );
        })}
      </ul>
      <WarningList command={command} />
    </ActionForm>
  );
}
