"use client";

import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { RollForm } from "@/components/soul/roll-form";
import { OneOffChoices, type SaveChoices, ToggleChips, WhisperToggle } from "@/components/soul/save-options";
import { type DiceBox, saveBoxes } from "@/components/soul/typed-faces";
import { Action } from "@/components/ui/action";
import { Disclosure } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { Checkbox } from "@/components/ui/input";
import { Choice, optionsOf, Toggle } from "@/components/ui/toggle";
import type { CommandOf } from "@/lib/campaign/schema/commands";
import type { EntryView, OwnCharacter } from "@/lib/campaign/schema/view";
import { whyCannotAct } from "@/lib/campaign/standing";
import type { SaveEvent } from "@/lib/rules/incarnum/events";
import { planSave } from "@/lib/rules/incarnum/saving-throw";
import { HIT_DICE, type SaveToggles } from "@/lib/rules/incarnum/soul";
import { EntryText } from "./entry";
import { useRewind } from "./use-rewind";

type Amendment = Omit<CommandOf<"amend">, "type" | "version">;
type Amend = (amendment: Amendment) => Promise<unknown>;

const LEVELS = optionsOf([1, 2, 3, 4, 5, 6, 7, 8, 9]);

export function isAmendable({ type, undoneBy }: EntryView): boolean {
  return !undoneBy && ["cast", "answerSave", "narrativeLoss", "assault", "amend"].includes(type);
}

/** The choices behind a save, read back from its working. */
function choicesOf({ mode, extras }: SaveEvent): SaveToggles & SaveChoices {
  const added = (label: string): number | undefined => extras.find((extra) => extra.label === label)?.value;
  return {
    advantage: mode === "advantage",
    disadvantage: mode === "disadvantage",
    bless: added("Bless") !== undefined,
    bane: added("Bane") !== undefined,
    flat: added("bonus") ?? 0,
    bonusDice: HIT_DICE.filter((die) => added(die) !== undefined),
  };
}

function AmendSave({
  entry,
  saved,
  character,
  amend,
}: {
  entry: EntryView;
  saved: SaveEvent;
  character: OwnCharacter;
  amend: Amend;
}): ReactNode {
  const { settings } = useCampaign();
  const [save, setSave] = useState<SaveChoices>({});
  const [level, setLevel] = useState<number>();
  const [reroll, setReroll] = useState(false);
  const cast = entry.events.find((event) => event.type === "cast");
  const choices = { ...choicesOf(saved), ...save };

  const rolled = ["d20", "2nd d20"]
    .slice(0, reroll ? 0 : saved.d20s.length)
    .concat(saved.extras.map(({ label }) => label));
  const plan = planSave(character, saved.ability, { ...choices, useWhisper: false }, settings);
  const fresh: DiceBox[] = saveBoxes(plan).filter(({ label }) => !rolled.includes(label));
  const unchanged = !reroll && level === undefined && Object.keys(save).length === 0;
  return (
    <RollForm
      boxes={fresh}
      submit="Amend"
      whyNot={unchanged && "Change something first."}
      roll={(faces) => amend({ changes: { save, ...(level && { level }) }, reroll, faces })}
    >
      {cast && <Choice label="Level" options={LEVELS} value={level ?? cast.level} onChange={setLevel} />}
      <ToggleChips toggles={choices} onChange={(change) => setSave({ ...save, ...change })} />
      <WhisperToggle character={character} choices={save} onChange={setSave} />
      <Checkbox checked={reroll} onChange={setReroll}>
        Reroll the d20, as Lucky or Indomitable allow
      </Checkbox>
      <Disclosure summary="Bonus dice and changed forms">
        <OneOffChoices
          choices={choices}
          onChange={({ bonusDice, saveBonus }) => setSave({ ...save, bonusDice, saveBonus })}
        />
      </Disclosure>
    </RollForm>
  );
}

/** One wrong target is moved in a tap. A group is picked afresh. */
function AmendTargets({ entry, amend }: { entry: EntryView; amend: Amend }): ReactNode {
  const { view } = useCampaign();
  const struck = [...new Set(entry.events.flatMap(({ type, who }) => (who && type !== "undone" ? [who.id] : [])))];
  const [chosen, setChosen] = useState(struck);
  const isCast = entry.events.some(({ type }) => type === "cast");
  const able = view.characters.filter(
    (character) => struck.includes(character.id) || (character.mine && !whyCannotAct(character)),
  );
  if (struck.length > 1) {
    return (
      <fieldset className="flex min-w-0 flex-wrap gap-1.5">
        <legend className="mb-1 text-sm text-mist">Who it should have reached</legend>
        {able.map(({ id, name }) => (
          <Toggle
            key={id}
            pressed={chosen.includes(id)}
            onPressedChange={(on) => setChosen(on ? [...chosen, id] : chosen.filter((other) => other !== id))}
          >
            {name}
          </Toggle>
        ))}
        <Action variant="primary" className="mt-2 w-full" run={() => amend({ changes: { characterIds: chosen } })}>
          Amend
        </Action>
      </fieldset>
    );
  }
  return (
    <fieldset className="flex min-w-0 flex-wrap gap-1.5">
      <legend className="mb-1 text-sm text-mist">Wrong character? Move it to</legend>
      {able
        .filter(({ id }) => !struck.includes(id))
        .map(({ id, name }) => (
          <Action
            key={id}
            aria-label={`Move to ${name}`}
            run={() => amend({ changes: isCast ? { characterId: id } : { characterIds: [id] } })}
          >
            {name}
          </Action>
        ))}
    </fieldset>
  );
}

export function AmendDialog({ entry, onClose }: { entry: EntryView; onClose(): void }): ReactNode {
  const { view } = useCampaign();
  const rewind = useRewind();
  const amend: Amend = async (amendment) =>
    (await rewind({ type: "amend", version: entry.version, ...amendment })) && onClose();
  const saved = entry.events.find((event) => event.type === "save");
  const character = view.characters.find(({ id }) => id === saved?.who?.id);
  const isCast = entry.events.some(({ type }) => type === "cast");
  return (
    <Dialog title="Amend" description="The dice stay as they fell." onClose={onClose}>
      <div className="rounded-lg bg-night p-3 text-sm">
        <EntryText entry={entry} />
      </div>
      {saved && character?.mine && <AmendSave entry={entry} saved={saved} character={character} amend={amend} />}
      {view.role === "dm" && (isCast || !saved) && <AmendTargets entry={entry} amend={amend} />}
      {view.role === "dm" && isCast && saved && (
        <Action run={() => amend({ changes: { waived: true } })}>Waive the Strain</Action>
      )}
    </Dialog>
  );
}
