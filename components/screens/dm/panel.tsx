"use client";

import { createContext, type ReactNode, use, useState } from "react";
import { toggled } from "@/components/features/toggled";
import { type HowToSend, useCampaign } from "@/components/live/campaign";
import { isPresent, plays, whyGone } from "@/lib/campaign/characters/status";
import { openSceneOf } from "@/lib/campaign/scenes";
import type { Command } from "@/lib/campaign/schema/commands";
import type { Cue } from "@/lib/campaign/schema/library";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import type { Targets } from "@/lib/campaign/targets";
import { type Presence, usePresence } from "./seats/use-presence";

export type PanelWindow =
  | { name: "loss" | "assault" | "vileFoe" | "whisper" | "exhaustion" | "restore" | "corruption" | "longRest" }
  | { name: "add" | "level" | "invite" | "board" | "seats" | "bridges" | "prepare" | "settings" }
  | { name: "narrate" | "previously" | "recap" | "palette" | "help" | "forecast" }
  | { name: "character" | "release" | "urge"; characterId: string };

/** What the DM has picked and opened. None of it leaves this screen. */
export interface Panel {
  party: OwnCharacter[];
  presenceOf(seatId: string): Presence;
  /** Who could be picked for an Incarnum event. */
  souls: OwnCharacter[];
  /** Everyone present, until the DM picks otherwise. */
  targets: OwnCharacter[];
  /** The targets as a command gives them. Unticking a few still means everyone else, also in a replay. */
  aim: Targets;
  /** Null until the DM picks by hand. */
  picked: string[] | null;
  pick(ids: string[] | null): void;
  toggle(id: string, on: boolean): void;
  /** The open scene's cue that has been tapped, and waits for a soul. */
  cue: Cue | null;
  takeCue(index: number | null): void;
  window: PanelWindow | null;
  /** `only` aims this window at one character, and leaves the DM's picks alone. */
  open(window: PanelWindow, only?: string): void;
  close(): void;
  /** Sends a move, after any warning. Once it is accepted, the window closes and the picks are forgotten. */
  finish(command: Command, how?: HowToSend): Promise<boolean>;
}

const Context = createContext<Panel | null>(null);

export function usePanel(): Panel {
  return use(Context) as Panel;
}

export function PanelProvider({ children }: { children: ReactNode }): ReactNode {
  const { view, settings, send } = useCampaign();
  const presenceOf = usePresence();
  const [picked, setPicked] = useState<string[] | null>(null);
  const [fromEveryone, setFromEveryone] = useState(false);
  const [windowTargets, setWindowTargets] = useState<string[] | null>(null);
  const [window, setWindow] = useState<PanelWindow | null>(null);
  const [cued, setCued] = useState<{ scene: string; index: number } | null>(null);

  const party = view.characters.filter((character) => character.mine);
  const souls = party.filter((character) => plays(character, "incarnum", settings) && !whyGone(character));
  const ids = windowTargets ?? picked;
  const targets = souls.filter((soul) => (ids ? ids.includes(soul.id) : isPresent(soul)));
  const unticked = souls.filter((soul) => isPresent(soul) && !targets.includes(soul));
  const meansEveryone = !ids || (!windowTargets && fromEveryone && targets.length > 1 && targets.every(isPresent));
  const aim = meansEveryone
    ? { except: unticked.length > 0 ? unticked.map(({ id }) => id) : undefined }
    : { characterIds: targets.map(({ id }) => id) };
  const setIds = windowTargets ? setWindowTargets : setPicked;
  const scene = openSceneOf(view.dm);

  function close(): void {
    setWindow(null);
    setWindowTargets(null);
  }

  const panel: Panel = {
    party,
    presenceOf,
    souls,
    targets,
    aim,
    picked,
    pick(chosen) {
      if (!windowTargets) setFromEveryone(false);
      setIds(chosen);
    },
    toggle(id, on) {
      if (!ids) setFromEveryone(true);
      setIds(
        toggled(
          targets.map((target) => target.id),
          id,
          on,
        ),
      );
    },
    cue: (cued && cued.scene === scene?.name && scene.cues[cued.index]) || null,
    takeCue: (index) => setCued(scene && index !== null ? { scene: scene.name, index } : null),
    window,
    open(next, only) {
      setWindow(next);
      setWindowTargets(only ? [only] : null);
      setCued(null);
    },
    close,
    async finish(command, how) {
      if (!(await send(command, how))) return false;
      close();
      setPicked(null);
      setCued(null);
      return true;
    },
  };
  return <Context value={panel}>{children}</Context>;
}
