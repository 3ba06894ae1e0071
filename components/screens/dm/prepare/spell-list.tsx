"use client";

import type { ReactNode } from "react";
import { ImportSpells } from "@/components/features/sheet/import-spells";
import { useCampaign } from "@/components/live/campaign";
import { Disclosure } from "@/components/ui/card";
import { Checkbox, NumberInput, Select } from "@/components/ui/input";
import type { CampaignSpell } from "@/lib/campaign/schema/library";
import type { View } from "@/lib/campaign/schema/view";
import { holyReason, isMoonSchool, type Radiance } from "@/lib/rules/incarnum/holy";
import { rulesOf } from "@/lib/rules/pack/pack";
import { HOLY_BECAUSE } from "@/lib/words/terms";
import { MoonSpells } from "./moon-spells";
import { NameField } from "./name-field";
import { Shelf } from "./shelf";

const BLANK: CampaignSpell = { name: "", level: 1 };

function describeSpell(spell: CampaignSpell, view: View): string {
  const { systems, concentration } = view.settings;
  const reason = holyReason(spell, rulesOf(view));
  return [
    `Level ${spell.level}`,
    systems.includes("incarnum") && (reason ? `Holy, since ${HOLY_BECAUSE[reason]}` : "Not Holy"),
    concentration && spell.concentration && "Concentration",
    spell.marksCorruption && "Marks Corruption",
  ]
    .filter(Boolean)
    .join(" · ");
}

function HolyFields({
  spell,
  change,
}: {
  spell: CampaignSpell;
  change(some: Partial<CampaignSpell>): void;
}): ReactNode {
  return (
    <>
      <Checkbox
        checked={isMoonSchool(spell.school ?? "")}
        onChange={(on) => change({ school: on ? "Moon" : undefined })}
      >
        School of the Moon
      </Checkbox>
      <div className="grid grid-cols-2 gap-2">
        <Select
          label="Radiant damage"
          value={spell.radiant ?? ""}
          onChange={(radiant) => change({ radiant: (radiant || undefined) as Radiance })}
        >
          <option value="">As the SRD says</option>
          <option value="always">Always</option>
          <option value="conditional">Caster’s choice</option>
          <option value="never">Never</option>
        </Select>
        <Select
          label="Your ruling"
          value={String(spell.holy ?? "")}
          onChange={(holy) => change({ holy: holy ? holy === "true" : undefined })}
        >
          <option value="">None</option>
          <option value="true">Holy</option>
          <option value="false">Not Holy</option>
        </Select>
      </div>
    </>
  );
}

function SpellFields({ spell, onChange }: { spell: CampaignSpell; onChange(spell: CampaignSpell): void }): ReactNode {
  const { systems, concentration } = useCampaign().settings;
  const change = (some: Partial<CampaignSpell>): void => onChange({ ...spell, ...some });
  const flag = (key: "concentration" | "marksCorruption", label: string): ReactNode => (
    <Checkbox checked={spell[key] ?? false} onChange={(on) => change({ [key]: on })}>
      {label}
    </Checkbox>
  );
  return (
    <>
      <div className="grid grid-cols-[1fr_5rem] gap-2">
        <NameField label="Spell name" of={spell} onChange={onChange} />
        <NumberInput label="Level" min={0} max={9} value={spell.level} onChange={(level) => change({ level })} />
      </div>
      {systems.includes("incarnum") && <HolyFields spell={spell} change={change} />}
      {concentration && flag("concentration", "It takes concentration")}
      {systems.includes("corruption") && flag("marksCorruption", "Casting it marks Corruption")}
    </>
  );
}

/** The campaign's own spells, and the DM's rulings on any other. */
export function SpellList(): ReactNode {
  const { view } = useCampaign();
  const describe = (spell: CampaignSpell): string => describeSpell(spell, view);
  return (
    <>
      {view.settings.systems.includes("incarnum") && <MoonSpells />}
      <Shelf
        shelf="spells"
        noun="spell"
        items={view.spells}
        empty="Spells kept here appear in every player’s picker."
        describe={describe}
        blank={BLANK}
        draftOf={(spell) => spell}
        commandOf={(spell, replaces) => ({ type: "saveSpells", spells: [spell], replaces })}
        fields={(spell, onChange) => <SpellFields spell={spell} onChange={onChange} />}
      />
      <Disclosure summary="Import a spell list">
        <ImportSpells describe={describe} />
      </Disclosure>
    </>
  );
}
