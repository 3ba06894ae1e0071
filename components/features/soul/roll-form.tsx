"use client";

import { Dices } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { ActionForm, type WhyNot } from "@/components/ui/action";
import type { ButtonProps } from "@/components/ui/button";
import { Warning } from "@/components/ui/card";
import { cn } from "@/lib/cn";
import type { Face } from "@/lib/dice/dice";
import { DiceBoxes } from "./dice-boxes";
import { type DiceBox, readFaces } from "./typed-faces";

interface Props {
  boxes: DiceBox[];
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
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [problem, setProblem] = useState<string | null>(null);
  const shown = (typedDice && !whyNot ? boxes : []).map((box, index) => {
    const twins = boxes.slice(0, index).filter(({ label }) => label === box.label).length;
    return { ...box, key: `${box.label} ${twins}` };
  });
  // Dice typed for a roll that was given up must not come back with the next one.
  if (shown.length === 0 && Object.keys(typed).length > 0) {
    setTyped({});
    setProblem(null);
  }

  const faces = readFaces(
    shown,
    shown.map(({ key }) => typed[key] ?? ""),
  );

  async function run(): Promise<void> {
    setProblem(typeof faces === "string" ? faces : null);
    if (typeof faces !== "string" && (await roll(faces))) setTyped({});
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
      submit={label}
      whyNot={whyNot}
      button={button}
      className={cn(compact ? "flex flex-wrap justify-end gap-1.5" : "grid-cols-1 gap-2", className)}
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
