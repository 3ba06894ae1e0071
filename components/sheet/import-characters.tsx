"use client";

import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { describeClasses } from "@/components/soul/statuses";
import { ActionForm } from "@/components/ui/action";
import { Button } from "@/components/ui/button";
import { Disclosure, Hint } from "@/components/ui/card";
import { AUTHORS_RULES } from "@/lib/campaign/state";
import { counted, signed } from "@/lib/chronicle/terms";
import type { CharactersPreview } from "@/lib/protocol/wire";
import { holyReason } from "@/lib/rules/incarnum/holy";
import { type Draft, draftFrom } from "./draft";
import { FileOrPaste, ImportWarnings } from "./file-or-paste";
import { SheetFields } from "./sheet-fields";

function Summary({ draft }: { draft: Draft }): ReactNode {
  const { edition, systems } = useCampaign().settings;
  if (!systems.includes("incarnum")) return null;
  const { abilities, saves, hitDice, maxHp, exhaustion, incarnum, favourites = [] } = draft;
  const holy = favourites
    .filter((spell) => spell.level > 0 && holyReason(spell, { ...AUTHORS_RULES, edition }))
    .map(({ name }) => name);
  const facts = [
    describeClasses(draft),
    Object.entries(hitDice)
      .flatMap(([die, count]) => (count ? count + die : []))
      .join(" + "),
    `CON ${abilities.con}, INT ${abilities.int}, WIS ${abilities.wis}, CHA ${abilities.cha}`,
    `CON save ${signed(saves.con)}, WIS save ${signed(saves.wis)}`,
    maxHp && `${maxHp} HP`,
    exhaustion && `Exhaustion ${exhaustion}`,
    incarnum !== undefined && `Incarnum ${incarnum}`,
    favourites.length > 0 &&
      `${counted(favourites.length, "spell")}${holy.length > 0 ? ` (Holy: ${holy.join(", ")})` : ""}`,
  ];
  return <Hint>{facts.filter(Boolean).join(" · ")}</Hint>;
}

export function ImportCharacters({ onAdded }: { onAdded(): void }): ReactNode {
  const { view, settings, send } = useCampaign();
  const [rows, setRows] = useState<{ key: number; draft: Draft }[]>([]);
  const [warnings, setWarnings] = useState<string[]>([]);
  const leaveOut = (key: number): void => setRows((now) => now.filter((row) => row.key !== key));

  function show(previews: CharactersPreview[]): void {
    setRows(
      previews.flatMap(({ characters }) => characters).map((character, key) => ({ key, draft: draftFrom(character) })),
    );
    setWarnings(previews.flatMap((preview) => preview.warnings));
  }

  /** If one is refused, it and those after it stay in the preview. */
  async function add(): Promise<void> {
    for (const { key, draft } of rows) {
      if (!(await send({ type: "addCharacter", character: draft }))) return;
      leaveOut(key);
    }
    onAdded();
  }

  if (rows.length === 0) {
    const fifth = settings.systems.includes("incarnum");
    const label = fifth
      ? "Drop or choose a Foundry or D&D Beyond file, or a party as CSV"
      : "Drop or choose a party as CSV";
    return (
      <FileOrPaste
        path="/characters/preview"
        label={label}
        example={fifth ? "Name, Class, Level, CON, INT, WIS, CHA" : "Name, Integrity, Void"}
        onRead={show}
      />
    );
  }
  return (
    <ActionForm run={add} submit={`Add ${counted(rows.length, "character")}`}>
      <ImportWarnings warnings={warnings} />
      <ul aria-label="Preview" className="grid grid-cols-1 gap-2">
        {rows.map(({ key, draft }) => (
          <li key={key} className="rounded-xl border px-3 py-2">
            <div className="flex items-center justify-between gap-2">
              <b className="min-w-0 font-serif text-lg">{draft.name}</b>
              <Button variant="ghost" size="sm" aria-label={`Leave out ${draft.name}`} onClick={() => leaveOut(key)}>
                Leave out
              </Button>
            </div>
            {view.characters.some(({ name }) => name === draft.name) && (
              <p className="text-sm text-holy">The party already has someone of this name.</p>
            )}
            <Summary draft={draft} />
            <Disclosure summary="Fix something">
              <SheetFields
                isNew
                choosesRules
                draft={draft}
                settings={settings}
                onChange={(next) => setRows(rows.map((row) => (row.key === key ? { key, draft: next } : row)))}
              />
            </Disclosure>
          </li>
        ))}
      </ul>
    </ActionForm>
  );
}
