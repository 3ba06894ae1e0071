import type { ReactNode } from "react";
import { useCampaign } from "@/components/live/campaign";
import type { Question } from "@/components/live/feedback";
import { Disclosure, Hint } from "@/components/ui/card";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import type { Risk } from "@/lib/risk/odds";
import { percent } from "@/lib/words/percent";
import { FATES } from "@/lib/words/terms";

/** A longer fraction tells nobody anything. */
const LONGEST_FRACTION = 13;

function mayPossess({ possession }: Risk): boolean {
  return !possession.equals(0);
}

function dangersIn({ possession, death, void: lost }: Risk): string[] {
  const chances = Object.entries({ Possession: possession, death, Void: lost });
  return chances.flatMap(([name, chance]) => (chance.equals(0) ? [] : `${percent(chance)} ${name}`));
}

/** Whether Incarnum or a life is at stake, as it can be by a trigger where nothing Strains. */
export function hasStakes(risk: Risk): boolean {
  return !risk.meanLoss.equals(0) || mayPossess(risk) || !risk.death.equals(0);
}

export function Odds({ risk }: { risk: Risk }): ReactNode {
  const mean = risk.meanLoss.valueOf();
  const dangers = dangersIn(risk);
  return (
    <span>
      Expected {mean < 0 ? "gain" : "loss"} {Math.abs(mean).toFixed(1)} ·{" "}
      {dangers.length > 0 ? <b className="text-blood">{dangers.join(", ")}</b> : "no risk"}
      {risk.partial && " before your table’s triggers"}
    </span>
  );
}

function possessionQuestion(risks: { name: string; risk: Risk }[], action: string): Question {
  const chances = risks.map(({ name, risk: { possession } }) =>
    possession.equals(1)
      ? `${name} will be Possessed.`
      : `${name} has a ${percent(possession)} chance of falling to 0.`,
  );
  const exact = risks.flatMap(({ name, risk: { possession } }) => {
    const fraction = possession.toFraction();
    return fraction.includes("/") && fraction.length <= LONGEST_FRACTION ? `${name}: exactly ${fraction}.` : [];
  });
  const details = exact.length > 0 && (
    <Disclosure summary="Exact odds">
      <Hint>{exact.join(" ")}</Hint>
    </Disclosure>
  );
  return { title: "This could end in Possession", body: chances.join(" "), details, action };
}

interface Options {
  /** Typed dice are on the table already, so a Possession that they make certain is no longer a choice. */
  diceAreDown?: boolean;
  /** Called as the question about Possession opens. What it gives is called if the answer is no. */
  onAsk?(): () => void;
}

/** Asks first, wherever an act could be the end of a character. */
export function useConsent(): (
  character: OwnCharacter,
  risk: Risk,
  action: string,
  options?: Options,
) => Promise<boolean> {
  const { confirm } = useCampaign();
  return async ({ name, magic, maxIntegrity, possessed }, risk, action, { diceAreDown, onAsk } = {}) => {
    const questions: Question[] = [];
    if (mayPossess(risk) && !possessed && !(diceAreDown && risk.possession.equals(1))) {
      questions.push(possessionQuestion([{ name, risk }], action));
    }
    const withdraw = questions.length > 0 ? onAsk?.() : undefined;
    if (!risk.death.equals(0)) {
      questions.push({
        title: `${name} could die`,
        body: `The chance of lethal Exhaustion is ${percent(risk.death)}.`,
        action,
      });
    }
    if (!risk.void.equals(0)) {
      const certain = risk.void.equals(1);
      questions.push({
        title: `${name} ${certain ? "will" : "could"} join the Void`,
        body: `${certain ? "" : `There is a ${percent(risk.void)} chance that `}Void reaches ${maxIntegrity}, and they are ${FATES[magic]}. There is no way back.`,
        action: certain ? "Join the Void" : action,
      });
    }
    for (const question of questions) {
      if (await confirm(question)) continue;
      withdraw?.();
      return false;
    }
    return true;
  };
}
