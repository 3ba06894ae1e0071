"use client";

import type { ReactNode } from "react";
import { CorruptionDice } from "@/components/art/die-face";
import { Portrait } from "@/components/art/portrait";
import { Reading } from "@/components/art/reading";
import { Road } from "@/components/art/road";
import { describeClasses, describeHitDice, Statuses } from "@/components/features/soul/statuses";
import { useCampaign } from "@/components/live/campaign";
import { Hint } from "@/components/ui/card";
import { plays } from "@/lib/campaign/characters/status";
import { type Chronicle, lossesByCause, type Story } from "@/lib/chronicle/chronicle";
import type { PartySheet } from "@/lib/protocol/reports";
import { isOn } from "@/lib/rules/pack/features";
import { type HouseRules, rulesOf } from "@/lib/rules/pack/pack";
import { ANCHOR_NAMES, CAUSES, signed } from "@/lib/words/terms";
import { SoulChart } from "./soul-chart";

type SheetCharacter = PartySheet["characters"][number];

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-1 text-sm">
      <h3 className="eyebrow">{title}</h3>
      {children}
    </div>
  );
}

function Losses({ story }: { story: Story }): ReactNode {
  const losses = lossesByCause(story);
  const most = losses[0]?.[1];
  if (!most) return null;
  return (
    <Part title="Lost to">
      {losses.map(([cause, lost]) => (
        <p key={cause} className="grid grid-cols-[8.5rem_1fr_auto] items-center gap-2">
          {CAUSES[cause]}
          <span
            className="h-2 rounded-full bg-(--flame) opacity-70 [print-color-adjust:exact]"
            style={{ width: `${(100 * lost) / most}%` }}
          />
          <b className="min-w-7 text-right tabular-nums">{lost}</b>
        </p>
      ))}
    </Part>
  );
}

/** What a player would copy to paper, to play a night without the app. */
function sheetLine(character: SheetCharacter, rules: HouseRules): string {
  const abilities = [
    ...(rules.strainSave ? [rules.strainAbility] : []),
    ...(isOn("vileFoe", rules) ? [rules.vileAbility] : []),
  ];
  const { saves } = character;
  const own = saves
    ? [
        ...new Set(abilities.map((save) => `${save.toUpperCase()} save ${signed(saves[save])}`)),
        isOn("tasteOfDarkness", rules) && `Taste ${character.tasteUsed ? "used" : "ready"}`,
      ]
    : [];
  return [describeClasses(character), describeHitDice(character), ...own].filter(Boolean).join(" · ");
}

export function StoryCard({
  character,
  chronicle,
  span,
}: {
  character: SheetCharacter;
  chronicle: Chronicle;
  span: [number, number];
}): ReactNode {
  const { view, settings } = useCampaign();
  const { id, name, mutations } = character;
  const story = chronicle.stories.find((each) => each.id === id);
  const playsIncarnum = plays(character, "incarnum", settings);
  return (
    <article
      aria-label={name}
      data-band={character.band}
      className="panel grid break-inside-avoid grid-cols-1 content-start gap-4 p-4"
    >
      <header className="flex items-center gap-3">
        <Portrait character={character} className="w-11 print:hidden" />
        <h2 className="min-w-0 grow font-serif text-xl leading-[1.1] font-semibold">{name}</h2>
        {plays(character, "corruption", settings) && <CorruptionDice track={character} className="text-2xl" />}
        {playsIncarnum && <Reading light={character} className="shrink-0 text-4xl" />}
      </header>
      <div className="-mt-2 flex flex-wrap items-center gap-1 text-sm text-mist">
        <Statuses character={character} />
        {playsIncarnum && sheetLine(character, rulesOf(view))}
      </div>
      {playsIncarnum &&
        (story?.points.length && character.incarnum !== null ? (
          <SoulChart name={name} max={character.maxIncarnum} points={story.points} span={span} days={chronicle.days} />
        ) : (
          <Hint>There are no numbers to chart.</Hint>
        ))}
      {story && <Losses story={story} />}
      {plays(character, "corruption", settings) && <Road track={character} className="[print-color-adjust:exact]" />}
      {mutations.length > 0 && (
        <Part title="Mutations">
          <ol className="list-inside list-decimal font-serif text-base text-void italic">
            {mutations.map(({ atVoid, text }) => (
              <li key={atVoid}>{text || "Not yet written"}</li>
            ))}
          </ol>
        </Part>
      )}
      {!!story?.works.length && (
        <Part title="Acts of Anchoring">
          {story.works.map(({ version, outcome, text, ability }) => (
            <p key={version} className="whitespace-pre-line">
              <i className="font-serif text-base">{text || "A work untold"}</i>{" "}
              <span className="text-mist">({[ability, ANCHOR_NAMES[outcome]].filter(Boolean).join(", ")})</span>
            </p>
          ))}
        </Part>
      )}
    </article>
  );
}
