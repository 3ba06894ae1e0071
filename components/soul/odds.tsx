import type Fraction from "fraction.js";
import type { ReactNode } from "react";
import type { Question } from "@/components/live/feedback";
import type { Risk } from "@/lib/campaign/odds";

/** Never rounds a chance into a certainty, either way. */
export function percent(chance: Fraction | number): string {
  const value = 100 * chance.valueOf();
  if (value > 0 && value < 0.1) return "<0.1%";
  if (value > 99.9 && value < 100 - 1e-9) return ">99.9%";
  return `${Number(value.toFixed(1))}%`;
}

export function mayPossess({ possession }: Risk): boolean {
  return !possession.equals(0);
}

export function Odds({ risk }: { risk: Risk }): ReactNode {
  return (
    <span>
      Expected loss {risk.meanLoss.valueOf().toFixed(1)} ·{" "}
      {mayPossess(risk) ? <b className="text-blood">{percent(risk.possession)} Possession</b> : "no risk"}
    </span>
  );
}

export function possessionQuestion(risks: { name: string; risk: Risk }[], action: string): Question {
  const chances = risks.map(({ name, risk: { possession } }) => {
    const fraction = possession.toFraction();
    return `${name}: ${percent(possession)}${fraction.includes("/") && fraction.length < 14 ? ` (exactly ${fraction})` : ""}`;
  });
  return {
    title: "This could end in Possession",
    body: `The chance of reaching 0 Incarnum. ${chances.join(". ")}.`,
    action,
  };
}
