import { Laptop } from "lucide-react";
import type { ReactNode } from "react";
import { Flame } from "@/components/art/flame";
import { Day, Moon } from "@/components/art/moon";
import { CodeForm } from "@/components/live/code-form";
import { Button } from "@/components/ui/button";
import { Card, Disclosure } from "@/components/ui/card";
import { OnceReady } from "@/components/ui/once-ready";
import { type HeldSeat, seatPath } from "@/lib/protocol/screens";
import { bandOf } from "@/lib/rules/incarnum/bands";
import { BAND_NAMES } from "@/lib/words/terms";
import { ImportCampaign } from "./import-campaign";
import { OpenDemo } from "./open-demo";
import { StartCampaign } from "./start";

const A_SOUL_FADING = [100, 68, 41, 12, 0];

function Campaigns({ seats }: { seats: HeldSeat[] }): ReactNode {
  return (
    <Card title="Your campaigns" className="p-5 max-lg:order-first">
      <ul className="grid grid-cols-1 gap-1.5">
        {seats.map(({ kind, campaignId, campaign, as, day }) => (
          <li key={kind + campaignId}>
            <Button asChild className="flex justify-between gap-3 py-2 text-left font-normal">
              <a href={seatPath(kind, campaignId)}>
                <span className="min-w-0">
                  <b className="block truncate font-serif text-lg">{campaign}</b>
                  <span className="block truncate text-sm text-mist">{as.join(", ") || "No character yet"}</span>
                </span>
                <Day day={day} />
              </a>
            </Button>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function FrontPage({ seats, isOwner }: { seats: HeldSeat[]; isOwner: boolean }): ReactNode {
  return (
    <OnceReady>
      <main className="mx-auto grid min-h-dvh max-w-6xl grid-cols-1 content-center items-center gap-x-16 gap-y-8 px-4 py-8 lg:grid-cols-[1fr_26rem] lg:px-8">
        <div className="grid grid-cols-1 gap-5">
          <Moon day={1} className="w-16 text-5xl lg:w-28" />
          <h1 className="font-display text-5xl leading-none font-semibold tracking-wider sm:text-7xl large-text:text-[13vw]">
            Incarnum
          </h1>
          <p className="max-w-xl font-serif text-2xl leading-snug text-balance text-moon italic sm:text-3xl">
            The sun is gone, and magic costs your soul.
          </p>
          <p className="max-w-xl text-lg text-mist">
            Incarnum is a homebrew for D&amp;D 5e: spells and horrors drain the soul, and at 0 you are Possessed.
            Players cast in two taps on their phones, the DM runs one panel, and a TV, if you have one, shows every
            flame.
          </p>
          <ul aria-label="A soul, fading" className="grid max-w-xl grid-cols-5 large-text:grid-cols-3">
            {A_SOUL_FADING.map((incarnum, index) => (
              <li key={incarnum} data-band={bandOf(incarnum)} className="grid justify-items-center gap-1">
                <Flame light={{ incarnum, band: bandOf(incarnum) }} lag={index} className="w-3/5" />
                <b className="numeral text-2xl text-(--flame)">{incarnum}</b>
                <span className="text-xs text-mist">{incarnum > 0 ? BAND_NAMES[bandOf(incarnum)] : "Possessed"}</span>
              </li>
            ))}
          </ul>
          <div className="flex flex-wrap gap-2">
            <OpenDemo />
            <Button asChild variant="ghost">
              <a href="/rules">Read the rules</a>
            </Button>
          </div>
        </div>
        <div className="contents grid-cols-1 gap-4 lg:grid">
          {seats.length > 0 && <Campaigns seats={seats} />}
          <StartCampaign />
          <div className="grid gap-2 px-5">
            <CodeForm
              label="Have a code or a link?"
              submit="Open"
              hint={
                seats.length > 0
                  ? undefined
                  : "Campaign missing? Paste your recovery link, even if its address no longer works."
              }
            />
            <Disclosure summary="Import a campaign">
              <ImportCampaign />
            </Disclosure>
            {isOwner && (
              <Button asChild className="justify-start">
                <a href="/computer">
                  <Laptop aria-hidden /> This computer
                  <span className="ml-auto text-sm font-normal text-mist">Campaigns, backups, Quit</span>
                </a>
              </Button>
            )}
          </div>
        </div>
      </main>
    </OnceReady>
  );
}
