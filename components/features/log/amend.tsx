"use client";

import { type ReactNode, useEffect, useState } from "react";
import { ChosenTags } from "@/components/features/soul/cast-choices";
import { RollForm } from "@/components/features/soul/roll-form";
import { useCampaign } from "@/components/live/campaign";
import { Consequences, PreviewOf, usePreview } from "@/components/live/preview";
import { previewQuery } from "@/components/live/preview-query";
import { useQueryClient } from "@/components/live/queries";
import { Action } from "@/components/ui/action";
import { Dialog } from "@/components/ui/dialog";
import { Checkbox } from "@/components/ui/input";
import { Choice } from "@/components/ui/toggle";
import { savesIn } from "@/lib/campaign/history/amendable";
import type { Amendment } from "@/lib/campaign/schema/amendment";
import type { CommandOf } from "@/lib/campaign/schema/commands";
import type { EntryView } from "@/lib/campaign/schema/view";
import type { Face } from "@/lib/dice/dice";
import { toggleOf } from "@/lib/rules/incarnum/concentration";
import { AmountFields, GroupField, LevelField, SaveFields } from "./amend-fields";
import { changesFrom, drainBoxes, newSaveBoxes } from "./amendment";
import { EntryText } from "./entry";

type Amend = CommandOf<"amend">;

/** Past this many, each one-tap amendment is previewed when it is tapped, and not all of them at once. */
const MOST_PREVIEWED = 8;
const TYPING_PAUSE_MS = 250;

/** The DM's amendment replays what followed. A player's becomes a request if anything has built on the roll. */
function useAmend(onDone: () => void): (command: Amend) => Promise<boolean> {
  const campaign = useCampaign();
  const queries = useQueryClient();
  return async (command) => {
    const shown = queries.getQueryData(previewQuery(campaign, command).queryKey) !== undefined;
    const reply = await campaign.send(command, { shown: shown && command.replay });
    if (reply) onDone();
    return reply !== null;
  };
}

/** Waits for a pause in the typing. Until then it shows nothing, since the last preview would be of something else. */
function LivePreview({ command }: { command: Amend }): ReactNode {
  const written = JSON.stringify(command);
  const [settled, setSettled] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setSettled(written), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [written]);
  return <div className="grid min-h-19">{settled === written && <PreviewOf command={command} />}</div>;
}

/** A whole amendment in one tap, with what it would change on its face. */
function OneTap({
  label,
  command,
  previewed,
  amend,
}: {
  label: string;
  command: Amend;
  previewed: boolean;
  amend(command: Amend): unknown;
}): ReactNode {
  const { data, error } = usePreview(previewed ? command : null);
  return (
    <Action className="grid justify-normal gap-0.5 py-1.5 text-left" run={() => amend(command)}>
      {label} {data && <Consequences preview={data} />}
      {error && <span className="text-sm font-normal text-mist">{error.message}</span>}
    </Action>
  );
}

interface Props {
  entry: EntryView;
  onClose(): void;
}

export function AmendDialog({ entry: opened, onClose }: Props): ReactNode {
  // Whatever opened this may move on to a newer entry meanwhile.
  const [entry] = useState(opened);
  const [which, choose] = useState(0);
  const saves = savesIn(entry.events).map(({ who, total }, value) => ({ value, label: `${who?.name}: ${total}` }));
  return (
    <Dialog title="Amend" description="Fix a forgotten bonus or a slip. The dice stay as they fell." onClose={onClose}>
      <div className="rounded-lg bg-night p-3 text-sm">
        <EntryText entry={entry} />
      </div>
      {saves.length > 1 && <Choice label="Which save" options={saves} value={which} onChange={choose} />}
      <AmendForm key={which} entry={entry} which={which} onClose={onClose} />
    </Dialog>
  );
}

