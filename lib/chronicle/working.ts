import { sum } from "@/lib/dice/dice";
import type { RolledAmount } from "@/lib/dice/notation";
import type { IncarnumEvent, SaveEvent } from "@/lib/rules/incarnum/events";
import { half, MAX_INCARNUM } from "@/lib/rules/incarnum/soul";

const term = (value: number): string => (value < 0 ? ` − ${-value}` : ` + ${value}`);

/** "9 + 2 + 2 (Bless) = 13 vs DC 13, saved" */
export function saveWorking({ mode, d20s, kept, bonus, extras, total, dc, succeeded }: SaveEvent): string {
  const choice = mode === "normal" ? "" : ` (${mode}: ${d20s.map((roll) => roll.total).join(", ")})`;
  const added = extras.map(({ label, value }) => `${term(value)} (${label})`).join("");
  const against = dc === null ? "" : ` vs DC ${dc}`;
  return `${kept}${choice}${term(bonus)}${added} = ${total}${against}, ${succeeded ? "saved" : "failed"}`;
}

/** "6+5+4 = 15", "d10: 7" or "3d6: 15" */
export function rollWorking({ rolls, flat, total }: RolledAmount): string {
  const parts = rolls.flatMap((roll) => (roll.faces.length > 0 ? roll.faces : [roll.total]));
  const [first] = rolls;
  if (first && parts.length === 1 && flat === 0)
    return `${first.count > 1 ? first.count : ""}d${first.sides}: ${total}`;
  return `${parts.join("+")}${flat === 0 ? "" : term(flat).replaceAll(" ", "")} = ${total}`;
}

/** "4×1 + 6×2 = 16". The levels are consecutive, so the gain says which came first. */
function multipliedWorking({ rolls, total }: RolledAmount, gain: number): string {
  const first = (gain - sum(rolls.map((roll, index) => roll.total * index))) / total;
  return `${rolls.map((roll, index) => `${roll.total}×${first + index}`).join(" + ")} = ${gain}`;
}

/** "6+5+4 = 15, half = 7; 87 to 80" */
export function incarnumWorking({ cause, rolled, halved, amount, from, to }: IncarnumEvent): string {
  const size = Math.abs(amount);
  let how = `${amount > 0 || cause === "longRest" ? "regains" : "loses"} ${size}`;
  if (rolled?.rolls.length) {
    how = rollWorking(rolled);
    if (halved) how += `, half = ${half(rolled.total)}`;
    else if (size !== rolled.total)
      how = cause === "push" ? multipliedWorking(rolled, size) : `${how}, held to ${size}`;
  } else if (rolled && halved) how = `half of ${rolled.total} = ${size}`;
  const wasted = from + amount - MAX_INCARNUM;
  return `${how}; ${from} to ${to}${wasted > 0 ? ` (${wasted} wasted)` : ""}`;
}
