"use client";

import type { ReactNode } from "react";
import { PairingCodeButton, Pairings } from "@/components/features/seats/pair-foundry";
import { useCampaign } from "@/components/live/campaign";
import { Loaded } from "@/components/live/loaded";
import { useLinks } from "@/components/screens/dm/seats/use-links";
import { Hint, Section } from "@/components/ui/card";
import { CopyField } from "@/components/ui/copy-field";
import { Tabs } from "@/components/ui/tabs";
import type { LinksReply } from "@/lib/protocol/seats";
import { DiscordBridge } from "./discord";

function NeedsHttps({ origin, children }: { origin: string; children: ReactNode }): ReactNode {
  return (
    origin.startsWith("http:") && (
      <p className="text-sm text-holy">
        This address is plain http, and a browser will not let an https page reach it. {children} Invite, under Online,
        says how to get an https one.
      </p>
    )
  );
}

function Foundry({ origin }: LinksReply): ReactNode {
  const { view } = useCampaign();
  return (
    <>
      <Hint>
        A spell cast in Foundry rolls its Strain here, and your party’s rest there is a rest here. For dnd5e 4 and 5.
      </Hint>
      <Section title="1. Install the module">
        <CopyField label="Foundry manifest URL" value={`${origin}/bridges/foundry/module.json`} />
        <Hint>In Foundry’s setup: Add-on Modules, Install Module, Manifest URL. Then turn it on in your world.</Hint>
        <NeedsHttps origin={origin}>It works for a Foundry on this network, and not for a hosted one.</NeedsHttps>
      </Section>
      <Section title="2. Pair your browser">
        <PairingCodeButton />
        <Hint>Each player pairs their own, with a code from More on their phone.</Hint>
        <Pairings seats={view.dm?.seats ?? []} />
      </Section>
    </>
  );
}

function OtherPages({ origin, board }: LinksReply): ReactNode {
  const frame = `<iframe src="${origin}/board/${board}?embed" title="Incarnum" width="360" height="560" style="border:0"></iframe>`;
  return (
    <>
      <Hint>Both show the read-only board, and hold its link. Replacing the board link ends them.</Hint>
      <NeedsHttps origin={origin}>Owlbear Rodeo and most wikis are https.</NeedsHttps>
      <Section title="Owlbear Rodeo">
        <CopyField label="Owlbear install link" value={`${origin}/bridges/owlbear/${board}/manifest.json`} />
        <Hint>In your Owlbear profile, add a custom extension with this link. Then enable it in your room.</Hint>
      </Section>
      <Section title="A wiki or a journal">
        <CopyField label="Frame’s HTML" value={frame} />
      </Section>
    </>
  );
}

export function Bridges(): ReactNode {
  const { settings } = useCampaign();
  const links = useLinks();
  const foundry = <Loaded query={links}>{(found) => <Foundry {...found} />}</Loaded>;
  const others = <Loaded query={links}>{(found) => <OtherPages {...found} />}</Loaded>;
  return (
    <Tabs
      label="Bridges"
      tabs={[
        { name: "Discord", content: <DiscordBridge /> },
        settings.systems.includes("incarnum") && { name: "Foundry", content: foundry },
        { name: "Other pages", content: others },
      ]}
    />
  );
}
