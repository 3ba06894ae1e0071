"use client";

import { Command } from "cmdk";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useCampaign, useSeatPath } from "@/components/live/campaign";
import { usePanel } from "@/components/screens/dm/panel";
import { Hint } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { CONTROL } from "@/components/ui/input";
import { plays, whyCannotAct } from "@/lib/campaign/characters/status";
import { logOf } from "@/lib/words/story";
import { describeEntry } from "@/lib/words/wording";
import { type Move, useMoves } from "./moves";
import { useRollAll } from "./saves-owed";

type Item = Omit<Move, "Icon">;

function useItems(): Item[] {
  const { view, settings, entries } = useCampaign();
  const { party, aim, open, finish } = usePanel();
  const { play, manage } = useMoves();
  const { send } = useCampaign();
  const rollAll = useRollAll();
  const router = useRouter();
  const home = useSeatPath();
  const last = logOf(entries).findLast(({ undoable, undoneBy, events }) => undoable && !undoneBy && events.length > 0);
  const incarnum = settings.systems.includes("incarnum");
  const { encounters = [], scenes = [] } = (incarnum && view.dm) || {};
  const items: (Item | false | undefined)[] = [
    ...play,
    view.prompts.some(({ kind }) => kind === "save") && {
      label: "Roll every save owed",
      run: rollAll,
    },
    ...encounters.map(({ name, foes }) => ({
      label: `Encounter: ${name}`,
      run: () => finish({ type: "vileFoe", foes, ...aim }),
    })),
    ...scenes.map(({ name }) => ({
      label: `Scene: ${name}`,
      run: () => send({ type: "openScene", name }),
    })),
    ...party.flatMap((character) => {
      const { id: characterId, name } = character;
      const drainable = plays(character, "incarnum", settings) && !whyCannotAct(character);
      return [
        { label: `Open ${name}`, run: () => open({ name: "character", characterId }) },
        drainable && { label: `Assault ${name}`, run: () => open({ name: "assault" }, characterId) },
        drainable && { label: `Narrative loss on ${name}`, run: () => open({ name: "loss" }, characterId) },
        character.status === "possessed" && { label: `Urge ${name}`, run: () => open({ name: "urge", characterId }) },
        character.status === "possessed" && {
          label: `Release ${name}`,
          run: () => open({ name: "release", characterId }),
        },
      ];
    }),
    last && {
      label: `Undo: ${describeEntry(last, settings)}`,
      run: () => send({ type: "undo", version: last.version, replay: true }),
    },
    ...manage,
    incarnum && { label: "Level the party", run: () => open({ name: "level" }) },
    { label: "Recap", run: () => open({ name: "recap" }) },
    { label: "Chronicle", run: () => router.push(`${home}/chronicle`) },
    { label: "Rules", run: () => router.push(`${home}/rules`) },
    { label: "Front page: your campaigns, or a new one", run: () => router.push("/") },
  ];
  return items.filter((item) => !!item);
}

export function Palette(): ReactNode {
  const { close } = usePanel();
  const [query, setQuery] = useState("");
  const words = query.toLowerCase().split(/\s+/);
  // Whole runs of letters: a fuzzy match would let a slip of the fingers undo something.
  const items = useItems().filter(({ label }) => words.every((word) => label.toLowerCase().includes(word)));
  return (
    <Dialog title="Commands" onClose={close}>
      <Command label="Command" shouldFilter={false} className="grid grid-cols-1 gap-2">
        <Command.Input
          data-first
          value={query}
          onValueChange={setQuery}
          placeholder="Type a move or a name"
          className={CONTROL}
        />
        <Command.List label="Commands" className="h-[46dvh] overflow-y-auto">
          {items.map(({ label, key, run }, index) => (
            <Command.Item
              key={index}
              value={`${index} ${label}`}
              onSelect={() => {
                close();
                run();
              }}
              className="flex cursor-pointer justify-between gap-3 rounded-lg px-3 py-2 aria-selected:bg-moon aria-selected:text-night"
            >
              <span className="truncate">{label}</span>
              {key && <kbd className="font-sans font-bold">{key}</kbd>}
            </Command.Item>
          ))}
        </Command.List>
      </Command>
      <Hint>
        {items.length === 0
          ? "Nothing matches."
          : "On the panel, 1 to 9 picks one character and 0 picks everyone present."}
      </Hint>
    </Dialog>
  );
}
