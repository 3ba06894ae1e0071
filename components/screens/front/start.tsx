"use client";

import { type ReactNode, useState } from "react";
import { givePassphrase, keepImportedSeat, startCampaign, startDemo } from "@/app/actions";
import { SettingChoice } from "@/components/features/rules/setting-choice";
import { StartingRules } from "@/components/features/rules/sharing/starting-rules";
import { Action, ActionForm } from "@/components/ui/action";
import { Card, Hint, Warning } from "@/components/ui/card";
import { FileDrop } from "@/components/ui/file-drop";
import { Input } from "@/components/ui/input";
import { useDraft } from "@/components/ui/use-draft";
import { LIMITS } from "@/lib/campaign/limits";
import type { PackFile } from "@/lib/campaign/schema/pack";
import type { Settings } from "@/lib/campaign/schema/settings";
import { BROWSER } from "@/lib/live/surroundings";
import { settingsToStart, startingNotes } from "@/lib/packs/starting";
import type { Result } from "@/lib/protocol/wire";
import { SYSTEM_CHOICES } from "@/lib/rulebook/settings";
import { PassphraseField, StartProblem, usePassphrase, useStartingClosed } from "./passphrase";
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

export function OpenDemo(): ReactNode {
  const [enter, problem] = useEntrance();
  const passphrase = usePassphrase();
  if (useStartingClosed()) return null;
  return (
    <>
      <Action run={() => enter(() => startDemo(passphrase))}>Open a demo party</Action>
      {problem && <StartProblem problem={problem} />}
    </>
  );
}

export function ImportCampaign(): ReactNode {
  const [progress, setProgress] = useState<number | null>(null);
  const [enter, problem] = useEntrance();
  const passphrase = usePassphrase();

  async function upload(file: File): Promise<Result<string>> {
    const allowed = await givePassphrase(passphrase);
    if (!allowed.ok) return allowed;
    setProgress(0);
    try {
      const { importInParts } = await import("@/lib/live/import-in-parts");
      const { campaignId, token } = await importInParts(file, setProgress);
      return await keepImportedSeat(campaignId, token);
    } catch (error) {
      return { ok: false, status: 400, error: { code: "import_failed", message: (error as Error).message } };
    } finally {
      setProgress(null);
    }
  }

  if (progress !== null) return <progress aria-label="Importing" className="w-full" value={progress} />;
  return (
    <>
      <FileDrop label="Drop or choose an exported campaign" onFiles={([file]) => file && enter(() => upload(file))} />
      {problem && <StartProblem problem={problem} />}
    </>
  );
}
