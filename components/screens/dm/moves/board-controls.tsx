"use client";

import { type ReactNode, useState } from "react";
import { Previously } from "@/components/features/chronicle/previously";
import { SeatLink } from "@/components/features/seats/seat-link";
import { useCampaign } from "@/components/live/campaign";
import { Loaded } from "@/components/live/loaded";
import { useLinks } from "@/components/screens/dm/seats/use-links";
import { Action } from "@/components/ui/action";
import { Button } from "@/components/ui/button";
import { Hint, Section } from "@/components/ui/card";
import { CopyField } from "@/components/ui/copy-field";
import { Checkbox } from "@/components/ui/input";
import { Choice, optionsOf } from "@/components/ui/toggle";

const STAGINGS = { full: "Full screen", brief: "Banners only", off: "Off" };
const FALLS = { incarnum: "Possession", corruption: "Mutation" };

/** It reads the whole log, so only once it is asked for. */
function LastNight(): ReactNode {
  const [open, setOpen] = useState(false);
  return open ? (
    <Previously onShown={() => setOpen(false)} />
  ) : (
    <Button onClick={() => setOpen(true)}>Previously…</Button>
  );
}

export function BoardControls(): ReactNode {
  const { view, settings, send } = useCampaign();
  const [sound, setSound] = useState(false);
  const incarnum = settings.systems.includes("incarnum");
  const falls = settings.systems.map((system) => FALLS[system]).join(" or ");
  const links = useLinks();
  const tv = links.data?.tv;
  const control = (key: "frozen" | "holdReveals" | "showJoin" | "showRules", label: string): ReactNode => (
    <Checkbox checked={view.dm?.stage[key] ?? false} onChange={(on) => send({ type: "setStage", [key]: on })}>
      {label}
    </Checkbox>
  );
  return (
    <>
      <Section title="On a TV">
        {links.data && tv && (
          <p className="rounded-xl bg-night p-3 text-center text-mist">
            Open <b className="text-moon">{links.data.origin.replace(/^http:\/\//, "")}/tv</b> and type
            <output aria-label="TV code" className="numeral block py-2 text-5xl tracking-[0.15em] text-soul">
              {tv.code}
            </output>
            It works for ten minutes.
          </p>
        )}
        <div className="grid grid-cols-2 gap-2">
          <Action run={() => send({ type: "replaceLink", link: "tv" })}>{tv ? "New TV code" : "Get a TV code"}</Action>
          {links.data && (
            <Button asChild>
              <a href={`/board/${links.data.board}`} target="_blank" rel="noreferrer">
                Open it here
              </a>
            </Button>
          )}
        </div>
      </Section>
      <Section title="What the table sees">
        <div>
          {control("showJoin", "Show the join QR code")}
          <div className="flex flex-wrap items-center justify-between gap-x-3">
            {control("showRules", "Show the rules in brief")}
            <SeatLink to="/handout" className="text-sm text-soul underline">
              Print them as a handout
            </SeatLink>
          </div>
          {control("frozen", "Freeze: players see only their own character change")}
          {control("holdReveals", `Hold each ${falls} until I reveal it`)}
          {incarnum && (
            <Checkbox
              checked={settings.bandsOnly}
              onChange={(bandsOnly) => send({ type: "changeSettings", settings: { bandsOnly } })}
            >
              Hide numbers: others see a word, such as Dimming
            </Checkbox>
          )}
        </div>
        <Choice
          label="Rolls and turning points on the board"
          value={view.staging}
          options={optionsOf(["full", "brief", "off"] as const, STAGINGS)}
          onChange={(staging) => send({ type: "setStage", staging })}
        />
        {view.night && (view.night.number > 1 || view.night.to !== null) && <LastNight />}
      </Section>
      <Loaded query={links}>
        {({ origin, board }) => (
          <Section title="On a stream">
            <CopyField label="Overlay link" value={`${origin}/board/${board}?overlay${sound ? "&sound" : ""}`} />
            <Checkbox checked={sound} onChange={setSound}>
              With sound
            </Checkbox>
            <Hint>Add it to OBS 31 or later as a 1920 × 1080 browser source. Its background is transparent.</Hint>
          </Section>
        )}
      </Loaded>
    </>
  );
}
