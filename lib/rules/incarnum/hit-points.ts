import { type Soul, type SoulOutcome, unchanged } from "./soul";

/** Temporary hit points go first. Damage never touches Incarnum. */
export function takeDamage(soul: Soul, amount: number): SoulOutcome {
  const soaked = Math.min(soul.tempHp, amount);
  const hp = soul.hp === null ? null : Math.max(0, soul.hp - (amount - soaked));
  const outcome = unchanged({ ...soul, tempHp: soul.tempHp - soaked, hp });
  if (soaked > 0) outcome.events.push({ type: "tempHp", from: soul.tempHp, to: soul.tempHp - soaked });
  if (soul.hp !== null && hp !== null) outcome.events.push({ type: "hp", from: soul.hp, to: hp });
  else if (amount > soaked) outcome.events.push({ type: "sheetHp", advice: "lose", hp: amount - soaked });
  return outcome;
}

export function heal(soul: Soul, amount: number): SoulOutcome {
  if (amount === 0) return unchanged(soul);
  if (soul.hp === null || soul.maxHp === null) {
    return { state: soul, events: [{ type: "sheetHp", advice: "regain", hp: amount }] };
  }
  const hp = Math.min(soul.maxHp, soul.hp + amount);
  return { state: { ...soul, hp }, events: [{ type: "hp", from: soul.hp, to: hp }] };
}

export function setTempHp(soul: Soul, tempHp: number): SoulOutcome {
  if (tempHp === soul.tempHp) return unchanged(soul);
  return { state: { ...soul, tempHp }, events: [{ type: "tempHp", from: soul.tempHp, to: tempHp }] };
}
