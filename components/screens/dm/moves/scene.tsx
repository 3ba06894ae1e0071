"use client";

import { ScrollText } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { usePanel } from "@/components/screens/dm/panel";
import { Action } from "@/components/ui/action";
import { Button } from "@/components/ui/button";
import { CONTROL } from "@/components/ui/input";
import { Toggle } from "@/components/ui/toggle";
import { openSceneOf, scenesIn } from "@/lib/campaign/scenes";
import type { Cue } from "@/lib/campaign/schema/library";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { cn } from "@/lib/cn";
import { describeCue } from "@/lib/words/cue-wording";
import { CUE_KINDS, commandOf } from "./cues";

function reaches(cue: Cue, soul: OwnCharacter): boolean {
  return !soul.possessed || cue.kind === "tag" || (cue.kind === "assault" && !!cue.damage);
}

/** While a cue waits, the whole of a soul's card is the button that plays it on them. */
export function CueTarget({ character }: { character: OwnCharacter }): ReactNode {
  const { cue, souls, finish } = usePanel();
  if (!cue || !souls.includes(character) || !reaches(cue, character)) return null;
  return (
    <Action
      className="absolute -inset-px z-[1] rounded-[inherit] border-2 border-holy bg-holy/5 hover:border-moon! hover:bg-holy/15"
      aria-label={`${cue.name} on ${character.name}`}
      run={() => finish(commandOf(cue, { characterIds: [character.id] }))}
    />
  );
}

/**
 * Asks whom the tapped cue is for. It covers the moves, so that no card shifts under the thumb. On a phone it lists the
 * characters, whose cards may be out of view.
 */
export function CuePrompt(): ReactNode {
  const { cue, takeCue, souls, targets, aim, picked, finish } = usePanel();
  if (!cue) return null;
  const everyone = cue.kind === "tag" ? { characterIds: targets.map(({ id }) => id) } : aim;
  return (
    <section
      aria-label="Whom the cue reaches"
      className="fixed inset-x-0 bottom-0 z-10 flex flex-wrap items-center gap-1.5 border-t border-holy/60 bg-deep p-2.5 lg:absolute lg:inset-0 lg:flex-nowrap lg:rounded-xl lg:border lg:px-4"
    >
      <p role="status" className="line-clamp-2 w-full min-w-0 text-mist">
        <b className="text-holy">{cue.name}: tap a soul.</b> {describeCue(cue)}
      </p>
      <div className="flex max-h-[30dvh] w-full flex-wrap gap-1.5 overflow-y-auto lg:hidden">
        {souls
          .filter((soul) => reaches(cue, soul))
          .map(({ id, name }) => (
            <Action key={id} className="max-w-full grow" run={() => finish(commandOf(cue, { characterIds: [id] }))}>
              <span className="truncate">{name}</span>
            </Action>
          ))}
      </div>
      {cue.kind !== "whisper" && targets.length > 0 && (
        <Action variant="primary" className="shrink-0 max-lg:grow" run={() => finish(commandOf(cue, everyone))}>
          {picked ? `The ${targets.length} picked` : "Everyone present"}
        </Action>
      )}
      <Button variant="ghost" className="ml-auto" onClick={() => takeCue(null)}>
        Cancel
      </Button>
    </section>
  );
}

/** The open scene's cues and notes, pinned above the party. */
export function OpenScene(): ReactNode {
  const { view, settings, send } = useCampaign();
  const { cue: taken, takeCue } = usePanel();
  const [reading, setReading] = useState(false);
  const scenes = scenesIn(view.dm);
  const scene = openSceneOf(view.dm);
  if (!scene || !settings.systems.includes("incarnum")) return null;

  return (
    <section aria-label={`Scene: ${scene.name}`} className="flex flex-wrap gap-1 *:pointer-coarse:min-h-11">
      <select
        aria-label="Scene"
        className={cn(CONTROL, "min-h-9 w-auto max-w-27 truncate border-holy/50 px-1 font-serif text-holy sm:max-w-44")}
        value={scene.name}
        // The menu keeps the focus, and would take a shortcut's letter for the first of a scene's name.
        onKeyDown={(event) => /^\S$/.test(event.key) && !event.ctrlKey && !event.metaKey && event.preventDefault()}
        onChange={(event) => send({ type: "openScene", name: event.target.value || null })}
      >
        {scenes.map(({ name }) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
        <option value="">End the scene</option>
      </select>
      {scene.cues.map((cue, index) => {
        const { Icon } = CUE_KINDS[cue.kind];
        if (cue.kind === "tag" && cue.table) {
          return (
            <Action
              key={index}
              size="sm"
              className="max-w-full border-holy/30 text-holy"
              run={() => send(commandOf(cue, {}))}
            >
              <Icon aria-hidden />
              <span className="truncate">{cue.name}</span>
            </Action>
          );
        }
        return (
          <Toggle
            key={index}
            tick={false}
            className="border-holy/30 text-holy"
            pressed={cue === taken}
            onPressedChange={(on) => takeCue(on ? index : null)}
          >
            <Icon aria-hidden />
            <span className="truncate">{cue.name}</span>
          </Toggle>
        );
      })}
      {scene.notes && (
        <Button variant="ghost" size="sm" aria-expanded={reading} onClick={() => setReading(!reading)}>
          <ScrollText aria-hidden /> Notes
        </Button>
      )}
      {scene.notes && reading && <p className="panel w-full p-3 text-sm whitespace-pre-line">{scene.notes}</p>}
    </section>
  );
}
