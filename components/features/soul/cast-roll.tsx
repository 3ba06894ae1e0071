"use client";

import { type ReactNode, useMemo } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Button } from "@/components/ui/button";
import { deferred } from "@/components/ui/deferred";
import { Toggle } from "@/components/ui/toggle";
import type { CastPlan } from "@/lib/campaign/characters/plan-cast";
import { plays, whyCannotAct } from "@/lib/campaign/characters/status";
import type { OwnCharacter, View } from "@/lib/campaign/schema/view";
import { cn } from "@/lib/cn";
import { type Face, typedDice } from "@/lib/dice/dice";
import { rollTerm } from "@/lib/dice/term";
import { announceGamble } from "@/lib/live/announce-gamble";
import { castRisk, type Risk } from "@/lib/risk/odds";
import { savingThrow } from "@/lib/rules/incarnum/saving-throw";
import { HOLY_BECAUSE } from "@/lib/words/terms";
import { CastChips, Targets } from "./cast-choices";
import type { Details } from "./casting";
import { hasStakes, Odds, useConsent } from "./odds";
import { RollForm } from "./roll-form";
import { describePlan, OneOffChoices } from "./save-options";
import { strainBoxes } from "./typed-faces";
import type { CastDraft } from "./use-cast-draft";
import { type ReadyCast, useCastPlan } from "./use-cast-plan";

const SpellsLeft = deferred(() => import("./spells-left").then((module) => module.SpellsLeft), null);

/** With the table's own dice already down, only triggers are left to chance. */
function riskAfterDice(view: View, caster: OwnCharacter, plan: CastPlan, faces: Face[]): Risk {
  if (!plan.strain) return castRisk(view, caster, plan);
  const dice = typedDice(faces);
  const { succeeded } = savingThrow(caster, plan.strain.save, plan.strain.dc, dice);
  const loss = rollTerm(plan.strain.loss, dice, "strain").total;
  const dc = succeeded ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY;
  return castRisk(view, caster, { ...plan, strain: { ...plan.strain, dc, loss } });
}

function Forewarning({ character, ready, risk }: { character: OwnCharacter; ready: ReadyCast; risk: Risk }): ReactNode {
  const { level, spell, strain, holy, costly, measured, withoutMeasure, mark, ends, slot } = ready.plan;
  const title = level === 0 ? (spell?.name ?? "A cantrip") : spell ? `${spell.name}, level ${level}` : `Level ${level}`;
  return (
    <p aria-live="polite" className="grid min-w-0 grow text-mist">
      <span>
        <b className="text-moon">{title}</b>
        {strain && ` · ${describePlan(strain.save)} vs DC ${strain.dc}`}
      </span>
      {(strain || hasStakes(risk)) && <Odds risk={risk} />}
      {holy && <span className="text-holy">Holy, since {HOLY_BECAUSE[holy]}. No Strain.</span>}
      {strain && ready.doubtsBless && <span>Bless does not help the save for casting it.</span>}
      {ends && <span className="text-holy">This ends {ends}.</span>}
      {slot === "lacking" && <span className="text-holy">No level {level} slot is left.</span>}
      {mark === "spell" && <span className="text-void">This spell marks Corruption.</span>}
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
  const { view, settings, pass, sendDraft } = useCampaign();
  const consent = useConsent();
  const ready = useCastPlan(character, casting);
  const strain = ready?.plan.strain;
  // Triggers can make the odds slow to count, and the plan is a new object at every draw.
  const planned = JSON.stringify(ready?.plan ?? null);
  const { rules } = view;
  const risk = useMemo(() => {
    const plan: CastPlan | null = JSON.parse(planned);
    return plan && castRisk({ settings, rules }, character, plan);
  }, [settings, rules, character, planned]);
  const change = (some: Details): void =>
    setCasting(casting && { ...casting, details: { ...casting.details, ...some } });

  async function roll(faces: Face[] | undefined): Promise<boolean> {
    if (!ready || !risk) return false;
    const command = { type: "cast", characterId: character.id, ...ready.choices } as const;
    const stakes = faces ? riskAfterDice(view, character, ready.plan, faces) : risk;
    const options = faces ? { diceAreDown: true } : { onAsk: () => announceGamble(pass, command) };
    if (!(await consent(character, stakes, "Cast anyway", options))) return false;
    return !!(await sendDraft(draft.name, { ...command, faces }));
  }

  const more = casting?.details.more ?? false;
  const spendsSlot = !!ready?.plan.slot || ready?.choices.slot === "none";
  return (
    <RollForm
      boxes={strain ? strainBoxes(strain) : []}
      dice={draft.dice}
      subject={casting}
      submit={strain || (!casting && plays(character, "incarnum", settings)) ? "Roll" : "Cast"}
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
      {ready && risk && (
        <div className="flex items-start gap-2 text-sm">
          <Forewarning character={character} ready={ready} risk={risk} />
          {(strain || spendsSlot) && (
            <Button variant="ghost" size="sm" aria-expanded={more} onClick={() => change({ more: !more })}>
              Extras
            </Button>
          )}
        </div>
      )}
      {strain && (
        // On a short screen, or beside targets, it has room only under Extras.
        <div className={cn("-mt-1.5 min-h-4.5 *:text-xs", !more && ["hidden", !ready.plan.holds && "tall:block"])}>
          <SpellsLeft character={character} level={ready.plan.level} />
        </div>
      )}
      {more && strain && <OneOffChoices choices={ready.choices.save ?? {}} onChange={(save) => change({ save })} />}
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
