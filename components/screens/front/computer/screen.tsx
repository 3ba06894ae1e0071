"use client";

import { Power } from "lucide-react";
import { type ReactNode, useState } from "react";
import { openAsDm, quit } from "@/app/computer/actions";
import { Flame } from "@/components/art/flame";
import { useFeedback } from "@/components/live/feedback";
import { useEntrance } from "@/components/screens/front/use-entrance";
import { Action } from "@/components/ui/action";
import { Card, Hint, Row, Warning } from "@/components/ui/card";
import { PageFrame } from "@/components/ui/page-frame";
import type { ComputerOverview } from "@/lib/protocol/computer";
import { Addresses } from "./addresses";
import { Backups } from "./backups";
import { BringBack } from "./bring-back";
import { Doctor } from "./doctor";
import { useOwnerAction } from "./use-owner-action";

const QUIT = {
  title: "Quit Incarnum?",
  body: "Nothing is lost. Every phone and board goes offline until you start it again.",
  action: "Quit",
};

function Campaigns({ campaigns }: Pick<ComputerOverview, "campaigns">): ReactNode {
  const [enter, problem] = useEntrance();
  return (
    <Card title="Campaigns kept here" className="sm:p-5">
      {!campaigns && <Warning>The list of campaigns cannot be read. The checks on this page say why.</Warning>}
      {campaigns?.length === 0 && <Hint>None yet. Start one on the front page.</Hint>}
      <ul className="empty:hidden">
        {campaigns?.map(({ id, name, about }) => (
          <Row
            key={id}
            actions={
              <Action aria-label={`Open as DM: ${name}`} run={() => enter(() => openAsDm(id))}>
                Open as DM
              </Action>
            }
          >
            <b className="block truncate font-serif text-lg">{name}</b>
            <p className="line-clamp-2 text-sm text-mist">{about}</p>
          </Row>
        ))}
      </ul>
      {problem && <Warning>{problem.message}</Warning>}
    </Card>
  );
}

function Stopped(): ReactNode {
  return (
    <main className="mx-auto grid min-h-dvh max-w-md content-center justify-items-center gap-4 p-6 text-center">
      <Flame light={{ band: "extinguished", incarnum: null }} className="w-20" />
      <h1 className="font-serif text-3xl font-semibold">Good night</h1>
      <p className="text-mist">Incarnum is stopping, and everything is saved. You can close this tab.</p>
    </main>
  );
}

export function ComputerScreen(overview: ComputerOverview): ReactNode {
  const { campaigns, backups, data } = overview;
  const [{ confirm }, question] = useFeedback();
  const [run, problem] = useOwnerAction();
  const [stopped, setStopped] = useState(false);
  if (stopped) return <Stopped />;
  const quitButton = (
    <Action size="sm" run={async () => (await confirm(QUIT)) && run(quit(), () => setStopped(true))}>
      <Power aria-hidden /> Quit Incarnum
    </Action>
  );
  return (
    <PageFrame title="This computer" back={{ href: "/", label: "Front page" }} actions={quitButton}>
      {problem}
      {backups?.troubles.map((trouble) => (
        <Warning key={trouble}>{trouble}</Warning>
      ))}
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
        <div className="grid grid-cols-1 gap-4">
          <Campaigns campaigns={campaigns} />
          {backups && <BringBack files={backups.files} present={campaigns} confirm={confirm} />}
          {backups ? (
            <Backups {...backups} />
          ) : (
            <Card title="Backups" className="sm:p-5">
              <Hint>The campaigns are in {data}, which Incarnum does not back up. Ending a night saves a copy.</Hint>
            </Card>
          )}
        </div>
        <div className="grid grid-cols-1 gap-4">
          <Addresses {...overview} />
          <Doctor />
        </div>
      </div>
      {question}
    </PageFrame>
  );
}
