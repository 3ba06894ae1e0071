"use client";

import { type ReactNode, useState } from "react";
import { TriggerButton } from "@/components/features/soul/trigger-buttons";
import { useCampaign } from "@/components/live/campaign";
import { ActionForm } from "@/components/ui/action";
import { Section } from "@/components/ui/card";
import { Checkbox, Input } from "@/components/ui/input";
import { Toggle } from "@/components/ui/toggle";
import { tappable } from "@/lib/campaign/house/buttons";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { PACK_LIMITS } from "@/lib/rules/pack/pack";
import { RollOnTable } from "./roll-on-table";
import { TagCounts, TagSwitches } from "./tag-switches";

function Tags({ character: { id: characterId, tags } }: { character: OwnCharacter }): ReactNode {
  const { send } = useCampaign();
  const [text, setText] = useState("");
  const [secret, setSecret] = useState(false);
  async function add(): Promise<void> {
    // Unticked says nothing, so a tag that the rules keep secret stays so.
    if (await send({ type: "setTag", characterId, text, secret: secret || undefined, on: true }))
      setText((now) => (now === text ? "" : now));
  }
  return (
    <>
      <TagSwitches label="Tap to put on or take off" whose={{ characterId }} tags={tags} />
      <TagCounts whose={{ characterId }} tags={tags} />
      <ActionForm
        run={add}
        submit="Add the tag"
        button={{ variant: "default" }}
        className="flex flex-wrap items-end gap-2"
      >
        <Input
          required
          label="A tag of your own"
          className="flex-1 basis-40"
          maxLength={PACK_LIMITS.rowLength}
          value={text}
          onChange={setText}
        />
        <Checkbox checked={secret} onChange={setSecret}>
          Secret
        </Checkbox>
      </ActionForm>
    </>
  );
}

/** For the DM: what the table's own rules hold for one character. */
export function HouseRulesOf({ character }: { character: OwnCharacter }): ReactNode {
  const { view, send } = useCampaign();
  const { triggers, tables } = view.rules;
  const borne = triggers.filter((trigger) => trigger.for === "bearers");

  function give(trigger: string, on: boolean): void {
    const bearers = view.characters.filter((who) =>
      who.id === character.id ? on : who.mine && who.bears.includes(trigger),
    );
    void send({ type: "setBearers", trigger, characterIds: bearers.map(({ id }) => id) });
  }

  return (
    <Section title="House rules">
      {borne.length > 0 && (
        <fieldset className="flex min-w-0 flex-wrap gap-1">
          <legend className="mb-1 text-sm text-mist">Tap to give or take away</legend>
          {borne.map(({ name }) => (
            <Toggle key={name} logged pressed={character.bears.includes(name)} onPressedChange={(on) => give(name, on)}>
              <bdi className="truncate">{name}</bdi>
            </Toggle>
          ))}
        </fieldset>
      )}
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {tappable(view.rules, character).map((trigger) => (
          <TriggerButton key={trigger.name} character={character} trigger={trigger} className="max-w-full" />
        ))}
      </div>
      <RollOnTable tables={tables} characters={[character]} />
      <Tags character={character} />
    </Section>
  );
}
