"use client";

import { Dices } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { ActionForm, type WhyNot } from "@/components/ui/action";
import type { ButtonProps } from "@/components/ui/button";
import { Warning } from "@/components/ui/card";
import { cn } from "@/lib/cn";
import type { Face } from "@/lib/dice/dice";
import { DiceBoxes } from "./dice-boxes";
import { type DiceBox, readTyped, type Typed, withKeys } from "./typed-faces";
import type { TypedDiceState } from "./use-typed-dice";

interface Props {
  boxes: DiceBox[];
  /** Where the typed dice are kept, if they must outlast the form. */
  dice?: TypedDiceState;
  /** Whatever it sends that is chosen outside the form. */
  subject?: unknown;
  submit: string;
  whyNot?: WhyNot;
  button?: ButtonProps;
  className?: string;
  /** All on one line, for a row of a list. */
  compact?: boolean;
  /** Chips that share the boxes' line. */
  choices?: ReactNode;
  /** Shown above the button, and given the faces typed so far, if they can be read. */
  note?(faces: Face[] | undefined): ReactNode;
  /** Anything but a falsy answer empties the boxes. */
  roll(faces: Face[] | undefined): Promise<unknown>;
  children?: ReactNode;
}

/** Every roll: leave the boxes empty and the server rolls, or type the table's dice. There is no mode to switch. */
export function RollForm({
  boxes,
  dice,
  subject,
  submit,
  whyNot,
  button,
  className,
  compact,
  choices,
  note,
  roll,
  children,
}: Props): ReactNode {
  const { typedDice } = useCampaign().settings;
  const own = useState<Typed>({});
  const [typed, setTyped] = dice ?? own;
  const [problem, setProblem] = useState<string | null>(null);
  const shown = withKeys(typedDice && !whyNot ? boxes : []);
  const faces = readTyped(shown, typed);

  // Dice typed for a roll that was given up must not come back with the next one.
  const isGivenUp = shown.length === 0 && Object.keys(typed).length > 0;
  useEffect(() => {
    if (!isGivenUp) return;
    setTyped({});
    setProblem(null);
  });

  async function run(): Promise<void> {
    setProblem(typeof faces === "string" ? faces : null);
    if (typeof faces === "string" || !(await roll(faces))) return;
    // The next roll's dice may have been typed meanwhile.
    setTyped((now) => (JSON.stringify(now) === JSON.stringify(typed) ? {} : now));
  }

  const label = (
    <>
      {boxes.length > 0 && <Dices aria-hidden />}
      {submit}
      {!compact && shown.some(({ key }) => typed[key]) && <span className="font-normal"> with my dice</span>}
    </>
  );
  return (
    <ActionForm
      run={run}
      subject={subject}
      submit={label}
      whyNot={whyNot}
      button={button}
      className={cn(compact ? "roll-form-compact" : "roll-form", className)}
    >
      {children}
      <div className="flex flex-wrap items-center gap-1 empty:hidden">
        {choices}
        {shown.length > 0 && <DiceBoxes boxes={shown} typed={typed} onChange={setTyped} compact={compact} />}
      </div>
      {note?.(typeof faces === "string" ? undefined : faces)}
      {problem && <Warning>{problem}</Warning>}
    </ActionForm>
  );
}