/** `which` counts among the entry's saves, since Roll all makes several. */
function AmendForm({ entry, which, onClose }: Props & { which: number }): ReactNode {
  const { view, settings, warn } = useCampaign();
  const amend = useAmend(onClose);
  const oneOfAll = entry.amendable?.saves?.[which];
  const was: Amendment = oneOfAll ? { save: oneOfAll.save } : (entry.amendable ?? {});
  const [values, setValues] = useState(was);
  const [reroll, setReroll] = useState(false);
  const isDm = view.role === "dm";
  const fields = { values, change: (some: Amendment) => setValues({ ...values, ...some }) };

  const party = view.characters.filter((each) => each.mine);
  const saved = savesIn(entry.events)[which];
  const saver = party.find(({ id }) => id === (saved?.who?.id ?? was.characterId));
  const struck = was.characterIds ?? (was.characterId ? [was.characterId] : []);
  const able = party.filter(({ id, retired }) => struck.includes(id) || !retired);
  const boxes = saved && saver ? newSaveBoxes(saved, saver, was.save ?? {}, values.save ?? {}, reroll, settings) : [];
  const amountBoxes = was.characterIds ? drainBoxes(values) : [];

  const commandFor = (changes: Amendment): Amend => ({
    type: "amend",
    version: entry.version,
    changes: oneOfAll ? { saves: [{ promptId: oneOfAll.promptId, save: changes.save ?? {} }] } : changes,
    ...(isDm ? { replay: true } : { orAsk: true }),
  });
  function typedIn(faces: Face[] | undefined): Amend | null {
    // Typed dice stand in for an amount's old ones only where the amendment names that amount.
    const retyped = faces && was.characterIds && { amount: values.amount, damage: values.damage };
    const changes = { ...changesFrom(was, values), ...retyped };
    if (Object.keys(changes).length === 0 && !reroll) return null;
    return { ...commandFor(changes), ...(reroll && { reroll }), ...(faces && { faces }) };
  }
  async function submit(faces: Face[] | undefined): Promise<unknown> {
    const command = typedIn(faces);
    return command ? amend(command) : warn("Change something first.");
  }

  const whyNot =
    (typeof amountBoxes === "string" && amountBoxes) ||
    (values.characterIds?.length === 0 && "Pick at least one character.") ||
    (amountBoxes.length === 0 && !typedIn(undefined) && "Change something first.");
  const oneTaps = [
    ...(was.level !== undefined && saved ? [{ label: "Waive the Strain", changes: { waived: true } }] : []),
    ...(struck.length === 1 ? able.filter(({ id }) => !struck.includes(id)) : []).map(({ id, name }) => ({
      label: `Move to ${name}`,
      changes: was.characterIds ? { characterIds: [id] } : { characterId: id },
    })),
  ];
  return (
    <>
      <RollForm
        boxes={typeof amountBoxes === "string" ? [] : [...boxes, ...amountBoxes]}
        submit="Amend"
        whyNot={whyNot}
        roll={submit}
        note={(faces) => {
          const command = isDm && !whyNot && typedIn(faces);
          return command && <LivePreview command={command} />;
        }}
      >
        {was.level !== undefined && <LevelField {...fields} caster={saver} />}
        {isDm && was.level !== undefined && (
          <div className="flex flex-wrap gap-1 empty:hidden">
            <ChosenTags tags={values.tags} onChange={(tags) => fields.change({ tags })} />
          </div>
        )}
        {saved && saver && (
          <>
            <SaveFields {...fields} saver={saver} />
            <Checkbox checked={reroll} onChange={setReroll}>
              Reroll the d20, as Lucky or Indomitable allow
            </Checkbox>
          </>
        )}
        {isDm && was.waived && (
          <Checkbox checked={values.waived ?? false} onChange={(waived) => fields.change({ waived })}>
            The Strain is waived
          </Checkbox>
        )}
        {isDm && was.level !== undefined && settings.systems.includes("corruption") && (
          <Checkbox checked={values.fumbled ?? false} onChange={(fumbled) => fields.change({ fumbled })}>
            Fumbled
          </Checkbox>
        )}
        <AmountFields {...fields} wounds={entry.type === "assault" || was.damage !== undefined} />
        {was.characterIds && able.length > 1 && (
          <GroupField
            legend="Who it should have reached"
            able={able}
            ids={values.characterIds}
            onChange={(characterIds) => fields.change({ characterIds })}
          />
        )}
        {settings.concentration && was.spell && toggleOf(was.spell) && (
          <GroupField
            legend="On whom"
            able={view.characters.filter(({ retired }) => !retired)}
            ids={values.targetIds}
            onChange={(targetIds) => fields.change({ targetIds })}
          />
        )}
      </RollForm>
      {isDm && oneTaps.length > 0 && !typedIn(undefined) && (
        <fieldset className="grid min-w-0 grid-cols-1 gap-1.5">
          <legend className="mb-1 text-sm text-mist">Or, in one tap</legend>
          {oneTaps.map(({ label, changes }, index) => (
            <OneTap
              key={index}
              label={label}
              command={commandFor(changes)}
              previewed={index < MOST_PREVIEWED}
              amend={amend}
            />
          ))}
        </fieldset>
      )}
    </>
  );
}
