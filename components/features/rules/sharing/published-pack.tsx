"use client";

import { type ReactNode, useMemo } from "react";
import { PackWords } from "@/components/features/rules/pack-words";
import { Disclosure, Hint } from "@/components/ui/card";
import { deferred } from "@/components/ui/deferred";
import type { RuledTable } from "@/lib/campaign/characters/status";
import { cuesOf } from "@/lib/campaign/scenes";
import type { Cue, PackLibrary } from "@/lib/campaign/schema/library";
import type { PackFile } from "@/lib/campaign/schema/pack";
import { sampleParty } from "@/lib/forecast/sample-party";
import { spellsByLevel } from "@/lib/rulebook/world";
import { moonSpellsIn } from "@/lib/rules/incarnum/holy";
import { describeCreature, describeCue } from "@/lib/words/cue-wording";
import { counted } from "@/lib/words/terms";
import { isAsWritten, PackSummary } from "./pack-summary";

const PartyForecast = deferred(() =>
  import("@/components/features/forecast/party-forecast").then((module) => module.PartyForecast),
);

const SAMPLE_LEVEL = 5;

function Chapter({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label={title} className="grid grid-cols-1 gap-2 border-t pt-5">
      <h2 className="font-display text-xl font-semibold">{title}</h2>
      {children}
    </section>
  );
}

function Spells({ library: { spells = [] } }: { library: PackLibrary }): ReactNode {
  const moon = moonSpellsIn(spells);
  const lists = { "The School of the Moon": moon, Spells: spells.filter((spell) => !moon.includes(spell)) };
  return Object.entries(lists).map(
    ([title, some]) =>
      some.length > 0 && (
        <Chapter key={title} title={title}>
          {spellsByLevel(some).map((line) => (
            <p key={line} className="font-serif text-lg">
              {line}
            </p>
          ))}
        </Chapter>
      ),
  );
}

function Entry({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <article aria-label={name} className="panel grid grid-cols-1 content-start gap-1 p-3.5">
      <h3 dir="auto" className="font-display text-lg font-semibold text-holy">
        {name}
      </h3>
      {children}
    </article>
  );
}

/** A cue goes by its kind where its name would repeat a foe's, or that of `owner`, the creature that it belongs to. */
function Cues({ cues, owner }: { cues: Cue[]; owner?: string }): ReactNode {
  return cues.map((cue, index) => (
    <p key={index}>
      <b>
        <bdi>{cue.kind === "foes" ? "Foes" : cue.name === owner ? "Drain" : cue.name}</bdi>.
      </b>{" "}
      <span className="text-mist">{describeCue(cue)}</span>
    </p>
  ));
}

/** Folded away, since a player may have been sent the link too. */
function Spoilers({ library: { creatures = [], scenes = [] } }: { library: PackLibrary }): ReactNode {
  const counts = [
    creatures.length > 0 && counted(creatures.length, "creature"),
    scenes.length > 0 && counted(scenes.length, "scene"),
  ].filter(Boolean);
  if (counts.length === 0) return null;
  return (
    <Chapter title="For the DM’s eyes">
      <Disclosure summary={`Show ${counts.join(" and ")}`}>
        <div className="grid grid-cols-1 gap-2 empty:hidden sm:grid-cols-2">
          {creatures.map((creature) => (
            <Entry key={creature.name} name={creature.name}>
              <p className="font-serif text-lg italic">{describeCreature({ ...creature, drains: [] })}</p>
              <Cues owner={creature.name} cues={cuesOf(creature).filter(({ kind }) => kind !== "foes")} />
            </Entry>
          ))}
        </div>
        {scenes.map(({ name, cues, notes }) => (
          <Entry key={name} name={name}>
            {notes && (
              <p dir="auto" className="font-serif text-lg whitespace-pre-line italic">
                {notes}
              </p>
            )}
            <Cues cues={cues} />
          </Entry>
        ))}
      </Disclosure>
    </Chapter>
  );
}

/** A pack as something to read. `table` is a campaign that has just adopted it. */
export function PublishedPack({ file, table }: { file: PackFile; table: RuledTable }): ReactNode {
  const { by: _by, about: _about, clauses: _clauses, library = {}, ...mechanics } = file;
  return (
    <>
      <PackWords pack={table.rules} />
      {(!isAsWritten(mechanics) || isAsWritten(file)) && (
        <div className="panel p-5">
          <PackSummary file={mechanics} />
        </div>
      )}
      <Spells library={library} />
      <Spoilers library={library} />
    </>
  );
}

export function PackForecast({ table: { settings, rules } }: { table: RuledTable }): ReactNode {
  const party = useMemo(() => sampleParty(SAMPLE_LEVEL), []);
  return (
    <Chapter title="What it does to a party">
      <Hint>A sample party of level {SAMPLE_LEVEL}, under these rules.</Hint>
      <PartyForecast called="These rules" party={party} settings={settings} rules={rules} />
    </Chapter>
  );
}
