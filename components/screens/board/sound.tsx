import { Volume2, VolumeX } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { writeStored } from "@/components/ui/storage";
import { useStoredText } from "@/components/ui/use-stored-text";
import { GAMBLE_SCORE, scoreOf } from "@/lib/show/score";
import { play, wakeSound } from "./instruments";
import type { Stage } from "./use-stage";

const KEY = "incarnum:sound";

/** Plays each moment's sounds as it starts, and cuts them short if it is. */
export function useSound({ playing, gamble, brief }: Stage, on: boolean): void {
  const cue = playing?.key ?? (gamble && `gamble ${gamble.who.id}`);
  const start = useEffectEvent(() => {
    if (!playing) return play(brief ? [] : GAMBLE_SCORE);
    return play(scoreOf(playing.moment, brief || playing.still));
  });
  useEffect(() => (on && cue ? start() : undefined), [on, cue]);

  // After a reload a browser stays silent until it is touched.
  useEffect(() => {
    if (!on) return;
    const listening = new AbortController();
    for (const type of ["click", "keydown"]) addEventListener(type, wakeSound, listening);
    wakeSound();
    return () => listening.abort();
  }, [on]);
}

/** Each screen chooses for itself, and starts silent. */
export function SoundToggle({ stage }: { stage: Stage }): ReactNode {
  const on = useStoredText(KEY) !== null;
  const Icon = on ? Volume2 : VolumeX;
  useSound(stage, on);
  return (
    <button
      type="button"
      aria-label="Sound"
      aria-pressed={on}
      className="-my-[0.5em] grid min-h-11 min-w-11 place-items-center rounded-lg text-mist aria-pressed:text-soul"
      onClick={() => writeStored(KEY, on ? null : "on")}
    >
      <Icon aria-hidden className="size-[1.4em]" />
    </button>
  );
}
