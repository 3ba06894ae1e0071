"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Term } from "@/components/live/term";
import { Button } from "@/components/ui/button";
import { deferred } from "@/components/ui/deferred";
import { Toggle } from "@/components/ui/toggle";
import { plays, whyCannotAct } from "@/lib/campaign/characters/status";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { cn } from "@/lib/cn";
import type { Face } from "@/lib/dice/dice";
import { describeTerm, fixedValue } from "@/lib/dice/term";
import { announceGamble } from "@/lib/live/announce-gamble";
import type { Risk } from "@/lib/risk/count";
import type { StrainPlan } from "@/lib/rules/incarnum/strain";
import { HOLY_BECAUSE } from "@/lib/words/terms";
import { changesInWords, dcInWords } from "@/lib/words/working";
import { CastChips, Targets } from "./cast-choices";
import type { Details } from "./casting";
import { Odds, useRisk } from "./odds";
import { RollForm } from "./roll-form";
import { describePlan, OneOffChoices } from "./save-options";
import { strainBoxes } from "./typed-faces";
import type { CastDraft } from "./use-cast-draft";
import { type ReadyCast, useCastPlan } from "./use-cast-plan";

const ChosenPrice = deferred(() => import("./chosen-price").then((module) => module.ChosenPrice), null);
const SpellsLeft = deferred(() => import("./spells-left").then((module) => module.SpellsLeft), null);

/** Of a Strain with no save. */
function costOf({ loss, afterTags }: StrainPlan): string {
  const fixed = fixedValue(loss);
  if (fixed === null) return describeTerm(loss);
  const { value, working } = afterTags(fixed);
  return working.changes ? `${value} (${changesInWords(working.changes)})` : String(value);
}

function Forewarning({
  character,
  ready,
  risk,
}: {
  character: OwnCharacter;
  ready: ReadyCast;
  risk: Risk | null;
}): ReactNode {
  const { level, spell, strain, holy, costly, measured, withoutMeasure, mark, ends, slot } = ready.plan;
  const offersTags = useCampaign().view.rules.tags.some(({ chosen }) => chosen);
  const title = level === 0 ? (spell?.name ?? "A cantrip") : spell ? `${spell.name}, level ${level}` : `Level ${level}`;
  return (
    <p aria-live="polite" className="grid min-w-0 grow text-mist">
      <span>
        <b className="text-moon">{title}</b>
        {strain && " · "}
        {strain && <Term of="Strain" />}
        {strain?.save && ` ${describePlan(strain.save)} vs ${dcInWords(strain.dc.value, strain.dc.working.changes)}`}
        {strain && !strain.save && ` costs ${costOf(strain)}`}
      </span>
      {risk ? <Odds risk={risk} /> : strain && <span>Expected loss 0.0 · no risk of Possession</span>}
      {offersTags && <ChosenPrice character={character} ready={ready} />}
      {holy && (
        <span className="text-holy">
          <Term of="Holy spells">Holy</Term>, since {HOLY_BECAUSE[holy]}. No Strain.
        </span>
      )}
      {strain?.save && ready.doubtsBless && <span>Bless does not help the save for casting it.</span>}
      {ends && <span className="text-holy">This ends {ends}.</span>}
      {slot === "lacking" && <span className="text-holy">No level {level} slot is left.</span>}
      {mark === "spell" && (
        <span className="text-void">
          This spell marks <Term of="Integrity and Void">Corruption</Term>.
        </span>
      )}
      {withoutMeasure && <span className="text-void">Void {character.void}: no Measure is needed.</span>}
      {measured && !costly && <span>Take the Measure at the table.</span>}
    </p>
  );
}

interface Props {
  character: OwnCharacter;
  draft: CastDraft;
}

/** What a cast will cost, said before it is rolled, and the button that rolls it. */
export function CastRoll({ character, draft }: Props): ReactNode {
  const { casting, setCasting } = draft;
  const { settings, pass, send } = useCampaign();
  const ready = useCastPlan(character, casting);
  const strain = ready?.plan.strain;
  const command = ready && ({ type: "cast", characterId: character.id, ...ready.choices, facts: ready.facts } as const);
  const risk = useRisk(command, character.id);
  const change = (some: Details): void =>
    setCasting(casting && { ...casting, details: { ...casting.details, ...some } });

  async function roll(faces: Face[] | undefined): Promise<boolean> {
    if (!command) return false;
    const onGamble = faces ? undefined : () => announceGamble(pass, command);
    return !!(await send({ ...command, faces }, { draft: draft.name, onGamble }));
  }

  const more = casting?.details.more ?? false;
  const spendsSlot = !!ready?.plan.slot || ready?.choices.slot === "none";
  return (
    <RollForm
      boxes={strain ? strainBoxes(strain) : []}
      dice={draft.dice}
      subject={casting}
      submit={
        (strain && strainBoxes(strain).length > 0) || (!casting && plays(character, "incarnum", settings))
          ? "Roll"
          : "Cast"
      }
      whyNot={whyCannotAct(character) ?? (!casting && "Choose a level or a spell.")}
      button={{ size: "lg", className: "min-h-11 tall:min-h-13" }}
      // Room is kept for the odds where the screen has it, so that the keys and the button stay under the thumb.
      className={cn(
        "content-end gap-1.5 pb-1 [&>button]:order-last",
        casting
          ? "sticky bottom-(--bar,0px) -mx-1 bg-(--ground,var(--color-deep)) px-1 pt-1 tall:min-h-41"
          : "tall:max-h-41 tall:grow",
      )}
      choices={ready && <CastChips character={character} ready={ready} change={change} />}
      roll={roll}
    >
      {ready && (
        <div className="flex items-start gap-2 text-sm">
          <Forewarning character={character} ready={ready} risk={risk} />
          {(strain?.save || spendsSlot) && (
            <Button variant="ghost" size="sm" aria-expanded={more} onClick={() => change({ more: !more })}>
              Extras
            </Button>
          )}
        </div>
      )}
      {strain && !ready.choices.tags?.length && (
        // On a short screen, or beside targets, it has room only under Extras.
        <div className={cn("-mt-1.5 min-h-4.5 *:text-xs", !more && ["hidden", !ready.plan.holds && "tall:block"])}>
          <SpellsLeft character={character} level={ready.plan.level} />
        </div>
      )}
      {more && ready?.plan.strain?.save && (
        <OneOffChoices choices={ready.choices.save ?? {}} onChange={(save) => change({ save })} />
      )}
      {more && spendsSlot && (
        <Toggle
          pressed={ready?.choices.slot === "none"}
          onPressedChange={(on) => change({ slot: on ? "none" : undefined })}
        >
          No slot: a ritual, a scroll or a feature
        </Toggle>
      )}
      {ready?.plan.holds && <Targets ready={ready} change={change} />}
    </RollForm>
  );
}
