"use client";

import type { ReactNode } from "react";
import { describeClasses } from "@/components/features/soul/statuses";
import { useCampaign } from "@/components/live/campaign";
import { ActionForm } from "@/components/ui/action";
import { Hint } from "@/components/ui/card";
import { Checkbox, NumberInput, Select } from "@/components/ui/input";
import { useDraft } from "@/components/ui/use-draft";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { counted } from "@/lib/words/terms";
import { changedFields, type Draft, draftOf } from "./draft";
import { levelOf, levelUp } from "./levelling";

const TOP_LEVEL = 20;

/** Where the DM departs from the suggestion for one character. */
interface Answer {
  levels?: boolean;
  classAt?: number;
  maxHp?: number;
}

function levelsByDefault(character: OwnCharacter): boolean {
  return !character.npc && !character.dead && character.status !== "void" && levelOf(character) < TOP_LEVEL;
}

function levelled(character: OwnCharacter, { classAt = 0, maxHp }: Answer): Draft {
  const after = levelUp(draftOf(character), classAt);
  return { ...after, maxHp: maxHp ?? after.maxHp };
}

interface RowProps {
  character: OwnCharacter;
  answer: Answer;
  onChange(answer: Answer): void;
}

function LevelRow({ character, answer, onChange }: RowProps): ReactNode {
  const { name, classes, maxHp } = character;
  const after = levelled(character, answer);
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-1 border-b py-2 last:border-0">
      <div className="min-w-0 flex-1 basis-40">
        <Checkbox checked={answer.levels ?? false} onChange={(levels) => onChange({ ...answer, levels })}>
          <b>{name}</b>{" "}
          <span className="block text-sm text-mist">
            {describeClasses(character)}
            {answer.levels && ` → ${describeClasses(after)}`}
          </span>
        </Checkbox>
      </div>
      {answer.levels && classes.length > 1 && (
        <Select
          label="Class"
          aria-label={`Class that ${name} advances in`}
          className="w-32"
          value={String(answer.classAt ?? 0)}
          onChange={(at) => onChange({ levels: true, classAt: Number(at) })}
        >
          {classes.map((entry, index) => (
            <option key={index} value={index}>
              {entry.name}
            </option>
          ))}
        </Select>
      )}
      {answer.levels && maxHp !== null && (
        <NumberInput
          label={`HP, from ${maxHp}`}
          aria-label={`HP, from ${maxHp}, for ${name}`}
          className="w-24"
          min={1}
          max={9999}
          value={after.maxHp}
          onChange={(typed) => onChange({ ...answer, maxHp: typed })}
        />
      )}
    </li>
  );
}

/** One level for each of the party, in one entry. */
export function LevelParty({ onDone }: { onDone(): void }): ReactNode {
  const { view, send } = useCampaign();
  const [answers, setAnswers, , draftName] = useDraft<Record<string, Answer>>("level the party", {});
  const party = view.characters.filter((character) => character.mine).filter(({ retired }) => !retired);
  const rows = party
    .filter(({ classes }) => classes.length > 0)
    .map((character) => {
      // An answer is for one level: if the player has levelled meanwhile, its hit points are out of date.
      const key = `${character.id} ${levelOf(character)}`;
      return { key, character, answer: { levels: levelsByDefault(character), ...answers[key] } };
    });
  const classless = party.filter(({ classes }) => classes.length === 0).map(({ name }) => name);
  const edits = rows
    .filter(({ answer }) => answer.levels)
    .map(({ character, answer }) => ({
      characterId: character.id,
      sheet: changedFields(draftOf(character), levelled(character, answer)),
    }));

  async function level(): Promise<void> {
    if (await send({ type: "editCharacters", edits }, { draft: draftName })) onDone();
  }
  return (
    <ActionForm
      run={level}
      submit={`Level ${counted(edits.length, "character")}`}
      whyNot={edits.length === 0 && "Nobody is chosen."}
    >
      <ul aria-label="Who levels">
        {rows.map(({ key, ...row }) => (
          <LevelRow key={key} {...row} onChange={(answer) => setAnswers({ ...answers, [key]: answer })} />
        ))}
      </ul>
      <Hint>
        Hit Dice and saves follow. The hit points are the class’s fixed value plus CON: change any that were rolled.
        {classless.length > 0 && ` No class is on the sheet of ${classless.join(", ")}.`}
      </Hint>
    </ActionForm>
  );
}
