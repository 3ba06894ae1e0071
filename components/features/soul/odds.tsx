import type { ReactNode } from "react";
import { useStakes } from "@/components/live/warning-list";
import type { Command } from "@/lib/campaign/schema/commands";
import { isDangerous, meanLoss, type Risk } from "@/lib/risk/count";
import { percent } from "@/lib/words/percent";

/** Null where the command costs this character nothing that they can know of. */
export function useRisk(command: Command | null, characterId: string): Risk | null {
  const risk = useStakes(command).risks.find(({ before }) => before.id === characterId);
  return risk && (risk.partial || meanLoss(risk) !== 0 || (risk.endangers && isDangerous(risk))) ? risk : null;
}

export function Odds({ risk }: { risk: Risk }): ReactNode {
  const mean = meanLoss(risk);
  const chances = Object.entries({ Possession: risk.possession, death: risk.death, Void: risk.void });
  const dangers = chances.flatMap(([name, chance]) => (chance.equals(0) ? [] : `${percent(chance)} ${name}`));
  return (
    <span>
      Expected {mean < 0 ? "gain" : "loss"} {Math.abs(mean).toFixed(1)} ·{" "}
      {dangers.length > 0 ? <b className="text-blood">{dangers.join(", ")}</b> : "no risk of Possession"}
      {risk.partial && " before your table’s triggers"}
    </span>
  );
}
