"use client";

import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/live/campaign";
import { CUE_KINDS } from "@/components/screens/dm/moves/cues";
import {
  AssaultFields,
  BLANK_ASSAULT,
  BLANK_LOSS,
  LossFields,
  whyNoDrain,
} from "@/components/screens/dm/moves/drain-fields";
import { type FoeDraft, foeDraftOf, foesIn, whyNoFoes } from "@/components/screens/dm/moves/foe-draft";
import { FoePicker } from "@/components/screens/dm/moves/foe-picker";
import { WhisperField } from "@/components/screens/dm/moves/whisper";
import { usePanel } from "@/components/screens/dm/panel";
import { Action } from "@/components/ui/action";
import { Button } from "@/components/ui/button";
import { Select, Textarea } from "@/components/ui/input";
import { LIMITS } from "@/lib/campaign/limits";
import type { Cue, Scene } from "@/lib/campaign/schema/library";
import { NameField } from "./name-field";
import { Shelf } from "./shelf";

type CueDraft = Exclude<Cue, { kind: "foes" }> | { kind: "foes"; name: string; foes: FoeDraft };
type SceneDraft = Omit<Scene, "cues"> & { cues: CueDraft[] };

const BLANK_SCENE: SceneDraft = { name: "", cues: [] };
const BLANK_CUES: CueDraft[] = [
  { kind: "foes", name: "", foes: foeDraftOf() },
  { kind: "assault", ...BLANK_ASSAULT },
  { kind: "loss", name: "", ...BLANK_LOSS },
  { kind: "whisper", name: "", text: "" },
];

const cueDraftOf = (cue: Cue): CueDraft => (cue.kind === "foes" ? { ...cue, foes: foeDraftOf(cue.foes) } : cue);

/** A cue left unnamed goes by its strongest foe, or by its kind. */
function cueIn(draft: CueDraft): Cue {
  const name = draft.name.trim();
  if (draft.kind !== "foes") return { ...draft, name: name || CUE_KINDS[draft.kind].label };
  const foes = foesIn(draft.foes);
  return { ...draft, foes, name: name || foes.toSorted((a, b) => b.cr - a.cr)[0]?.name || CUE_KINDS.foes.label };
}

function whyNoScene({ cues }: SceneDraft): string | undefined {
  const reasons = cues.map((cue, index) => {
    const why = cue.kind === "foes" ? whyNoFoes(cue.foes) : cue.kind !== "whisper" && whyNoDrain(cue);
    return why && `Cue ${index + 1}: ${why}`;
  });
  return reasons.find((why) => typeof why === "string");
}

function CueFields({ cue, onChange }: { cue: CueDraft; onChange(cue: CueDraft): void }): ReactNode {
  if (cue.kind === "assault")
    return <AssaultFields assault={cue} onChange={(assault) => onChange({ ...assault, kind: "assault" })} />;
  return (
    <>
      <NameField optional label="Name, for your eyes only" of={cue} onChange={onChange} />
      {cue.kind === "foes" && <FoePicker draft={cue.foes} onChange={(foes) => onChange({ ...cue, foes })} />}
      {cue.kind === "loss" && <LossFields loss={cue} onChange={(loss) => onChange({ ...cue, ...loss })} />}
      {cue.kind === "whisper" && <WhisperField text={cue.text} onChange={(text) => onChange({ ...cue, text })} />}
    </>
  );
}

function AddCue({ onAdd }: { onAdd(cue: CueDraft): void }): ReactNode {
  const { encounters = [], presets = [] } = useCampaign().view.dm ?? {};
  const prepared: Cue[] = [
    ...encounters.map((encounter) => ({ kind: "foes" as const, ...encounter })),
    ...presets.map((preset) => ({ kind: "assault" as const, ...preset })),
  ];
  function copy(index: string): void {
    const cue = prepared[Number(index)];
    if (cue) onAdd(cueDraftOf(cue));
  }
  return (
    <>
      <div className="grid grid-cols-2 gap-1 sm:flex sm:*:grow">
        {BLANK_CUES.map((cue) => (
          <Button key={cue.kind} size="sm" aria-label={`Add ${CUE_KINDS[cue.kind].label}`} onClick={() => onAdd(cue)}>
            <Plus aria-hidden /> {CUE_KINDS[cue.kind].label}
          </Button>
        ))}
      </div>
      {prepared.length > 0 && (
        <Select label="Or copy an encounter or an Assault" value="" onChange={copy}>
          <option value="">Choose one</option>
          {prepared.map(({ kind, name }, index) => (
            <option key={`${kind} ${name}`} value={index}>
              {name}
            </option>
          ))}
        </Select>
      )}
    </>
  );
}

function SceneFields({ scene, onChange }: { scene: SceneDraft; onChange(scene: SceneDraft): void }): ReactNode {
  const setCues = (cues: CueDraft[]): void => onChange({ ...scene, cues });
  return (
    <>
      <NameField label="Scene name" of={scene} onChange={onChange} />
      {scene.cues.map((cue, index) => {
        const { label, Icon } = CUE_KINDS[cue.kind];
        return (
          <fieldset
            key={index}
            aria-label={`Cue ${index + 1}`}
            className="grid min-w-0 gap-2 rounded-xl border p-3 pt-1"
          >
            <div className="-mr-2 flex items-center gap-1.5 font-bold">
              <Icon aria-hidden className="size-4 text-soul" /> {index + 1}. {label}
              <Button
                variant="ghost"
                size="sm"
                className="ml-auto"
                aria-label={`Remove cue ${index + 1}`}
                onClick={() => setCues(scene.cues.toSpliced(index, 1))}
              >
                <X aria-hidden />
              </Button>
            </div>
            <CueFields cue={cue} onChange={(next) => setCues(scene.cues.with(index, next))} />
          </fieldset>
        );
      })}
      {scene.cues.length < LIMITS.cues && <AddCue onAdd={(cue) => setCues([...scene.cues, cue])} />}
      <Textarea
        label="Scene notes"
        maxLength={LIMITS.prose}
        value={scene.notes ?? ""}
        onChange={(notes) => onChange({ ...scene, notes })}
      />
    </>
  );
}

export function Scenes(): ReactNode {
  const scenes = useCampaign().view.dm?.scenes ?? [];
  const { finish } = usePanel();
  return (
    <Shelf
      shelf="scenes"
      noun="scene"
      items={scenes}
      empty="A scene keeps foes, drains, Whispers and notes under one name. Open it, and they wait on the panel as cues."
      describe={({ cues }) => cues.map(({ name }) => name).join(", ")}
      action={({ name }) => (
        <Action size="sm" aria-label={`Open the scene ${name}`} run={() => finish({ type: "openScene", name })}>
          Open
        </Action>
      )}
      blank={BLANK_SCENE}
      draftOf={(scene) => ({ ...scene, cues: scene.cues.map(cueDraftOf) })}
      whyNot={whyNoScene}
      commandOf={(draft, replaces) => ({
        type: "saveScene",
        scene: { ...draft, cues: draft.cues.map(cueIn) },
        replaces,
      })}
      fields={(scene, onChange) => <SceneFields scene={scene} onChange={onChange} />}
    />
  );
}
