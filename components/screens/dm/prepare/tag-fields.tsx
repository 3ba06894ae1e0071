"use client";

import { type ReactNode, useId } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Checkbox, Input, NumberInput } from "@/components/ui/input";
import { Choice } from "@/components/ui/toggle";
import { LIMITS } from "@/lib/campaign/limits";
import type { Cue } from "@/lib/campaign/schema/library";
import { MAX_COUNT } from "@/lib/rules/pack/tag";

type TagCue = Extract<Cue, { kind: "tag" }>;

export function TagFields({ cue, onChange }: { cue: TagCue; onChange(cue: TagCue): void }): ReactNode {
  const { tags } = useCampaign().view.rules;
  const list = useId();
  const on = cue.on ?? true;
  return (
    <>
      <div className="grid grid-cols-[1fr_5rem] gap-2">
        <Input
          required
          label="Tag"
          list={list}
          maxLength={LIMITS.line}
          value={cue.text}
          onChange={(text) => onChange({ ...cue, text })}
        />
        {on && (
          <NumberInput
            label="Count"
            min={1}
            max={MAX_COUNT}
            value={cue.count ?? null}
            onChange={(count) => onChange({ ...cue, count })}
            onEmpty={() => onChange({ ...cue, count: undefined })}
          />
        )}
      </div>
      <datalist id={list}>{tags.map(({ name, chosen }) => !chosen && <option key={name} value={name} />)}</datalist>
      <div className="grid gap-2 sm:grid-cols-2">
        <Choice
          hideLabel
          label="On or off"
          value={on ? "on" : "off"}
          options={[
            { value: "on", label: "Put it on" },
            { value: "off", label: "Take it off" },
          ]}
          onChange={(way) => onChange({ ...cue, on: way === "on", count: undefined, secret: undefined })}
        />
        <Choice
          hideLabel
          label="Where"
          value={cue.table ? "table" : "souls"}
          options={[
            { value: "table", label: "The table" },
            { value: "souls", label: "Whom I tap" },
          ]}
          onChange={(where) => onChange({ ...cue, table: where === "table" })}
        />
      </div>
      {on && (
        <Checkbox
          checked={cue.secret ?? false}
          onChange={(secret) => onChange({ ...cue, secret: secret || undefined })}
        >
          Secret
        </Checkbox>
      )}
    </>
  );
}
