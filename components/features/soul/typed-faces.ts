import type { Face } from "@/lib/dice/dice";
import { diceIn, type Term } from "@/lib/dice/term";
import type { SavePlan } from "@/lib/rules/incarnum/saving-throw";
import type { StrainPlan } from "@/lib/rules/incarnum/strain";

/** One box on a form for physical dice. */
export interface DiceBox {
  label: string;
  count: number;
  sides: number;
}

/** The text in each box, by the box's key. */
export type Typed = Record<string, string>;

/** Two boxes may have one label. */
export function withKeys(boxes: DiceBox[]): (DiceBox & { key: string })[] {
  return boxes.map((box, index) => {
    const twins = boxes.slice(0, index).filter(({ label }) => label === box.label).length;
    return { ...box, key: `${box.label} ${twins}` };
  });
}

export function boxFor(count: number, sides: number): DiceBox {
  return { label: `${count > 1 ? count : ""}d${sides}`, count, sides };
}

export function saveBoxes({ mode, dice }: SavePlan): DiceBox[] {
  const second = mode === "normal" ? [] : [{ ...boxFor(1, 20), label: "2nd d20" }];
  return [boxFor(1, 20), ...second, ...dice.map(({ label, sides }) => ({ label, count: 1, sides }))];
}

export function termBoxes(term: Term): DiceBox[] {
  return diceIn(term).map(({ count, sides }) => boxFor(count, sides));
}

export function strainBoxes({ save, loss }: StrainPlan): DiceBox[] {
  return [...(save ? saveBoxes(save) : []), ...termBoxes(loss)];
}

/** What a box keeps of its text after one more character. Unless `passed` is null, typing goes on with it in the next box. */
export function afterKeystroke({ count, sides }: DiceBox, text: string): { kept: string; passed: string | null } {
  const [before, last] = [text.slice(0, -1), text.slice(-1)];
  if (count > 1 || !/^\d*$/.test(before)) return { kept: text, passed: null };
  if (/[\s,.+]/.test(last)) return { kept: before, passed: before ? "" : null };
  // A 2 on a d20 may yet be a 20, and only the next digit tells.
  if (before && Number(text) > sides) return { kept: before, passed: last };
  const whole = Number(text) * 10 > sides || text.length >= String(sides).length;
  return { kept: text, passed: whole && Number(text) >= 1 && Number(text) <= sides ? "" : null };
}

function readBox({ label, count, sides }: DiceBox, typed: string): Face[] | string {
  const text = typed.normalize("NFKC").trim();
  if (text === "") return `Type the ${label} too, or empty every box and the app will roll.`;
  if (/[^\d\s,.+]/.test(text)) return `${label}: type only the numbers on the dice.`;
  let numbers = (text.match(/\d+/g) ?? []).map(Number);
  // A number pad has no space bar, so "654" is three faces wherever it cannot be a total.
  if (count > 1 && sides < 10 && /^\d+$/.test(text) && text.length === count && 10 ** (count - 1) > count * sides) {
    numbers = [...text].map(Number);
  }
  const [total = 0] = numbers;
  if (numbers.length === 1 && count > 1) {
    if (total >= count && total <= count * sides) return [{ total }];
    // Taking "65" for two faces would teach a habit by which a 1 and a 1 cost 11.
    const apart = text.length === count ? ` For the faces, type ${[...text].join(".")}` : "";
    return `${label} totals ${count} to ${count * sides}, not ${total}.${apart}`;
  }
  if (numbers.length !== count) return `${label}: type ${count > 1 ? `${count} faces or their total` : "one number"}.`;
  const wrong = numbers.find((face) => face < 1 || face > sides);
  return wrong === undefined ? numbers : `A d${sides} shows 1 to ${sides}, not ${wrong}.`;
}

/** The typed faces, undefined where the app should roll, or what is wrong with them. */
export function readFaces(boxes: DiceBox[], texts: string[]): Face[] | undefined | string {
  if (texts.every((text) => text.trim() === "")) return undefined;
  const read = boxes.map((box, index) => readBox(box, texts[index] ?? ""));
  return read.find((faces) => typeof faces === "string") ?? (read as Face[][]).flat();
}

export function readTyped(boxes: DiceBox[], typed: Typed): Face[] | undefined | string {
  return readFaces(
    boxes,
    withKeys(boxes).map(({ key }) => typed[key] ?? ""),
  );
}
