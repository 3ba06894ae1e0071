"use client";

import { Dices } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { ActionForm } from "@/components/ui/action";
import { NumberInput, Select } from "@/components/ui/input";
import { whyGone } from "@/lib/campaign/characters/status";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import type { RollTable } from "@/lib/rules/pack/pack";
import { describeEntry } from "@/lib/words/wording";

/** Rolls a row for a character. It asks which table, and for whom, only where there is a choice. */
export function RollOnTable({ tables, characters }: { tables: RollTable[]; characters: OwnCharacter[] }): ReactNode {
  const { send, settings } = useCampaign();
  const [chosen, setChosen] = useState({ table: "", characterId: "" });
  const [face, setFace] = useState<number | null>(null);
  const [result, setResult] = useState("");
  const able = characters.filter((character) => !whyGone(character));
  const table = tables.find(({ name }) => name === chosen.table) ?? tables[0];
  const who = able.find(({ id }) => id === chosen.characterId) ?? able[0];
  if (!table || !who) return null;
  const sides = table.rows.length;
  const typesDie = settings.typedDice && sides > 1;

  const roll = async (): Promise<void> => {
    const reply = await send({
      type: "rollTable",
      characterId: who.id,
      table: table.name,
      ...(typesDie && face && { faces: [face] }),
    });
    if (!reply) return;
    setFace(null);
    setResult(reply.entry ? describeEntry(reply.entry, settings) : "");
  };
  return (
    <div className="grid grid-cols-1 gap-2">
      <ActionForm
        run={roll}
        submit={
          <>
            <Dices aria-hidden />{" "}
            <span className="truncate">
              Roll on <bdi>{table.name}</bdi>
            </span>
          </>
        }
        button={{ variant: "default", className: "max-w-full" }}
        className="flex flex-wrap items-end gap-2"
      >
        {tables.length > 1 && (
          <Select
            label="Table"
            value={table.name}
            onChange={(name) => {
              setChosen({ ...chosen, table: name });
              setFace(null);
            }}
          >
            {tables.map(({ name }) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </Select>
        )}
        {characters.length > 1 && (
          <Select label="For" value={who.id} onChange={(characterId) => setChosen({ ...chosen, characterId })}>
            {able.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Select>
        )}
        {typesDie && (
          <NumberInput
            label={`Own d${sides}?`}
            className="w-24"
            min={1}
            max={sides}
            value={face}
            onChange={setFace}
            onEmpty={() => setFace(null)}
          />
        )}
      </ActionForm>
      <p role="status" className="font-serif text-lg text-void empty:hidden">
        {result}
      </p>
    </div>
  );
}
