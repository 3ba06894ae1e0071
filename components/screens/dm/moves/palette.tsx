"use client";

import { Command } from "cmdk";
import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { usePanel } from "@/components/screens/dm/panel";
import { Hint } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { CONTROL } from "@/components/ui/input";
import { plays, whyCannotAct } from "@/lib/campaign/characters/status";
import { tappable, whyNoTap, whyNotLit } from "@/lib/campaign/house/buttons";
import { scenesIn } from "@/lib/campaign/scenes";
import { rulesOf } from "@/lib/rules/pack/pack";
import { needsAlly } from "@/lib/rules/pack/uses";
import { logOf } from "@/lib/words/story";
import { describeEntry } from "@/lib/words/wording";
import { type Move, useMoves } from "./moves";
import { usePrepared } from "./prepared";
import { useRollAll } from "./saves-owed";

type Item = Pick<Move, "label" | "key" | "run"> & { about?: string };

function useItems(): Item[] {
  const { view, settings, entries, send } = useCampaign();
  const { party, aim, open, finish } = usePanel();
  const { play, atHand, help, menu } = useMoves();

  const rollAll = useRollAll();
  const last = logOf(entries).findLast(({ undoable, undoneBy, events }) => undoable && !undoneBy && events.length > 0);
  const incarnum = settings.systems.includes("incarnum");
  const [foes, scenes] = [usePrepared("foes"), scenesIn(view.dm)];
  const items: (Item | false | undefined)[] = [
    ...play,
    view.prompts.some(({ kind }) => kind === "save") && {
      label: "Roll every save owed",
      run: rollAll,
    },
    ...(incarnum ? foes : []).map(({ name, cue }) => ({
      label: `Vile Foe: ${name}`,
      run: () => finish({ type: "vileFoe", foes: cue.foes, ...aim }),
    })),
    ...(incarnum ? scenes : []).map(({ name }) => ({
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
        ...tappable(view.rules, character)
          .filter((trigger) => !whyNoTap(character, trigger, true) && !whyNotLit(character, trigger, rulesOf(view)))
          .map((trigger) => ({
            label: `${trigger.name} for ${name}`,
            // The character's window asks which ally.
            run: () =>
              needsAlly(trigger)
                ? open({ name: "character", characterId })
                : send({ type: "useTrigger", characterId, trigger: trigger.name }),
          })),
      ];
    }),
    last && {
      label: `Undo: ${describeEntry(last, settings)}`,
      run: () => send({ type: "undo", version: last.version, replay: true }),
    },
    ...atHand,
    help,
    { label: "Forecast", about: "The odds of the days ahead", run: () => open({ name: "forecast" }) },
    { label: "Recap", run: () => open({ name: "recap" }) },
    ...menu.flat().filter(({ key }) => key !== "/"),
  ];
  return items.filter((item) => !!item);
}

export function Palette(): ReactNode {
  const { close } = usePanel();
  const [query, setQuery] = useState("");
  const words = query.toLowerCase().split(/\s+/);
  // Whole runs of letters: a fuzzy match would let a slip of the fingers undo something.
  const matches = (text = ""): boolean => words.every((word) => text.toLowerCase().includes(word));
  const all = useItems();
  const named = all.filter(({ label }) => matches(label));
  const items = named.length > 0 ? named : all.filter(({ about }) => matches(about));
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
