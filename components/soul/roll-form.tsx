"use client";

import { Dices } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { ActionForm, type WhyNot } from "@/components/ui/action";
import type { ButtonProps } from "@/components/ui/button";
import { Warning } from "@/components/ui/card";
import { CONTROL } from "@/components/ui/input";
import { cn } from "@/lib/cn";
import type { Face } from "@/lib/dice/dice";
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

  async function run(): Promise<void> {
    const faces = readFaces(
      shown,
      shown.map(({ key }) => typed[key] ?? ""),
    );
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
        {shown.length > 0 && (
          <fieldset
            aria-label="Physical dice"
            className="ml-auto flex min-w-0 flex-wrap items-center justify-end gap-1"
          >
            {!compact && <span className="mr-1 text-xs text-mist">Own dice?</span>}
            {shown.map(({ key, label, count }) => (
              <input
                key={key}
                aria-label={label}
                placeholder={label.replace("2nd ", "")}
                inputMode="numeric"
                autoComplete="off"
                className={cn(
                  CONTROL,
                  "px-1 text-center",
                  compact ? "min-h-9 w-12" : ["min-h-10", count > 1 ? "w-17" : "w-15"],
                )}
                value={typed[key] ?? ""}
                onChange={(event) => setTyped({ ...typed, [key]: event.target.value })}
              />
            ))}
          </fieldset>
        )}
      </div>
      {problem && <Warning>{problem}</Warning>}
    </ActionForm>
  );
}
