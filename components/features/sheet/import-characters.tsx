"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Action, ActionForm } from "@/components/ui/action";
import { Disclosure, Hint } from "@/components/ui/card";
import { Choice } from "@/components/ui/toggle";
import { useDraft } from "@/components/ui/use-draft";
import { findNamesake } from "@/lib/campaign/characters/namesake";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import type { CharactersPreview } from "@/lib/protocol/previews";
import { rulesOf } from "@/lib/rules/pack/pack";
import { counted } from "@/lib/words/terms";
import { changedFields, draftOf } from "./draft";
import { FileOrPaste, ImportWarnings } from "./file-or-paste";
import { arriving, type ImportRow, importCommand, lastingWarnings, rowsOf, updateBy, warningsOf } from "./import-rows";
import { NpcFields } from "./npc-fields";
import { SheetFields } from "./sheet-fields";
import { SpellLevels } from "./spell-levels";
import { Changes, Summary } from "./summary";

interface RowProps {
  row: ImportRow;
  onChange(row: ImportRow): void;
}

function Arrival({ row, others, onChange }: RowProps & { others: { name: string }[] }): ReactNode {
  const { settings, view } = useCampaign();
  const { draft } = row;
  const fields = { draft, onChange: (next: typeof draft): void => onChange({ ...row, draft: next }) };
  return (
    <>
      {findNamesake(others, draft.name) && (
        <p className="text-sm text-holy">The party would have two of this name. You can change it below.</p>
      )}
      <Summary draft={arriving(row)} />
      <NpcFields {...fields} />
      <Disclosure summary="Fix something">
        <SheetFields isNew choosesRules settings={settings} rules={rulesOf(view)} {...fields} />
      </Disclosure>
    </>
  );
}

function Update({ row, character }: { row: ImportRow; character: OwnCharacter }): ReactNode {
  const [before, after] = [draftOf(character), updateBy(character, row).after];
  const isSame = Object.keys(changedFields(before, after)).length === 0;
  return (
    <>
      <Changes before={before} after={after} />
      <Hint>
        {isSame ? "The sheet is up to date." : "Only the sheet changes."} An update leaves Incarnum, wounds and spent
        Hit Dice and slots as they are.
      </Hint>
    </>
  );
}

function submitLabel(rows: readonly ImportRow[], party: readonly OwnCharacter[]): string {
  const known = party.filter(({ id }) => rows.some(({ updates }) => updates === id));
  const added = rows.length - known.length;
  const whom = known.length === 1 ? known[0]?.name : counted(known.length, "character");
  if (added === 0) return `Update ${whom}`;
  return `Add ${counted(added, "character")}${known.length > 0 ? ` and update ${whom}` : ""}`;
}

/** With `onto`, a file's one character updates that one, whatever it is called there. */
export function ImportCharacters({ onAdded, onto }: { onAdded(): void; onto?: OwnCharacter }): ReactNode {
  const { view, settings, send } = useCampaign();
  const [{ rows, warnings }, setPreview, discard, draftName] = useDraft(`import ${onto?.id ?? ""}`, {
    rows: [] as ImportRow[],
    warnings: [] as string[],
  });
  const party = view.characters.filter((character) => character.mine);
  const replace = (row: ImportRow, by: ImportRow[]): void =>
    setPreview({ warnings, rows: rows.flatMap((other) => (other === row ? by : other)) });

  function show(previews: CharactersPreview[]): void {
    const read = rowsOf(previews, party);
    setPreview({
      rows: onto && read.length === 1 ? read.map((row) => ({ ...row, updates: onto.id, namesake: onto.id })) : read,
      warnings: lastingWarnings(previews),
    });
  }

  if (rows.length === 0) {
    const playsIncarnum = settings.systems.includes("incarnum");
    const from = playsIncarnum ? "a file from Foundry, D&D Beyond or Roll20, or a party" : "a party";
    return (
      <FileOrPaste
        path="/characters/preview"
        label={`Drop or choose ${from} as xlsx or CSV`}
        example={playsIncarnum ? "A D&D Beyond link, or cells: Name, Class, Level, CON, WIS" : "Name, Integrity, Void"}
        onRead={show}
      />
    );
  }

  const command = importCommand(rows, party);
  async function apply(): Promise<void> {
    if (await send(command, { draft: draftName })) onAdded();
  }
  const isIdle = command.characters.length === 0 && command.edits?.length === 0;
  return (
    <div className="grid gap-2">
      <ActionForm run={apply} submit={submitLabel(rows, party)} whyNot={isIdle && "The file changes nothing."}>
        <ImportWarnings warnings={[...warnings, ...warningsOf(rows, party)]} />
        <ul aria-label="Preview" className="grid grid-cols-1 gap-2">
          {rows.map((row, index) => {
            const { name } = row.draft;
            const namesake = party.find(({ id }) => id === row.namesake);
            const onChange = (next: ImportRow): void => replace(row, [next]);
            const others = [...view.characters, ...rows.slice(0, index).map(({ draft }) => draft)];
            return (
              <li key={row.key} className="grid grid-cols-1 gap-1.5 rounded-xl border px-3 py-2">
                <div className="flex items-center justify-between gap-2">
                  <b className="min-w-0 font-serif text-lg">{name}</b>
                  <Action variant="ghost" size="sm" aria-label={`Leave out ${name}`} run={() => replace(row, [])}>
                    Leave out
                  </Action>
                </div>
                {namesake && (
                  <Choice
                    hideLabel
                    label={`${namesake.name} is already here`}
                    value={row.updates ?? ""}
                    options={[
                      { value: namesake.id, label: `Update ${namesake.name}` },
                      { value: "", label: "Add as new" },
                    ]}
                    onChange={(id) => onChange({ ...row, updates: id || null })}
                  />
                )}
                {namesake && row.updates ? (
                  <Update row={row} character={namesake} />
                ) : (
                  <Arrival row={row} others={others} onChange={onChange} />
                )}
                <SpellLevels
                  unlevelled={row.unlevelled}
                  levels={row.levels}
                  onChange={(levels) => onChange({ ...row, levels })}
                />
              </li>
            );
          })}
        </ul>
      </ActionForm>
      <Action variant="ghost" run={discard}>
        Choose another file
      </Action>
    </div>
  );
}
