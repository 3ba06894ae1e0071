"use client";

import { X } from "lucide-react";
import type { ReactNode } from "react";
import { ChallengeRatingOptions } from "@/components/features/challenge-rating-options";
import { matching } from "@/components/features/soul/matching";
import { useCampaign } from "@/components/live/campaign";
import { Loaded } from "@/components/live/loaded";
import { useSrd } from "@/components/live/use-srd";
import { usePanel } from "@/components/screens/dm/panel";
import { Button } from "@/components/ui/button";
import { Disclosure, Row } from "@/components/ui/card";
import { Input, Select } from "@/components/ui/input";
import { newCharacter } from "@/lib/campaign/characters/sheet";
import { sameFoe, vileAmong } from "@/lib/campaign/foes";
import { LIMITS } from "@/lib/campaign/limits";
import type { MetFoe } from "@/lib/campaign/schema/records";
import { describeTerm, fixedValue } from "@/lib/dice/term";
import { FOE_TYPES, type FoeType } from "@/lib/rules/fifth-edition";
import { vileFoeDc, vileFoeLoss } from "@/lib/rules/incarnum/vile-foe";
import { findNamed, rulesOf } from "@/lib/rules/pack/pack";
import { FOE_NAMES, foeLabel } from "@/lib/words/terms";
import { type FoeDraft, foesIn, withFoe } from "./foe-draft";

const MOST_SHOWN = 5;

interface Props {
  draft: FoeDraft;
  onChange(draft: FoeDraft): void;
}

function OwnFoe({ draft, onChange }: Props): ReactNode {
  const { vileTypes } = rulesOf(useCampaign().view);
  const own = draft.own ?? { type: vileTypes.at(-1) ?? "undead", cr: 1 };
  const change = (some: Partial<MetFoe>): void => onChange({ ...draft, own: { ...own, ...some } });
  return (
    <div className="grid grid-cols-[1fr_5rem_auto] items-end gap-2">
      <Select label="Type" value={own.type} onChange={(type) => change({ type: type as FoeType })}>
        {vileTypes.map((each) => (
          <option key={each} value={each}>
            {FOE_NAMES[each]}
          </option>
        ))}
      </Select>
      <Select label="CR" value={String(own.cr)} onChange={(cr) => change({ cr: Number(cr) })}>
        <ChallengeRatingOptions />
      </Select>
      <Button onClick={() => onChange({ added: foesIn({ ...draft, own }), name: "", own: null })}>Add foe</Button>
    </div>
  );
}

/** A table's formulas may name the saver, so there can be several answers. */
function Stakes({ foe: { type, cr } }: { foe: MetFoe }): ReactNode {
  const rules = rulesOf(useCampaign().view);
  const { targets } = usePanel();
  if (!rules.vileTypes.includes(type)) return "Not vile at this table, so it forces no save";
  const savers = targets.length > 0 ? targets : [newCharacter("", 0, { name: "" }, rules)];
  const dcs = new Set(savers.map((saver) => vileFoeDc(saver, cr, rules)).sort((a, b) => a - b));
  const losses = new Set(
    savers.map((saver) => vileFoeLoss(saver, cr, rules)).map((loss) => fixedValue(loss) ?? describeTerm(loss)),
  );
  return `DC ${[...dcs].join(" / ")}, or lose ${[...losses].join(" / ")}`;
}

export function FoePicker({ draft, onChange }: Props): ReactNode {
  const { view } = useCampaign();
  const { vileTypes } = rulesOf(view);
  const srd = useSrd();
  const name = draft.name.trim();
  const { foes = [], otherFoes = [] } = srd.data ?? {};
  const vile = [...foes, ...otherFoes].filter(({ type }) => vileTypes.includes(type));
  const own = vileAmong(view.dm?.creatures ?? [], FOE_TYPES);
  // A creature of the table's own stands in for its namesake in the SRD.
  const known = [...own, ...vile.filter((foe) => !findNamed(own, foe.name))];
  const found = name ? matching(known, name).slice(0, MOST_SHOWN) : [];
  const add = (foe: MetFoe): void => onChange({ added: withFoe(draft.added, foe), name: "", own: null });
  const remove = (foe: MetFoe): void =>
    onChange(
      draft.added.includes(foe)
        ? { ...draft, added: draft.added.filter((other) => !sameFoe(foe, other)) }
        : { ...draft, name: "", own: null },
    );

  return (
    <div className="grid grid-cols-1 gap-1.5">
      <Input
        data-first
        type="search"
        label="Foe"
        placeholder="Wraith, imp, aboleth…"
        maxLength={LIMITS.name}
        value={draft.name}
        onChange={(typed) => onChange({ ...draft, name: typed })}
        onKeyDown={(event) => {
          // Enter takes the first match. With the box empty, it sends the form.
          if (event.key !== "Enter" || !name) return;
          event.preventDefault();
          if (found[0] && !draft.own) add(found[0]);
        }}
      />
      {name && <Loaded query={srd} />}
      {found.map((foe) => (
        <Button key={foe.name} size="sm" className="justify-start" onClick={() => add(foe)}>
          {foeLabel(foe)}
        </Button>
      ))}
      {name && found.length === 0 ? (
        <OwnFoe draft={draft} onChange={onChange} />
      ) : (
        <Disclosure summary="One of your own, by type and CR">
          <OwnFoe draft={draft} onChange={onChange} />
        </Disclosure>
      )}
      <ul aria-label="Foes" className="empty:hidden">
        {foesIn(draft).map((foe, index) => (
          <Row
            key={index}
            actions={
              <Button variant="ghost" size="sm" aria-label={`Remove ${foeLabel(foe)}`} onClick={() => remove(foe)}>
                <X aria-hidden />
              </Button>
            }
          >
            <b>{foeLabel(foe)}</b>{" "}
            <span className="inline-block text-sm text-mist">
              <Stakes foe={foe} />
            </span>
          </Row>
        ))}
      </ul>
    </div>
  );
}
