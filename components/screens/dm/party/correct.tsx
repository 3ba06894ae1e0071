"use client";

import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { ActionForm } from "@/components/ui/action";
import { Hint } from "@/components/ui/card";
import { Checkbox, NumberInput } from "@/components/ui/input";
import { whyImpossible, withCorrection } from "@/lib/campaign/characters/sheet";
import { plays } from "@/lib/campaign/characters/status";
import type { Correction } from "@/lib/campaign/schema/character";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { FOE_TYPES, HIT_DICE } from "@/lib/rules/fifth-edition";
import { isOn } from "@/lib/rules/pack/features";
import { rulesOf } from "@/lib/rules/pack/pack";
import { FOE_NAMES } from "@/lib/words/terms";

/** Sets values directly. Only what was touched is sent, so a player's cast meanwhile is not overwritten. */
export function Correct({ character }: { character: OwnCharacter }): ReactNode {
  const { view, settings, send } = useCampaign();
  const rules = rulesOf(view);
  const [values, setValues] = useState<Correction>({});
  const after = withCorrection(character, values, rules);
  const change = (some: Correction): void => setValues({ ...values, ...some });
  const number = (
    key: "incarnum" | "exhaustion" | "hp" | "tempHp" | "integrity",
    label: string,
    min: number,
    max: number,
  ): ReactNode => (
    <NumberInput label={label} min={min} max={max} value={after[key]} onChange={(value) => change({ [key]: value })} />
  );
  // One Mutation for each step of Void, keeping those already written.
  const setVoid = (value: number): void =>
    change({
      void: value,
      mutations: Array.from(
        { length: value - 1 },
        (_, index) => character.mutations[index] ?? { atVoid: index + 1, text: "" },
      ),
    });
  const setDead = (dead: boolean): void =>
    change({
      dead,
      ...(!dead && after.exhaustion >= rules.lethalExhaustion && { exhaustion: rules.lethalExhaustion - 1 }),
    });
  const correct = async (): Promise<unknown> =>
    (await send({ type: "correct", characterId: character.id, values })) && setValues({});

  return (
    <ActionForm
      run={correct}
      submit="Correct"
      whyNot={Object.keys(values).length === 0 ? "Change a value first." : whyImpossible(after, rules)}
    >
      <Hint>Sets values outright, outside the rules. The log shows it, and it can be undone.</Hint>
      {plays(character, "incarnum", settings) && (
        <>
          <div className="grid grid-cols-2 gap-2 sm:grid-cols-4">
            {number("incarnum", "Incarnum", 0, character.maxIncarnum)}
            {number("exhaustion", "Exhaustion", 0, rules.lethalExhaustion)}
            {character.maxHp !== null && number("hp", "HP", 0, character.maxHp)}
            {number("tempHp", "Temporary HP", 0, 9999)}
            {HIT_DICE.map((die) => {
              const pool = after.hitDice[die];
              const onChange = (left: number): void => change({ hitDiceLeft: { ...values.hitDiceLeft, [die]: left } });
              return (
                pool && (
                  <NumberInput
                    key={die}
                    label={`${die} left`}
                    min={0}
                    max={pool.max}
                    value={pool.left}
                    onChange={onChange}
                  />
                )
              );
            })}
          </div>
          <div className="grid sm:grid-cols-2">
            {isOn("tasteOfDarkness", rules) && (
              <Checkbox checked={after.tasteUsed} onChange={(tasteUsed) => change({ tasteUsed })}>
                Taste of Darkness used
              </Checkbox>
            )}
            {(isOn("vileFoe", rules) ? rules.vileTypes : []).map((type) => (
              <Checkbox
                key={type}
                checked={after.foesMet.includes(type)}
                onChange={(on) =>
                  change({ foesMet: FOE_TYPES.filter((each) => (each === type ? on : after.foesMet.includes(each))) })
                }
              >
                Met {FOE_NAMES[type]} today
              </Checkbox>
            ))}
          </div>
        </>
      )}
      {plays(character, "corruption", settings) && (
        <>
          <div className="grid grid-cols-2 gap-2">
            {number("integrity", "Integrity", 1, character.maxIntegrity)}
            <NumberInput label="Void" min={1} max={character.maxIntegrity} value={after.void} onChange={setVoid} />
          </div>
          <Checkbox checked={after.mayAnchor} onChange={(mayAnchor) => change({ mayAnchor })}>
            May attempt an Act of Anchoring
          </Checkbox>
        </>
      )}
      <Checkbox checked={after.dead} onChange={setDead}>
        Dead
      </Checkbox>
    </ActionForm>
  );
}
