"use client";

import { type ReactNode, useState } from "react";
import { startCampaign } from "@/app/actions";
import { SettingChoice } from "@/components/features/rules/setting-choice";
import { StartingRules } from "@/components/features/rules/sharing/starting-rules";
import { ActionForm } from "@/components/ui/action";
import { Card, Hint, Warning } from "@/components/ui/card";
import { Input } from "@/components/ui/input";
import { useDraft } from "@/components/ui/use-draft";
import { LIMITS } from "@/lib/campaign/limits";
import type { PackFile } from "@/lib/campaign/schema/pack";
import type { Settings } from "@/lib/campaign/schema/settings";
import { BROWSER } from "@/lib/live/surroundings";
import { settingsToStart, startingNotes } from "@/lib/packs/starting";
import { SYSTEM_CHOICES } from "@/lib/rulebook/settings";
import { PassphraseField, usePassphrase, useStartingClosed } from "./passphrase";
import { useEntrance } from "./use-entrance";

interface Props {
  pack?: PackFile;
  /** The end of a link to the pack, if it must open as a draft and cannot be played as it is. */
  draftAt?: string;
}

export function StartCampaign({ pack, draftAt }: Props): ReactNode {
  const [rules, setRules] = useState(draftAt ? undefined : pack);
  const [name, setName, discardName] = useDraft("campaign name", "");
  const [chosen, setChosen] = useState<Partial<Settings>>({});
  const settings = settingsToStart(pack ?? rules ?? {}, chosen);
  const [enter, problem] = useEntrance();
  const passphrase = usePassphrase();
  const change = (some: Partial<Settings>): void => setChosen({ ...chosen, ...some });
  const [key] = useState(BROWSER.newKey);
  const isClosed = useStartingClosed();
  const [nameless, setNameless] = useState(false);
  async function start(): Promise<void> {
    setNameless(!name.trim());
    if (!name.trim()) return;
    await enter(async () => {
      const result = await startCampaign({ name, settings, rules }, passphrase, key);
      if (!result.ok) return result;
      discardName();
      return draftAt ? { ok: true, value: `${result.value}/rules${draftAt}` } : result;
    });
  }
  if (isClosed) {
    return (
      <Card title="Start a campaign" className="p-5">
        <Warning>
          Nobody can start a campaign here yet. If you run this server, set INCARNUM_PASSPHRASE, or INCARNUM_OPEN=1 to
          let anyone, and redeploy.
        </Warning>
      </Card>
    );
  }
  return (
    <Card title="Start a campaign" className="p-5">
      <ActionForm run={start} submit="Light the first flame" button={{ size: "lg" }}>
        <Input
          required
          label="Campaign name"
          maxLength={LIMITS.name}
          value={name}
          onChange={setName}
          problem={nameless && !name.trim() ? "Give the campaign a name." : undefined}
        />
        <SettingChoice choices={SYSTEM_CHOICES} settings={settings} onChange={change} />
        {settings.systems?.includes("corruption") && (
          <Hint>
            Corruption is a second homebrew, in which dark magic wears down your Integrity and brings Mutations.
          </Hint>
        )}
        {!pack && <StartingRules rules={rules} onChange={setRules} />}
        {startingNotes(pack ?? rules ?? {}, chosen).map(({ text, isWarning }) =>
          isWarning ? <Warning key={text}>{text}</Warning> : <Hint key={text}>{text}</Hint>,
        )}
        <PassphraseField />
        {problem && <Warning>{problem.message}</Warning>}
      </ActionForm>
      <Hint>No account. You get a link for the players and one for the TV.</Hint>
    </Card>
  );
}
