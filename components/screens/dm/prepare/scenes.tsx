"use client";

import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { matching } from "@/components/features/soul/matching";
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
import { MOST_OFFERED, usePrepared } from "@/components/screens/dm/moves/prepared";
import { SearchField } from "@/components/screens/dm/moves/search-field";
import { WhisperField } from "@/components/screens/dm/moves/whisper";
import { usePanel } from "@/components/screens/dm/panel";
import { Action } from "@/components/ui/action";
import { Button } from "@/components/ui/button";
import { Hint } from "@/components/ui/card";
import { Textarea } from "@/components/ui/input";
import { LIMITS } from "@/lib/campaign/limits";
import { cuesOf, scenesIn } from "@/lib/campaign/scenes";
import type { Cue, Scene } from "@/lib/campaign/schema/library";
import { isOn } from "@/lib/rules/pack/features";
import { describeCreature, describeCue } from "@/lib/words/cue-wording";
import { NameField } from "./name-field";
import { Part } from "./part";
import { Shelf } from "./shelf";
import { TagFields } from "./tag-fields";

type CueDraft = Exclude<Cue, { kind: "foes" }> | { kind: "foes"; name: string; foes: FoeDraft };
type SceneDraft = Omit<Scene, "cues"> & { cues: CueDraft[] };

const BLANK_SCENE: SceneDraft = { name: "", cues: [] };
const BLANK_CUES: CueDraft[] = [
  { kind: "foes", name: "", foes: foeDraftOf() },
  { kind: "assault", ...BLANK_ASSAULT },
  { kind: "loss", name: "", ...BLANK_LOSS },
  { kind: "whisper", name: "", text: "" },
  { kind: "tag", name: "", text: "", table: true },
];

const cueDraftOf = (cue: Cue): CueDraft => (cue.kind === "foes" ? { ...cue, foes: foeDraftOf(cue.foes) } : cue);

/** A cue left unnamed goes by its tag, its strongest foe, or its kind. */
function cueIn(draft: CueDraft): Cue {
  const name = draft.name.trim();
  if (draft.kind === "tag") {
    const words = `${draft.on === false ? "End " : ""}${draft.text.trim()}`;
    return { ...draft, name: name || words.slice(0, LIMITS.name).toWellFormed() };
  }
  if (draft.kind !== "foes") return { ...draft, name: name || CUE_KINDS[draft.kind].label };
  const foes = foesIn(draft.foes);
  return { ...draft, foes, name: name || foes.toSorted((a, b) => b.cr - a.cr)[0]?.name || CUE_KINDS.foes.label };
}

function whyNoScene({ cues }: SceneDraft): string | undefined {
  if (cues.length > LIMITS.cues) return `A scene holds at most ${LIMITS.cues} cues.`;
  const reasons = cues.map((cue, index) => {
    const why = cue.kind === "foes" ? whyNoFoes(cue.foes) : "amount" in cue && whyNoDrain(cue);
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
      {cue.kind === "tag" && <TagFields cue={cue} onChange={onChange} />}
      {cue.kind === "whisper" && <WhisperField text={cue.text} onChange={(text) => onChange({ ...cue, text })} />}
    </>
  );
}

/** A creature with all its cues, or one cue from anywhere. */
function AddPrepared({ onAdd }: { onAdd(cues: CueDraft[]): void }): ReactNode {
  const creatures = useCampaign().view.dm?.creatures ?? [];
  const prepared = usePrepared("foes", "assault");
  const [query, setQuery] = useState("");
  const whole = creatures.map((each) => ({ name: each.name, about: describeCreature(each), cues: cuesOf(each) }));
  const single = prepared
    .filter(({ name }) => !creatures.some((creature) => creature.name === name))
    .map(({ name, cue }) => ({ name, about: describeCue(cue), cues: [cue] }));
  const found = matching(query.trim() ? [...whole, ...single] : whole, query).slice(0, MOST_OFFERED);
  function add(cues: Cue[] = []): void {
    onAdd(cues.map(cueDraftOf));
    setQuery("");
  }
  if (whole.length + single.length === 0) return null;
  return (
    <div className="grid grid-cols-1 gap-1">
      <SearchField
        label="Add a creature, or a cue from another scene"
        value={query}
        onChange={setQuery}
        onEnter={() => query.trim() && found[0] && add(found[0].cues)}
      />
      {found.map(({ name, about, cues }, index) => (
        <Button key={index} size="sm" className="justify-start" aria-label={`Add ${name}`} onClick={() => add(cues)}>
          <Plus aria-hidden /> <bdi className="max-w-2/3 shrink-0 truncate">{name}</bdi>
          <span className="truncate font-normal text-mist">{about}</span>
        </Button>
      ))}
      {query.trim() && found.length === 0 && <Hint>Nothing that you have prepared matches.</Hint>}
    </div>
  );
}

function AddCue({ onAdd }: { onAdd(cues: CueDraft[]): void }): ReactNode {
  const { rules } = useCampaign().view;
  const isOff = ({ kind }: CueDraft): boolean =>
    (kind === "foes" && !isOn("vileFoe", rules)) || (kind === "whisper" && !isOn("darkWhispers", rules));
  return (
    <>
      <div className="grid grid-cols-2 gap-1 sm:flex sm:*:grow">
        {BLANK_CUES.filter((cue) => !isOff(cue)).map((cue) => (
          <Button key={cue.kind} size="sm" aria-label={`Add ${CUE_KINDS[cue.kind].label}`} onClick={() => onAdd([cue])}>
            <Plus aria-hidden /> {CUE_KINDS[cue.kind].label}
          </Button>
        ))}
      </div>
      <AddPrepared onAdd={onAdd} />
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
          <Part
            key={index}
            name={`Cue ${index + 1}`}
            title={`${index + 1}. ${label}`}
            Icon={Icon}
            onRemove={() => setCues(scene.cues.toSpliced(index, 1))}
          >
            <CueFields cue={cue} onChange={(next) => setCues(scene.cues.with(index, next))} />
          </Part>
        );
      })}
      {scene.cues.length < LIMITS.cues && <AddCue onAdd={(cues) => setCues([...scene.cues, ...cues])} />}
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
  const scenes = scenesIn(useCampaign().view.dm);
  const { finish } = usePanel();
  return (
    <Shelf
      shelf="scenes"
      noun="scene"
      items={scenes}
      empty="A scene keeps foes, drains, Whispers, tags and notes under one name. Open it, and they wait on the panel as cues."
      describe={({ cues }) => cues.map((cue) => (cues.length === 1 ? describeCue(cue) : cue.name)).join(", ")}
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
