"use client";

import { createContext, type ReactNode, use, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import type { Command } from "@/lib/campaign/schema/commands";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { isPresent, plays, whyGone } from "@/lib/campaign/standing";

export type Window =
  | { name: "loss" | "assault" | "vileFoe" | "whisper" | "exhaustion" | "restore" | "corruption" | "longRest" }
  | { name: "add" | "invite" | "board" | "seats" | "prepare" | "settings" | "recap" | "palette" }
  | { name: "character" | "release"; characterId: string };

/** What the DM has picked and opened. None of it leaves this screen. */
export interface Panel {
  party: OwnCharacter[];
  /** Who could be picked for an Incarnum event. */
  souls: OwnCharacter[];
  /** Everyone present, until the DM picks otherwise. */
  targets: OwnCharacter[];
  handPicked: boolean;
  pick(ids: string[] | null): void;
  toggle(id: string, on: boolean): void;
  window: Window | null;
  /** `only` aims this window at one character, and leaves the DM's picks alone. */
  open(window: Window, only?: string): void;
  close(): void;
  /** Sends a window's command. Once it is accepted, the window closes and the picks are forgotten. */
  finish(command: Command): Promise<boolean>;
}

const Context = createContext<Panel | null>(null);

export function usePanel(): Panel {
  return use(Context) as Panel;
}

export function PanelProvider({ children }: { children: ReactNode }): ReactNode {
  const { view, settings, send } = useCampaign();
  const [picked, setPicked] = useState<string[] | null>(null);
  const [aimed, setAimed] = useState<string[] | null>(null);
  const [window, setWindow] = useState<Window | null>(null);

  const party = view.characters.filter((character): character is OwnCharacter => character.mine);
  const souls = party.filter((character) => plays(character, "incarnum", settings) && !whyGone(character));
  const ids = aimed ?? picked;
  const targets = souls.filter((soul) => (ids ? ids.includes(soul.id) : isPresent(soul)));
  const pick = aimed ? setAimed : setPicked;

  function close(): void {
    setWindow(null);
    setAimed(null);
  }

  const panel: Panel = {
    party,
    souls,
    targets,
    handPicked: picked !== null,
    pick,
    toggle: (id, on) =>
      pick([...targets.map((target) => target.id).filter((other) => other !== id), ...(on ? [id] : [])]),
    window,
    open(next, only) {
      setWindow(next);
      setAimed(only ? [only] : null);
    },
    close,
    async finish(command) {
      if (!(await send(command))) return false;
      close();
      setPicked(null);
      return true;
    },
  };
  return <Context value={panel}>{children}</Context>;
}
