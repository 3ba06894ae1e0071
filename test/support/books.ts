import type { Entry } from "@/lib/campaign/schema/entry";

/**
 * Follows each soul's Incarnum through a ledger, with no help from the engine. Every change must start where the
 * last one ended, and the last must end on what the character holds. Gives the places where that fails.
 */
export function lostPoints(ledger: Entry[], characters: { id: string; incarnum: number | null }[]): string[] {
  const balances = new Map<string, unknown>();
  const breaks: string[] = [];
  function expectBalance(id: string, found: unknown, where: string): void {
    const balance = balances.get(id) ?? found;
    if (balance !== found) breaks.push(`${id} had ${balance}, and ${found} ${where}`);
  }
  for (const { version, undoes, events } of ledger) {
    for (const { id, fields } of (undoes && ledger[undoes - 1].before) || []) {
      if (fields && "incarnum" in fields) balances.set(id, fields.incarnum);
    }
    for (const event of events) {
      if (event.type === "arrived") balances.set(event.who.id, event.incarnum);
      if (event.type !== "incarnum") continue;
      expectBalance(event.who.id, event.from, `at entry ${version}`);
      balances.set(event.who.id, event.to);
    }
  }
  for (const { id, incarnum } of characters) expectBalance(id, incarnum, "at the end");
  return breaks;
}
