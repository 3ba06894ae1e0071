"use client";

import { Delete } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Action } from "@/components/ui/action";
import { Button } from "@/components/ui/button";
import { Card, Hint } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { NumberInput } from "@/components/ui/input";
import { whyGone } from "@/lib/campaign/characters/status";
import type { OwnCharacter } from "@/lib/campaign/schema/view";

const MOST = 9999;
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

function describeHp({ hp, maxHp, tempHp }: OwnCharacter): string {
  return `${hp === null ? "On paper" : `${hp} of ${maxHp}`} · ${tempHp} temporary`;
}

interface Props {
  character: OwnCharacter;
}

/** An amount, and the three things that can be done with it. */
function HpForm({ character, keypad, onDone }: Props & { keypad?: boolean; onDone?(): void }): ReactNode {
  const { send, warn, settings } = useCampaign();
  const [amount, setAmount] = useState<number | null>(null);
  const { id: characterId, hp, tempHp } = character;

  const apply = (type: "damage" | "heal" | "setTempHp") => async (): Promise<void> => {
    if (amount === null || (amount === 0 && type !== "setTempHp"))
      return warn("Type a whole number of hit points first.");
    if (!(await send({ type, characterId, amount }))) return;
    // The next amount may have been typed meanwhile.
    setAmount((now) => (now === amount ? null : now));
    onDone?.();
  };
  function press(digit: number): void {
    const longer = (amount ?? 0) * 10 + digit;
    if (longer <= MOST) setAmount(longer);
  }

  return (
    <div className="flex flex-wrap items-start gap-1.5">
      <NumberInput
        data-first
        label="Amount"
        className={
          keypad
            ? "w-full [&_input]:numeral [&_input]:text-center [&_input]:text-3xl [&_::-webkit-inner-spin-button]:hidden"
            : "w-full"
        }
        // The phone's own keyboard would cover the buttons.
        inputMode={keypad ? "none" : "numeric"}
        min={0}
        max={MOST}
        value={amount}
        onChange={setAmount}
        onEmpty={() => setAmount(null)}
      />
      {keypad && (
        <fieldset aria-label="Keypad" className="grid w-full grid-cols-3 gap-1">
          {DIGITS.map((digit) => (
            <Button key={digit} size="lg" className="numeral text-2xl nth-10:col-start-2" onClick={() => press(digit)}>
              {digit}
            </Button>
          ))}
          <Button
            variant="ghost"
            size="lg"
            aria-label="Delete a digit"
            onClick={() => setAmount(Math.floor((amount ?? 0) / 10) || null)}
          >
            <Delete aria-hidden />
          </Button>
        </fieldset>
      )}
      {(hp !== null || tempHp > 0 || settings.concentration) && (
        <Action variant="destructive" className="grow" subject={amount} run={apply("damage")}>
          Damage
        </Action>
      )}
      {hp !== null && (
        <Action className="grow" subject={amount} run={apply("heal")}>
          Heal
        </Action>
      )}
      <Action className="grow" subject={amount} run={apply("setTempHp")}>
        Set temporary
      </Action>
    </div>
  );
}

export function HpKeypad({ character, onClose }: Props & { onClose(): void }): ReactNode {
  return (
    <Dialog title={`${character.name}’s hit points`} description={describeHp(character)} onClose={onClose}>
      <HpForm keypad character={character} onDone={onClose} />
    </Dialog>
  );
}

export function HitPoints({ character }: { character: OwnCharacter }): ReactNode {
  if (whyGone(character)) return null;
  return (
    <Card title="Hit points" aside={describeHp(character)}>
      {character.hp === null && <Hint>Enter a maximum on the sheet to track them here.</Hint>}
      <HpForm character={character} />
    </Card>
  );
}
