"use client";

import { type ReactNode, useDeferredValue } from "react";
import { useCampaign, useSeatPath } from "@/components/live/campaign";
import { useApi } from "@/components/live/use-api";
import { Hint } from "@/components/ui/card";
import { packIn } from "@/lib/campaign/house/pack-file";
import { cuesOf, scenesIn } from "@/lib/campaign/scenes";
import type { Cue } from "@/lib/campaign/schema/library";
import type { PackFile } from "@/lib/campaign/schema/pack";
import type { OwnCharacter, View } from "@/lib/campaign/schema/view";
import { sampleParty } from "@/lib/forecast/sample-party";
import type { PlaytestReply } from "@/lib/protocol/playtest";
import { FOE_TYPES } from "@/lib/rules/fifth-edition";
import { parseChallengeRating, parseFoeType } from "@/lib/rules/incarnum/vile-foe";
import type { Pack } from "@/lib/rules/pack/pack";
import { PartyForecast } from "./party-forecast";
import type { Prepared } from "./shared-day-fields";

const SAMPLE_PARTY = sampleParty(5);

function preparedOf(name: string, cues: readonly Cue[]): Prepared {
  const foes = cues
    .flatMap((cue) => (cue.kind === "foes" ? cue.foes : []))
    .flatMap((foe) => {
      const [type, cr] = [parseFoeType(foe.type, FOE_TYPES), parseChallengeRating(foe.cr)];
      return type && cr !== null ? { type, cr } : [];
    });
  return {
    name,
    foes,
    assaults: cues.flatMap((cue) => (cue.kind === "assault" ? { amount: cue.amount, save: cue.save } : [])),
  };
}

function preparedIn(library: View["dm"]): Prepared[] {
  return [
    ...scenesIn(library).map(({ name, cues }) => preparedOf(name, cues)),
    ...(library?.creatures ?? []).map((creature) => preparedOf(creature.name, cuesOf(creature))),
  ].filter(({ foes, assaults }) => foes.length + assaults.length > 0);
}

interface Props {
  /** Rules that are not adopted yet, and the characters with the triggers that they would bear. */
  draft?: { file: PackFile; characters: OwnCharacter[] };
  onTry?(numbers: Pack["numbers"]): void;
}

export function CampaignForecast({ draft: typed, onTry }: Props): ReactNode {
  const { view, settings } = useCampaign();
  // Drawing the cards waits for the key that was just pressed to be shown.
  const draft = useDeferredValue(typed);
  const characters = draft?.characters ?? view.characters.filter((character) => character.mine);
  const party = characters.filter(({ npc, retired }) => !npc && !retired);
  const played = useApi<PlaytestReply>("/playtest", view.day, { named: 1, secrets: 1 }).data?.party ?? [];
  const habits = Object.fromEntries(played.map((each) => [each.id, each.habits]));
  const seatPath = useSeatPath();
  return (
    <div className="grid grid-cols-1 gap-3">
      {party.length === 0 && <Hint>Nobody has joined yet, so this is a sample party of level 5.</Hint>}
      <PartyForecast
        party={party.length > 0 ? party : SAMPLE_PARTY}
        settings={{ ...settings, ...draft?.file.settings }}
        rules={draft ? packIn(draft.file) : view.rules}
        tags={view.tags}
        called={draft ? "Your draft" : "Your rules"}
        prepared={preparedIn(view.dm)}
        habits={party.length > 0 ? habits : undefined}
        onTry={onTry}
      />
      {view.day > 1 && (
        <a href={`${seatPath}/playtest`} className="thumb-sized flex items-center justify-self-start underline">
          See what the rules really did
        </a>
      )}
    </div>
  );
}
