"use client";

import { type ReactNode, useDeferredValue, useMemo } from "react";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { NumberInput, Select } from "@/components/ui/input";
import { useDraft } from "@/components/ui/use-draft";
import { packIn } from "@/lib/campaign/house/pack-file";
import type { PackFile } from "@/lib/campaign/schema/pack";
import type { Settings } from "@/lib/campaign/schema/settings";
import { DEFAULT_SETTINGS } from "@/lib/campaign/state";
import type { Dial } from "@/lib/forecast/dials";
import { sampleParty } from "@/lib/forecast/sample-party";
import { SHARED_RULES_PATH } from "@/lib/packs/address";
import { OUR_PACKS } from "@/lib/packs/ours";
import { packAsFragment } from "@/lib/packs/sharing";
import { checkPack } from "@/lib/rules/house/check-pack";
import { AUTHORS, RANGES } from "@/lib/rules/pack/numbers";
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

const CORRUPTION_DIALS = [
  { key: "maxIntegrity", label: "The Integrity die’s size", ...RANGES.maxIntegrity },
  { key: "anchorHit", label: "Anchoring mends", min: 0, max: RANGES.maxIntegrity.max },
] as const;

const fileNamed = (name: string): PackFile => OUR_PACKS.find(({ pack }) => pack.name === name)?.pack ?? {};

/** The forecast for someone who has no campaign yet. */
export function SampleForecast(): ReactNode {
  const [level, setLevel] = useDraft("level", 5);
  const [packName, setPackName] = useDraft("pack", "");
  const [numbers, setNumbers] = useDraft<Pack["numbers"]>("dials", {});
  const party = useMemo(() => sampleParty(level), [level]);
  const base = fileNamed(packName);
  const usual = { ...AUTHORS, ...base.numbers };
  const file = useMemo(() => {
    const pack = fileNamed(packName);
    return { ...pack, numbers: { ...pack.numbers, ...numbers } };
  }, [packName, numbers]);
  const tried = useDeferredValue(file);
  function turn(dial: keyof Pack["numbers"], value: string | number): void {
    const { [dial]: _, ...others } = numbers;
    setNumbers(String(value).trim() === "" ? others : { ...others, [dial]: value });
  }
  return (
    <>
      <Card title="Turn a dial" aside={`Left empty, each is the ${base.name ? "pack’s" : "author’s"}`}>
        <div className="grid grid-cols-2 gap-2 md:grid-cols-4">
          <Select label="Start from" className="max-sm:col-span-2" value={base.name ?? ""} onChange={setPackName}>
            <option value="">The author’s rules</option>
            {OUR_PACKS.map(({ pack: { name } }) => (
              <option key={name}>{name}</option>
            ))}
          </Select>
          <NumberInput
            label="The party’s level"
            className="max-sm:col-span-2"
            min={1}
            max={20}
            value={level}
            onChange={setLevel}
          />
          {(Object.keys(LABELS) as Dial[]).map((dial) => (
            <CheckedInput
              key={dial}
              label={LABELS[dial]}
              placeholder={String(usual[dial])}
              check={(formula) => checkPack({ ...NO_PACK, numbers: { [dial]: formula } }, SETTINGS)}
              value={String(numbers[dial] ?? "")}
              onChange={(formula) => turn(dial, formula)}
            />
          ))}
          {CORRUPTION_DIALS.map(({ key, ...dial }) => (
            <NumberInput
              key={key}
              {...dial}
              placeholder={String(usual[key])}
              value={numbers[key] ?? null}
              onChange={(value) => turn(key, value)}
              onEmpty={() => turn(key, "")}
            />
          ))}
        </div>
        <div className="flex flex-wrap items-center justify-between gap-2">
          <p className="flex-1 basis-80 text-sm text-mist">
            Give a number, dice or a formula. In <i className="whitespace-nowrap">best + 2d6</i>, best is the highest of
            INT, WIS and CHA. In <i>(level)d6</i>, level is the spell’s.
          </p>
          <Button asChild variant="primary">
            <a href={SHARED_RULES_PATH + packAsFragment(file)}>Start a campaign with these rules</a>
          </Button>
        </div>
      </Card>
      <PartyForecast
        called="These rules"
        party={party}
        settings={SETTINGS}
        rules={packIn(tried)}
        onTry={(solved) => setNumbers({ ...numbers, ...solved })}
      />
    </>
  );
}
