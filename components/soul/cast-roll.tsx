"use client";

import { type ReactNode, useState } from "react";
import { useMarkConsent } from "@/components/corruption/corruption";
import { useCampaign } from "@/components/live/campaign";
import { Button } from "@/components/ui/button";
import { Toggle } from "@/components/ui/toggle";
import { castRisk } from "@/lib/campaign/odds";
import { planCast } from "@/lib/campaign/plan-cast";
import type { CommandOf } from "@/lib/campaign/schema/commands";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { plays, whyCannotAct } from "@/lib/campaign/standing";
import { HOLY_BECAUSE } from "@/lib/chronicle/terms";
import { cn } from "@/lib/cn";
import type { Face } from "@/lib/dice/dice";
import { diceIn } from "@/lib/dice/term";
import type { Casting } from "./cast";
import { mayPossess, Odds, possessionQuestion } from "./odds";
import { RollForm } from "./roll-form";
import { describePlan, OneOffChoices, type SaveChoices, stillValid, WhisperToggle } from "./save-options";
import { boxFor, saveBoxes } from "./typed-faces";

type Details = Pick<CommandOf<"cast">, "fumbled" | "radiant" | "waived"> & { save?: SaveChoices; more?: boolean };

interface Props {
  character: OwnCharacter;
  casting: Casting | null;
  onCast(): void;
}

/** What a cast will cost, said before it is rolled, and the button that rolls it. */
export function CastRoll({ character, casting, onCast }: Props): ReactNode {
  const { view, settings, send, confirm } = useCampaign();
  const consentToMark = useMarkConsent();
  const [details, setDetails] = useState<Details>({});
  const change = (some: Details): void => setDetails({ ...details, ...some });

  const level = casting?.level ?? 0;
  const save = stillValid(details.save ?? {}, character);
  const cast = planCast(view, character, { level, spell: casting?.spell?.name, ...details, save });
  const { spell, costly, holy, strain } = cast;
  const corrupts = casting !== null && plays(character, "corruption", settings);
  const measured = casting !== null && cast.measured;
  const fumbled = cast.mark === "fumble";
  const radiant = costly && spell?.radiant === "conditional" ? (details.radiant ?? spell.answer ?? true) : undefined;
  const plan = strain?.save;
  const risk = strain && castRisk(view, character, cast);

  async function roll(faces: Face[] | undefined): Promise<boolean> {
    // Typed dice are already on the table, so there is no gamble left to confirm.
    const gamble = risk && mayPossess(risk) && !faces;
    if (gamble && !(await confirm(possessionQuestion([{ ...character, risk }], "Cast anyway")))) return false;
    if ((fumbled || (corrupts && spell?.marksCorruption)) && !(await consentToMark(character, 1))) return false;
    const extras = { spell: spell?.name, fumbled: fumbled || undefined, radiant, waived: details.waived, save, faces };
    if (!(await send({ type: "cast", characterId: character.id, level, ...extras }))) return false;
    setDetails({});
    onCast();
    return true;
  }

  const choices = (
    <>
      {plan && <WhisperToggle character={character} choices={save} onChange={(next) => change({ save: next })} />}
      {radiant !== undefined && (
        <Toggle pressed={radiant} onPressedChange={(on) => change({ radiant: on })}>
          Radiant this time
        </Toggle>
      )}
      {measured && (
        <Toggle variant="void" pressed={fumbled} onPressedChange={(on) => change({ fumbled: on })}>
          Fumbled
        </Toggle>
      )}
      {view.role === "dm" && costly && !holy && (
        <Toggle pressed={details.waived ?? false} onPressedChange={(on) => change({ waived: on })}>
          Waive Strain
        </Toggle>
      )}
    </>
  );

  return (
    <RollForm
      boxes={
        plan && strain
          ? [...saveBoxes(plan), ...diceIn(strain.loss).map(({ count, sides }) => boxFor(count, sides))]
          : []
      }
      submit={plan || (!casting && plays(character, "incarnum", settings)) ? "Roll" : "Cast"}
      whyNot={whyCannotAct(character) ?? (!casting && "Choose a level or a spell.")}
      button={{ size: "lg", className: "min-h-11 tall:min-h-13" }}
      // The button holds its place under the thumb while the working appears above it.
      className={cn(
        "content-end gap-1.5 tall:min-h-38 pb-1 [&>button]:order-last",
        casting && "sticky bottom-(--bar,0px) -mx-1 bg-(--ground,var(--color-deep)) px-1 pt-1",
      )}
      choices={choices}
      roll={roll}
    >
      {casting && (
        <div className="flex items-start gap-2 text-sm">
          <p aria-live="polite" className="grid min-w-0 grow text-mist">
            <span>
              <b className="text-moon">{spell ? `${spell.name}, level ${level}` : `Level ${level}`}</b>
              {plan && strain && ` · ${describePlan(plan)} vs DC ${strain.dc}`}
            </span>
            {risk && <Odds risk={risk} />}
            {holy && <span className="text-holy">Holy, since {HOLY_BECAUSE[holy]}. No Strain.</span>}
            {corrupts && spell?.marksCorruption && <span className="text-void">This spell marks Corruption.</span>}
            {corrupts && !measured && <span className="text-void">Void 5: no Measure is needed.</span>}
            {measured && !costly && <span>Take the Measure at the table.</span>}
          </p>
          {plan && (
            <Button
              variant="ghost"
              size="sm"
              aria-expanded={details.more ?? false}
              onClick={() => change({ more: !details.more })}
            >
              Extras
            </Button>
          )}
        </div>
      )}
      {plan && details.more && <OneOffChoices choices={save} onChange={(next) => change({ save: next })} />}
    </RollForm>
  );
}
