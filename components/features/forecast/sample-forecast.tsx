"use client";

import { type ReactNode, useDeferredValue, useMemo } from "react";
import { Card } from "@/components/ui/card";
import { NumberInput } from "@/components/ui/input";
import { useDraft } from "@/components/ui/use-draft";
import type { Settings } from "@/lib/campaign/schema/settings";
import { DEFAULT_SETTINGS } from "@/lib/campaign/state";
import type { Dial } from "@/lib/forecast/dials";
import { sampleParty } from "@/lib/forecast/sample-party";
import { checkPack } from "@/lib/rules/house/check-pack";
import { AUTHORS } from "@/lib/rules/pack/numbers";
import { NO_PACK, type Pack } from "@/lib/rules/pack/pack";
import { CheckedInput } from "./checked-input";
import { PartyForecast } from "./party-forecast";

const SETTINGS: Settings = { ...DEFAULT_SETTINGS, systems: ["incarnum", "corruption"] };

const LABELS: Record<Dial, string> = {
  longRestGain: "A long rest restores",
  strainLoss: "A failed Strain costs",
  strainDc: "Strain’s DC",
  maxIncarnum: "Maximum Incarnum",
};

/** The forecast for someone who has no campaign yet. */
export function SampleForecast(): ReactNode {
  const [level, setLevel] = useDraft("level", 5);
  const [numbers, setNumbers] = useDraft<Pack["numbers"]>("dials", {});
  const party = useMemo(() => sampleParty(level), [level]);
  const tried = useDeferredValue(numbers);
  function turn(dial: Dial, formula: string): void {
    const { [dial]: _, ...others } = numbers;
    setNumbers(formula.trim() === "" ? others : { ...others, [dial]: formula });
  }
  return (
    <>
      <Card title="Turn a dial" aside="Left empty, each is the author’s">
        <div className="grid grid-cols-2 gap-2 md:grid-cols-5">
          {(Object.keys(LABELS) as Dial[]).map((dial) => (
            <CheckedInput
              key={dial}
              label={LABELS[dial]}
              placeholder={String(AUTHORS[dial])}
              check={(formula) => checkPack({ ...NO_PACK, numbers: { [dial]: formula } }, SETTINGS)}
              value={String(numbers[dial] ?? "")}
              onChange={(formula) => turn(dial, formula)}
            />
          ))}
          <NumberInput label="The party’s level" min={1} max={20} value={level} onChange={setLevel} />
        </div>
        <p className="text-sm text-mist">
          Give a number, dice or a formula. In <i className="whitespace-nowrap">best + 2d6</i>, best is the highest of
          INT, WIS and CHA. In <i>(level)d6</i>, level is the spell’s.
        </p>
      </Card>
      <PartyForecast
        isDraft
        party={party}
        settings={SETTINGS}
        rules={{ ...NO_PACK, numbers: tried }}
        onTry={(solved) => setNumbers({ ...numbers, ...solved })}
      />
    </>
  );
}
