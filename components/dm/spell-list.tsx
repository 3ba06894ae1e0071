"use client";

import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { FileOrPaste, ImportWarnings } from "@/components/sheet/file-or-paste";
import { Action, ActionForm } from "@/components/ui/action";
import { Button } from "@/components/ui/button";
import { Disclosure } from "@/components/ui/card";
import { Checkbox, Input, NumberInput, Select } from "@/components/ui/input";
import { LIMITS } from "@/lib/campaign/limits";
import type { CampaignSpell } from "@/lib/campaign/schema/library";
import type { Settings } from "@/lib/campaign/schema/settings";
import { AUTHORS_RULES } from "@/lib/campaign/state";
import { counted, HOLY_BECAUSE } from "@/lib/chronicle/terms";
import type { SpellsPreview } from "@/lib/protocol/wire";
import { holyReason, isMoonSchool, type Radiance } from "@/lib/rules/incarnum/holy";
import { Shelf } from "./shelf";

const BLANK: CampaignSpell = { name: "", level: 1 };

function describeSpell(spell: CampaignSpell, { edition, systems }: Settings): string {
  const reason = holyReason(spell, { ...AUTHORS_RULES, edition });
  const holy = systems.includes("incarnum") && (reason ? `Holy, since ${HOLY_BECAUSE[reason]}` : "Not Holy");
  return [`Level ${spell.level}`, holy, spell.marksCorruption && "Marks Corruption"].filter(Boolean).join(" · ");
}

function ImportSpells(): ReactNode {
  const { settings, send } = useCampaign();
  const [previews, setPreviews] = useState<SpellsPreview[]>([]);
  const spells = previews.flatMap((preview) => preview.spells);
  if (spells.length === 0)
    return (
      <FileOrPaste
        path="/spells/preview"
        label="Drop or choose a spell list as CSV"
        example="Name, Level, School, Radiant"
        onRead={setPreviews}
      />
    );
  return (
    <>
      <ImportWarnings warnings={previews.flatMap(({ warnings }) => warnings)} />
      <ul aria-label="Preview" className="text-sm text-mist">
        {spells.map((spell) => (
          <li key={spell.name}>
            <b className="text-moon">{spell.name}</b> {describeSpell(spell, settings)}
          </li>
        ))}
      </ul>
      <div className="grid grid-cols-2 gap-2">
        <Action variant="primary" run={async () => (await send({ type: "saveSpells", spells })) && setPreviews([])}>
          Add {counted(spells.length, "spell")}
        </Action>
        <Button onClick={() => setPreviews([])}>Discard</Button>
      </div>
    </>
  );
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

/** The campaign's own spells, and the DM's rulings on any other. */
export function SpellList(): ReactNode {
  const { view, settings, send } = useCampaign();
  const [spell, setSpell] = useState(BLANK);
  const change = (some: Partial<CampaignSpell>): void => setSpell({ ...spell, ...some });
  const keep = async (): Promise<unknown> => (await send({ type: "saveSpells", spells: [spell] })) && setSpell(BLANK);
  return (
    <>
      <Shelf
        shelf="spells"
        items={view.spells}
        empty="Spells kept here appear in every player’s picker."
        describe={(each) => describeSpell(each, settings)}
        onEdit={setSpell}
      />
      <ActionForm run={keep} submit="Keep the spell">
        <div className="grid grid-cols-[1fr_5rem] gap-2">
          <Input
            required
            label="Spell name"
            maxLength={LIMITS.name}
            value={spell.name}
            onChange={(name) => change({ name })}
          />
          <NumberInput label="Level" min={0} max={9} value={spell.level} onChange={(level) => change({ level })} />
        </div>
        {settings.systems.includes("incarnum") && <HolyFields spell={spell} change={change} />}
        {settings.systems.includes("corruption") && (
          <Checkbox
            checked={spell.marksCorruption ?? false}
            onChange={(marksCorruption) => change({ marksCorruption })}
          >
            Casting it marks Corruption
          </Checkbox>
        )}
      </ActionForm>
      <Disclosure summary="Import a spell list">
        <ImportSpells />
      </Disclosure>
    </>
  );
}
