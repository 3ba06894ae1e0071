"use client";

import { type ReactNode, useState } from "react";
import { RollForm } from "@/components/features/soul/roll-form";
import { boxFor } from "@/components/features/soul/typed-faces";
import { useCampaign } from "@/components/live/campaign";
import { Select } from "@/components/ui/input";
import { whyGone } from "@/lib/campaign/characters/status";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import type { Face } from "@/lib/dice/dice";
import { diceOfTable } from "@/lib/dice/table-dice";
import type { RollTable } from "@/lib/rules/pack/pack";
import { describeEntry } from "@/lib/words/wording";

/** Rolls a row for a character. It asks which table, and for whom, only where there is a choice. */
export function RollOnTable({ tables, characters }: { tables: RollTable[]; characters: OwnCharacter[] }): ReactNode {
  const { send, settings } = useCampaign();
  const [chosen, setChosen] = useState({ table: "", characterId: "" });
  const [result, setResult] = useState("");
  const able = characters.filter((character) => !whyGone(character));
  const table = tables.find(({ name }) => name === chosen.table) ?? tables[0];
  const who = able.find(({ id }) => id === chosen.characterId) ?? able[0];
  if (!table || !who) return null;
  const boxes = diceOfTable(table).groups.map(({ count, sides }) => boxFor(count, sides));

  const roll = async (faces: Face[] | undefined): Promise<boolean> => {
    const reply = await send({ type: "rollTable", characterId: who.id, table: table.name, faces });
    if (reply) setResult(reply.entry ? describeEntry(reply.entry, settings) : "");
    return Boolean(reply);
  };
  return (
    <div className="grid grid-cols-1 gap-2">
      <RollForm
        compact
        boxes={boxes}
        roll={roll}
        submit={`Roll on ${table.name}`}
        button={{ variant: "default", className: "max-w-full" }}
        className="items-end justify-start gap-2"
      >
        {tables.length > 1 && (
          <Select label="Table" value={table.name} onChange={(name) => setChosen({ ...chosen, table: name })}>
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
      </RollForm>
      <p role="status" className="font-serif text-lg text-void empty:hidden">
        {result}
      </p>
    </div>
  );
}
