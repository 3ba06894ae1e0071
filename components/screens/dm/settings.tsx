"use client";

import { BookOpen, Download } from "lucide-react";
import { type ReactNode, use, useState } from "react";
import { SettingChoice } from "@/components/features/rules/setting-choice";
import { SeatLink } from "@/components/features/seats/seat-link";
import { useCampaign } from "@/components/live/campaign";
import { Action, ActionForm } from "@/components/ui/action";
import { Button } from "@/components/ui/button";
import { Hint, Section } from "@/components/ui/card";
import { Input } from "@/components/ui/input";
import { LIMITS } from "@/lib/campaign/limits";
import { apiUrl, callApi, unwrap } from "@/lib/live/transport";
import { type SettingChoices, settingsFor } from "@/lib/rulebook/settings";
import { RULINGS } from "@/lib/rules/pack/rulings";
import { ExportButton, KeepsBackups, NightlyCopySetting } from "./copies";

/** Our rulings are chosen beside their clauses, in the rules, and bands with the board's other secrets. */
function isSetHere({ key }: SettingChoices): boolean {
  return key === "edition" || (key !== "bandsOnly" && !RULINGS.some((ruling) => ruling === key));
}

function TextSetting(props: {
  label: string;
  kept: string;
  max: number;
  submit: string;
  keep(text: string): unknown;
}): ReactNode {
  const [text, setText] = useState(props.kept);
  return (
    <ActionForm
      run={() => props.keep(text)}
      submit={props.submit}
      button={{ variant: "default" }}
      className="grid-cols-[1fr_auto] items-end gap-2"
    >
      <Input label={props.label} maxLength={props.max} value={text} onChange={setText} />
    </ActionForm>
  );
}

function YourData(): ReactNode {
  const { view, pass, confirm, warn } = useCampaign();
  const wayBack = use(KeepsBackups) ? "an export, or a backup on the server’s “This computer” page," : "an export";
  async function remove(): Promise<void> {
    const body = `Every character and the whole log go, for everyone. Only ${wayBack} can bring them back.`;
    if (!(await confirm({ title: `Delete ${view.name}?`, body, action: "Delete it for good" }))) return;
    await unwrap(callApi(pass, "", { method: "DELETE" })).then(
      () => location.assign("/"),
      (error: Error) => warn(error.message),
    );
  }
  return (
    <Section title="Your data" className="border-t pt-4">
      <div className="grid gap-2 sm:grid-cols-3">
        <ExportButton />
        <Button asChild>
          <a href={apiUrl(pass, "/log.csv")} download>
            <Download aria-hidden /> Export the log as CSV
          </a>
        </Button>
        <Action variant="destructive" run={remove}>
          Delete the campaign
        </Action>
      </div>
      <NightlyCopySetting />
      <Hint>An export holds your secrets, but no links or tokens. Import it on the front page, here or elsewhere.</Hint>
    </Section>
  );
}

export function CampaignSettings(): ReactNode {
  const { view, settings, send } = useCampaign();
  return (
    <>
      <TextSetting
        label="Campaign name"
        kept={view.name}
        max={LIMITS.name}
        submit="Rename"
        keep={(name) => send({ type: "changeSettings", name })}
      />
      <div className="grid gap-3 sm:grid-cols-2">
        {settingsFor(settings)
          .filter(isSetHere)
          .map((choices) => (
            <SettingChoice
              key={choices.key}
              choices={choices}
              settings={settings}
              onChange={(change) => send({ type: "changeSettings", settings: change })}
            />
          ))}
      </div>
      {settings.systems.includes("corruption") && (
        <TextSetting
          label="What counts as a Fumble at this table"
          kept={settings.fumbleNote}
          max={LIMITS.line}
          submit="Keep"
          keep={(fumbleNote) => send({ type: "changeSettings", settings: { fumbleNote } })}
        />
      )}
      <Section title="House rules" className="border-t pt-4">
        <Button asChild className="justify-self-start">
          <SeatLink to="/rules">
            <BookOpen aria-hidden /> Change the rules
          </SeatLink>
        </Button>
        <Hint>Change any number or ruling, add curses, or start from a pack: a ready-made set of house rules.</Hint>
      </Section>
      <YourData />
    </>
  );
}
