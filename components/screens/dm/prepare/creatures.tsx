"use client";

import { Plus, Swords } from "lucide-react";
import type { ReactNode } from "react";
import { ChallengeRatingOptions } from "@/components/features/challenge-rating-options";
import { useCampaign } from "@/components/live/campaign";
import { AssaultFields, BLANK_ASSAULT, whyNoDrain } from "@/components/screens/dm/moves/drain-fields";
import { Action } from "@/components/ui/action";
import { Button } from "@/components/ui/button";
import { Select } from "@/components/ui/input";
import { LIMITS } from "@/lib/campaign/limits";
import { cuesOf, openSceneOf } from "@/lib/campaign/scenes";
import type { Creature, Preset } from "@/lib/campaign/schema/library";
import { FOE_TYPES } from "@/lib/rules/fifth-edition";
import { parseChallengeRating } from "@/lib/rules/incarnum/vile-foe";
import { describeCreature, describeCue } from "@/lib/words/cue-wording";
import { FOE_NAMES } from "@/lib/words/terms";
import { NameField } from "./name-field";
import { Part } from "./part";
import { Shelf } from "./shelf";

const BLANK: Creature = { name: "", type: "aberration", cr: 1, drains: [] };

function whyNoCreature({ drains }: Creature): string | undefined {
  return drains.flatMap((drain, index) => (whyNoDrain(drain) ? `Drain ${index + 1}: ${whyNoDrain(drain)}` : []))[0];
}

function CreatureFields({ creature, onChange }: { creature: Creature; onChange(creature: Creature): void }): ReactNode {
  const { type, cr, drains } = creature;
  const setDrains = (next: Preset[]): void => onChange({ ...creature, drains: next });
  return (
    <>
      <div className="grid grid-cols-[1fr_5rem] gap-2 sm:grid-cols-[3fr_2fr_5rem] max-sm:*:first:col-span-2">
        <NameField label="Creature name" of={creature} onChange={onChange} />
        <Select label="Type" value={type} onChange={(next) => onChange({ ...creature, type: next })}>
          {/* A pack or a program may give any type line. */}
          {!FOE_TYPES.some((each) => each === type) && <option value={type}>{type}</option>}
          {FOE_TYPES.map((each) => (
            <option key={each} value={each}>
              {FOE_NAMES[each]}
            </option>
          ))}
        </Select>
        <Select
          label="CR"
          value={String(parseChallengeRating(cr))}
          onChange={(next) => onChange({ ...creature, cr: Number(next) })}
        >
          <ChallengeRatingOptions />
        </Select>
      </div>
      {drains.map((drain, index) => (
        <Part
          key={index}
          name={`Drain ${index + 1}`}
          Icon={Swords}
          onRemove={() => setDrains(drains.toSpliced(index, 1))}
        >
          <AssaultFields assault={drain} onChange={(next) => setDrains(drains.with(index, next))} />
        </Part>
      ))}
      {drains.length < LIMITS.drains && (
        <Button size="sm" className="justify-self-start" onClick={() => setDrains([...drains, BLANK_ASSAULT])}>
          <Plus aria-hidden /> Add a drain
        </Button>
      )}
    </>
  );
}

function AddToOpenScene({ creature }: { creature: Creature }): ReactNode {
  const { view, send } = useCampaign();
  const scene = openSceneOf(view.dm);
  if (!scene) return null;
  const missing = cuesOf(creature).filter(
    (cue) => !scene.cues.some((held) => held.name === cue.name && describeCue(held) === describeCue(cue)),
  );
  const cues = [...scene.cues, ...missing];
  if (missing.length === 0) return <span className="self-center px-2 text-sm text-holy">In the scene</span>;
  return (
    <Action
      size="sm"
      aria-label={`Add to the scene: ${creature.name}`}
      whyNot={cues.length > LIMITS.cues && `A scene holds at most ${LIMITS.cues} cues.`}
      run={() => send({ type: "saveScene", scene: { ...scene, cues }, replaces: scene.name })}
    >
      Add to the scene
    </Action>
  );
}

export function Creatures(): ReactNode {
  return (
    <Shelf
      shelf="creatures"
      noun="creature"
      items={useCampaign().view.dm?.creatures ?? []}
      empty="Keep your creatures of The Fell here. Each is then found wherever you choose a foe or an Assault."
      describe={describeCreature}
      action={(creature) => <AddToOpenScene creature={creature} />}
      blank={BLANK}
      draftOf={(creature) => creature}
      whyNot={whyNoCreature}
      commandOf={(creature, replaces) => ({
        type: "saveCreature",
        creature: { ...creature, drains: creature.drains.map((d) => ({ ...d, name: d.name.trim() || creature.name })) },
        replaces,
      })}
      fields={(creature, onChange) => <CreatureFields creature={creature} onChange={onChange} />}
    />
  );
}
