"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Action } from "@/components/ui/action";
import { Card, Disclosure } from "@/components/ui/card";
import { CONTROL } from "@/components/ui/input";
import { Toggle } from "@/components/ui/toggle";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { cn } from "@/lib/cn";
import { CUE_KINDS, commandOf, describeCue } from "./cues";
import { usePanel } from "./panel";

/** While a cue waits, the whole of a soul's card is the button that plays it on them. */
export function CueTarget({ character }: { character: OwnCharacter }): ReactNode {
  const { cue, souls, finish } = usePanel();
  const wounds = cue?.kind === "assault" && !!cue.damage;
  if (!cue || !souls.includes(character) || (character.possessed && !wounds)) return null;
  return (
    <Action
      className="absolute -inset-px z-[1] rounded-[inherit] border-2 border-holy bg-holy/5 hover:border-moon hover:bg-holy/15"
      aria-label={`${cue.name} on ${character.name}`}
      run={() => finish(commandOf(cue, [character.id]))}
    />
  );
}

/** It keeps its height whether or not a cue waits, so that no card moves under the thumb. */
function Aim(): ReactNode {
  const { cue, targets, picked, finish } = usePanel();
  const group = cue && cue.kind !== "whisper" && targets.length > 0;
  const ids = targets.map(({ id }) => id);
  return (
    <div className="flex h-9 items-center gap-2 text-sm">
      <p role="status" className="line-clamp-2 min-w-0 grow leading-tight text-mist">
        {cue ? (
          <>
            <b className="text-holy">Tap a soul.</b> {describeCue(cue)}
          </>
        ) : (
          "Tap a cue, then a soul."
        )}
      </p>
      {group && (
        <Action size="sm" variant="primary" className="shrink-0" run={() => finish(commandOf(cue, ids))}>
          {picked ? `The ${ids.length} picked` : "Everyone present"}
        </Action>
      )}
    </div>
  );
}

/** The open scene's cues, pinned above the party. */
export function OpenScene(): ReactNode {
  const { view, settings, send } = useCampaign();
  const { cue: taken, takeCue } = usePanel();
  const scenes = view.dm?.scenes ?? [];
  const scene = scenes.find(({ name }) => name === view.dm?.openScene);
  if (!scene || !settings.systems.includes("incarnum")) return null;

  const controls = (
    <>
      {scenes.length > 1 && (
        <select
          aria-label="Another scene"
          className={cn(CONTROL, "min-h-8 w-32 text-sm")}
          value={scene.name}
          onChange={(event) => send({ type: "openScene", name: event.target.value })}
        >
          {scenes.map(({ name }) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
      )}
      <Action variant="ghost" size="sm" className="min-h-8" run={() => send({ type: "openScene", name: null })}>
        End scene
      </Action>
    </>
  );
  return (
    <Card title={`Scene: ${scene.name}`} aside={controls} className="gap-1 px-3 py-1.5">
      <div className="flex flex-wrap gap-1">
        {scene.cues.map((cue, index) => {
          const { Icon } = CUE_KINDS[cue.kind];
          return (
            <Toggle
              key={index}
              tick={false}
              className="pointer-coarse:min-h-11"
              pressed={cue === taken}
              onPressedChange={(on) => takeCue(on ? index : null)}
            >
              <Icon aria-hidden />
              <span className="truncate">{cue.name}</span>
            </Toggle>
          );
        })}
      </div>
      {scene.cues.length > 0 && <Aim />}
      {scene.notes && (
        <Disclosure summary="Scene notes">
          <p className="pb-1 text-sm whitespace-pre-line">{scene.notes}</p>
        </Disclosure>
      )}
    </Card>
  );
}
