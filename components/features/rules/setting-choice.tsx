"use client";

import type { ReactNode } from "react";
import { Choice } from "@/components/ui/toggle";
import type { Settings } from "@/lib/campaign/schema/settings";
import { choiceId, type SettingChoices } from "@/lib/rulebook/settings";

interface Props {
  choices: SettingChoices;
  settings: Partial<Settings>;
  onChange(change: Partial<Settings>): void;
}

export function SettingChoice({ choices: { key, label, options }, settings, onChange }: Props): ReactNode {
  return (
    <Choice
      label={label}
      options={options.map((option) => ({ value: choiceId(option.value), label: option.label }))}
      value={settings[key] === undefined ? null : choiceId(settings[key])}
      onChange={(id) => onChange({ [key]: options.find(({ value }) => choiceId(value) === id)?.value })}
    />
  );
}
