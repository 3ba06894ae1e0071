"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Disclosure, Hint } from "@/components/ui/card";
import { newCharacter } from "@/lib/campaign/characters/sheet";
import { slotsOf } from "@/lib/campaign/characters/slots";
import { findSpell } from "@/lib/campaign/characters/spells";
import { plays } from "@/lib/campaign/characters/status";
import { ABILITIES, HIT_DICE } from "@/lib/rules/fifth-edition";
import { holyReason, srdRadiance } from "@/lib/rules/incarnum/holy";
import { type HouseRules, rulesOf } from "@/lib/rules/pack/pack";
import { counted, signed } from "@/lib/words/terms";
import { CASTER_NAMES } from "./class-fields";
import type { Draft } from "./draft";
import { MAGIC_NAMES } from "./sheet-fields";

function classesText({ classes }: Draft): string {
  return classes
    .map(({ name, level, caster }) => `${name} ${level}${caster ? ` (${CASTER_NAMES[caster].toLowerCase()})` : ""}`)
    .join(" / ");
}

/** "3 of 5d8 + 2d10" */
function hitDiceText({ hitDice, hitDiceSpent = {} }: Draft): string {
  return HIT_DICE.flatMap((die) => {
    const [count = 0, spent = 0] = [hitDice[die], hitDiceSpent[die]];
    return count > 0 ? `${spent > 0 ? `${Math.max(0, count - spent)} of ` : ""}${count}${die}` : [];
  }).join(" + ");
}

/** "1 of 4 at level 1, 2 at level 2" */
function slotsText(draft: Draft, { edition }: HouseRules): string {
  return slotsOf(draft, edition)
    .map(
      ({ key, level, left, max }) =>
        `${left < max ? `${left} of ` : ""}${max} ${key === "pact" ? "pact" : `at level ${level}`}`,
    )
    .join(", ");
}

function Abilities({ draft: { abilities, saves } }: { draft: Draft }): ReactNode {
  const rows = { Score: ABILITIES.map((key) => abilities[key]), Save: ABILITIES.map((key) => signed(saves[key])) };
  return (
    <table className="w-full max-w-sm table-fixed text-center text-sm tabular-nums">
      <thead>
        <tr className="text-xs text-mist">
          <td />
          {ABILITIES.map((key) => (
            <th key={key}>{key.toUpperCase()}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Object.entries(rows).map(([label, cells]) => (
          <tr key={label}>
            <th scope="row" className="text-left font-normal text-mist">
              {label}
            </th>
            {cells.map((cell, index) => (
              <td key={index}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Spells({ spells, lead }: { spells: Draft["favourites"]; lead: string }): ReactNode {
  const { settings, view } = useCampaign();
  if (spells.length === 0) return null;
  const holy = spells.filter((spell) => {
    return spell.level > 0 && holyReason({ ...spell, ...findSpell(view.spells, spell.name) }, rulesOf(view));
  });
  const named = holy.map(({ name, radiant }) => {
    return (radiant ?? srdRadiance(name, settings.edition)) === "conditional" ? `${name} if radiant` : name;
  });
  return (
    <Disclosure summary={`${counted(spells.length, lead)}${holy.length > 0 ? ` (Holy: ${named.join(", ")})` : ""}`}>
      <Hint>{spells.map(({ name, level }) => `${name} (${level || "cantrip"})`).join(", ")}</Hint>
    </Disclosure>
  );
}

/** Every number that a new character would arrive with. */
export function Summary({ draft }: { draft: Draft }): ReactNode {
  const { settings, view } = useCampaign();
  const { maxHp, hp, tempHp, exhaustion } = draft;
  const arrived = newCharacter("draft", 0, draft, rulesOf(view));
  const playsIncarnum = plays(draft, "incarnum", settings);
  const body = [
    classesText(draft),
    hitDiceText(draft),
    maxHp ? `${hp ?? maxHp} of ${maxHp} HP` : "HP on paper",
    tempHp && `${tempHp} temporary HP`,
    exhaustion && `Exhaustion ${exhaustion}`,
    settings.slots &&
      (draft.slotsUsed || Object.keys(draft.extraSlots).length > 0) &&
      `Slots: ${slotsText(draft, rulesOf(view))}`,
    `Incarnum ${arrived.incarnum} of ${arrived.maxIncarnum}`,
  ];
  const track = [`Integrity ${arrived.integrity}`, `Void ${arrived.void}`, `${MAGIC_NAMES[draft.magic]} magic`];
  const facts = [...(playsIncarnum ? body : []), ...(plays(draft, "corruption", settings) ? track : [])];
  return (
    <>
      <p className="text-sm">{facts.filter(Boolean).join(" · ")}</p>
      {playsIncarnum && <Abilities draft={draft} />}
      <Spells spells={draft.favourites} lead="spell" />
    </>
  );
}

function linesOf(draft: Draft, rules: HouseRules): Record<string, string | number> {
  return {
    Name: draft.name,
    Class: classesText(draft) || "none",
    "Maximum HP": draft.maxHp ?? "on paper",
    "Maximum Incarnum": newCharacter("draft", 0, draft, rules).maxIncarnum,
    "Hit Dice": hitDiceText(draft) || "none",
    ...Object.fromEntries(ABILITIES.map((key) => [key.toUpperCase(), draft.abilities[key]])),
    ...Object.fromEntries(ABILITIES.map((key) => [`${key.toUpperCase()} save`, signed(draft.saves[key])])),
    "Extra slots":
      Object.entries(draft.extraSlots)
        .map(([key, count]) => `${count} ${key === "pact" ? key : `at level ${key}`}`)
        .join(", ") || "none",
    Magic: MAGIC_NAMES[draft.magic],
  };
}

/** Every number that an edit would change, as "CON 14 → 16". */
export function Changes({ before, after }: { before: Draft; after: Draft }): ReactNode {
  const rules = rulesOf(useCampaign().view);
  const old = linesOf(before, rules);
  const changed = Object.entries(linesOf(after, rules)).filter(([label, value]) => old[label] !== value);
  return (
    <>
      {changed.length > 0 && (
        <ul aria-label="What changes" className="grid gap-x-4 text-sm sm:grid-cols-2">
          {changed.map(([label, value]) => (
            <li key={label} className="min-w-0">
              <span className="text-mist">{label}</span> {old[label]} → <b>{value}</b>
            </li>
          ))}
        </ul>
      )}
      <Spells spells={after.favourites.slice(before.favourites.length)} lead="new spell" />
    </>
  );
}
