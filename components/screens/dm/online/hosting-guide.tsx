"use client";

import type { ReactNode } from "react";
import { useCampaign, useSeatPath } from "@/components/live/campaign";
import { ExportButton } from "@/components/screens/dm/copies";
import { Card } from "@/components/ui/card";
import { PageFrame } from "@/components/ui/page-frame";
import { Sketch, type SketchProps } from "./sketch";

const PROJECT = { address: "vercel.com/you/incarnum", tabs: ["Deployments", "Storage", "Settings"] };

function Site({ at }: { at: string }): ReactNode {
  return (
    <a href={`https://${at}`} target="_blank" rel="noreferrer" className="font-bold text-soul underline">
      {at}
    </a>
  );
}

function Step({ title, sketch, children }: { title: string; sketch: SketchProps; children: ReactNode }): ReactNode {
  return (
    <li className="panel grid grid-cols-1 items-center gap-4 p-4 [counter-increment:step] sm:grid-cols-2 sm:p-5">
      <div className="grid grid-cols-1 gap-2">
        <h2 className="font-serif text-xl font-semibold before:mr-2 before:text-soul before:content-[counter(step)]">
          {title}
        </h2>
        {children}
      </div>
      <Sketch {...sketch} />
    </li>
  );
}

export function HostingGuide(): ReactNode {
  const { view } = useCampaign();
  return (
    <PageFrame narrow title="A table that is always on" back={{ href: useSeatPath(), label: "Back to the table" }}>
      <p className="text-lg text-mist">
        GitHub keeps your copy of Incarnum, Vercel runs it, and Supabase stores your campaigns. Each has a free plan.
        The pictures are sketches, and these steps have not been tried on the sites themselves, so a button may differ.
      </p>
      <ol className="grid grid-cols-1 gap-3 [counter-reset:step]">
        <Step
          title="Copy Incarnum"
          sketch={{ address: "github.com", fields: [["Repository name", "incarnum"]], button: "Create fork" }}
        >
          <p>
            Make an account at <Site at="github.com/signup" />. Go to the GitHub page that you got Incarnum from, and
            press <b>Fork</b>, then <b>Create fork</b>.
          </p>
        </Step>
        <Step
          title="Give it to Vercel"
          sketch={{ address: "vercel.com/new", fields: [["Git repository", "you/incarnum"]], button: "Import" }}
        >
          <p>
            At <Site at="vercel.com/new" />, sign up with GitHub, on the Hobby plan. Press <b>Import</b> beside your
            copy, change nothing, and press <b>Deploy</b>. The new site says that it is not set up yet, which is right.
          </p>
        </Step>
        <Step
          title="Add a database"
          sketch={{
            ...PROJECT,
            tab: "Storage",
            fields: [
              ["Provider", "Supabase"],
              ["Region", "Washington, D.C."],
            ],
            button: "Create Database",
          }}
        >
          <p>
            In your Vercel project, open <b>Storage</b>, create a database, and choose <b>Supabase</b> with its Free
            plan. Take Washington, D.C., where Vercel runs a new project. Then press <b>Connect</b>.
          </p>
        </Step>
        <Step
          title="Choose a passphrase"
          sketch={{
            ...PROJECT,
            tab: "Settings",
            fields: [
              ["Key", "INCARNUM_PASSPHRASE"],
              ["Value", "words of your own"],
            ],
            button: "Save",
          }}
        >
          <p>
            Under <b>Settings</b>, <b>Environment Variables</b>, add <b className="select-all">INCARNUM_PASSPHRASE</b>,
            with a few words as its value. It keeps strangers from starting campaigns. Players never need it.
          </p>
        </Step>
        <Step
          title="Start it again"
          sketch={{ ...PROJECT, tab: "Deployments", fields: [["Production", "Ready  ⋯"]], button: "Redeploy" }}
        >
          <p>
            Under <b>Deployments</b>, open the <b>⋯</b> of the top one, and press <b>Redeploy</b>. When it is ready,
            open the project’s address under <b>Domains</b>. If anything is missing, that page names it.
          </p>
        </Step>
        <Step
          title={`Move ${view.name}`}
          sketch={{
            address: "your-table.vercel.app",
            fields: [
              ["Passphrase", "words of your own"],
              ["File", "campaign.incarnum.json"],
            ],
            button: "Import a campaign",
          }}
        >
          <p>
            Export it here. On your new site’s front page, open <b>Import a campaign</b>, and give the passphrase and
            the file. Send the players the new join link: each taps their own name, and you approve them all.
          </p>
          <ExportButton variant="primary" className="justify-self-start" />
        </Step>
      </ol>
      <Card title="Good to know" className="sm:p-5">
        <ul className="grid list-disc gap-1.5 pl-5">
          <li>
            The campaign here stays as it is, and learns nothing of play there. Discord and Foundry need connecting
            again.
          </li>
          <li>Supabase’s Free plan has no backups, so there End the night saves a copy to your device.</li>
          <li>A Free database pauses after a quiet week. Resume it in Supabase’s dashboard before you play.</li>
          <li>Vercel and Supabase can read what they run and store for you.</li>
          <li>
            To upgrade, press <b>Sync fork</b> on your copy at GitHub.
          </li>
        </ul>
      </Card>
    </PageFrame>
  );
}
