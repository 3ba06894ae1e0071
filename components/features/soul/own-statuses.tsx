"use client";

import { HeartPulse, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Action } from "@/components/ui/action";
import { BADGES, Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { deferred } from "@/components/ui/deferred";
import { plays, whyGone } from "@/lib/campaign/characters/status";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { cn } from "@/lib/cn";
import { tagLabel } from "@/lib/words/terms";
import { ConcentrationLabel, Statuses } from "./statuses";

const HpKeypad = deferred(() => import("./hit-points").then((module) => module.HpKeypad));

/** A button that looks like a badge. */
function chip(tone: "plain" | "soul" | "blood" | "void"): string {
  return cn(BADGES[tone], "thumb-sized min-h-7 max-w-full bg-dusk");
}

/** The same badges as `Statuses`, with those that can be acted on as buttons: HP, concentration and, for the DM, tags. */
export function OwnStatuses({ character }: { character: OwnCharacter }): ReactNode {
  const { view, settings, send, confirm } = useCampaign();
  const [keypad, setKeypad] = useState(false);
  const { id: characterId, name, hp, maxHp, concentration, tags } = character;
  if (whyGone(character)) return <Statuses character={character} />;

  // With hit points on paper, the app still has to hear of damage to ask for the save.
  const hpChip = plays(character, "incarnum", settings) && (hp !== null || concentration) && (
    <Button aria-haspopup="dialog" className={chip(hp === 0 ? "blood" : "plain")} onClick={() => setKeypad(true)}>
      <HeartPulse aria-hidden />
      {hp === null ? "Damage" : `HP ${hp}/${maxHp}`}
      <span className="sr-only"> for {name}</span>
    </Button>
  );
  const end = async (): Promise<unknown> =>
    (await confirm({ title: `End ${concentration}?`, body: `${name} stops concentrating on it.`, action: "End it" })) &&
    send({ type: "endConcentration", characterId });
  const concentrationChip = concentration && (
    <Action className={chip("soul")} run={end}>
      <ConcentrationLabel spell={concentration} />
      <X aria-hidden />
    </Action>
  );
  const tagChips = tags.map(({ text, secret, count }) => (
    <Action
      key={`${secret} ${text}`}
      aria-label={`Remove the tag ${text}`}
      className={cn(chip("void"), "text-left wrap-anywhere whitespace-normal", secret && "border-dashed")}
      run={() => send({ type: "setTag", characterId, text, secret, on: false })}
    >
      {tagLabel({ text, count })}
      {secret && " (secret)"}
      <X aria-hidden />
    </Action>
  ));
  return (
    <>
      <Statuses
        character={character}
        instead={{ hp: hpChip, concentration: concentrationChip, ...(view.role === "dm" && { tags: tagChips }) }}
      />
      {view.role === "player" &&
        view.tags.map((tag) => (
          <Badge key={tag.text} tone="holy" className="max-w-full rounded-[0.8em] whitespace-normal">
            {tagLabel(tag)}
          </Badge>
        ))}
      {keypad && <HpKeypad character={character} onClose={() => setKeypad(false)} />}
    </>
  );
}
