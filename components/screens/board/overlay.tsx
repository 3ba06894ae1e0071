"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/live/campaign";
import { ConnectionBadge } from "@/components/live/connection-state";
import { Souls } from "./souls";
import { useSound } from "./sound";
import { Commentary, curtainOf, FullScreen, LowerThird } from "./stage";
import { useStage } from "./use-stage";
import "./styles.css";

/** For a stream: the cards along the bottom, and each moment above them. */
export function OverlayScreen({ sound }: { sound: boolean }): ReactNode {
  const { view, reach, live } = useCampaign();
  const stage = useStage();
  useSound(stage, sound);
  return (
    <main className="overlay" data-live={live} data-curtain={curtainOf(stage)}>
      <h1 className="sr-only">{view.name}</h1>
      {reach !== "ok" && (
        <span className="self-center rounded-full bg-night px-[0.8em]">
          <ConnectionBadge />
        </span>
      )}
      <LowerThird stage={stage} />
      <Souls stage={stage} />
      <FullScreen stage={stage} />
      <Commentary stage={stage} />
    </main>
  );
}
