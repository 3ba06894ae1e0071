import type { RolledAmount } from "@/lib/dice/notation";
import type { IncarnumEvent, SaveEvent } from "@/lib/rules/incarnum/events";
import { half } from "@/lib/rules/incarnum/soul";
import { AUTHORS } from "@/lib/rules/pack/numbers";
import type { TagChange } from "@/lib/rules/pack/tag-changes";
import { isolated, signed } from "./terms";

const term = (value: number): string => (value < 0 ? ` − ${-value}` : ` + ${value}`);

/** "Moonlight −2, Jade amulet −3" */
export function changesInWords(changes: readonly TagChange[]): string {
  return changes.map(({ tag, from, to }) => `${isolated(tag)} ${signed(to - from)}`).join(", ");
}

/** "DC 11 (Moonlight −2)" */
export function dcInWords(dc: number, changes?: readonly TagChange[]): string {
  return `DC ${dc}${changes ? ` (${changesInWords(changes)})` : ""}`;
}

/** "9 + 2 + 2 (Bless) = 13 vs DC 13, saved" */
export function saveWorking({ mode, d20s, kept, bonus, extras, total, dc, changes, succeeded }: SaveEvent): string {
  const choice = mode === "normal" ? "" : ` (${mode}: ${d20s.map((roll) => roll.total).join(", ")})`;
  const added = extras.map(({ label, value }) => `${term(value)} (${label})`).join("");
  const against = dc === null ? "" : ` vs ${dcInWords(dc, changes)}`;
  const sum = bonus === 0 && !added ? "" : `${term(bonus)}${added} = ${total}`;
  return `${kept}${choice}${sum}${against}, ${succeeded ? "saved" : "failed"}`;
}

/** "6+5+4 = 15", "d10: 7" or "3d6: 15" */
function rollWorking({ rolls, flat, total, working }: RolledAmount): string {
  if (working) return `${working} = ${total}`;
  const parts = rolls.flatMap((roll) => (roll.faces.length > 0 ? roll.faces : [roll.total]));
  const [first] = rolls;
  if (first && parts.length === 1 && flat === 0)
    return `${first.count > 1 ? first.count : ""}d${first.sides}: ${total}`;
  return `${parts.join("+")}${flat === 0 ? "" : term(flat).replaceAll(" ", "")} = ${total}`;
}

/** "6+5+4 = 15, half = 7", or "loses 7" where nothing was rolled. */
function amountWorking({ changes, ...event }: IncarnumEvent): string {
  const { cause, rolled, halved, amount, times } = event;
  const size = Math.abs(amount);
  if (changes?.[0]) {
    const before = amountWorking({ ...event, amount: changes[0].from * (cause === "longRest" ? 1 : -1) });
    return `${before}, ${changesInWords(changes)} = ${size}`;
  }
  if (!rolled?.rolls.length) {
    if (rolled && halved) return `half of ${rolled.total} = ${size}`;
    return `${amount > 0 || cause === "longRest" ? "regains" : "loses"} ${size || "nothing"}`;
  }
  if (times) return `${rolled.rolls.map((roll, index) => `${roll.total}×${times[index]}`).join(" + ")} = ${size}`;
  if (halved) return `${rollWorking(rolled)}, half = ${half(rolled.total)}`;
  return size === rolled.total ? rollWorking(rolled) : `${rollWorking(rolled)}, held to ${size}`;
}

/** "6+5+4 = 15, half = 7; 87 to 80" */
export function incarnumWorking(event: IncarnumEvent): string {
  const { amount, from, to, rolled, max = AUTHORS.maxIncarnum } = event;
  const moved = from === to ? `still ${to}` : `${from} to ${to}`;
  if (from + amount <= max)
    return rolled?.rolls.length ? `${amountWorking(event)}; ${moved}` : `${amountWorking(event)} (${moved})`;
  const filled = from === to ? `already full at ${to}` : `${from} to ${to}, full again`;
  return rolled?.rolls.length ? `${amountWorking(event)}; ${filled}` : filled;
}
