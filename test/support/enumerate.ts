import Fraction from "fraction.js";
import { decide } from "@/lib/campaign/decide";
import { isRefusal } from "@/lib/refusal";

// The judge of the odds. It knows nothing of rules: it plays the real `decide` once for each way that dice can fall.

class TooMany extends Error {}

const known = new Map();

function totalsOf(count: number, sides: number): [number, Fraction][] {
  const dice = `${count}d${sides}`;
  if (!known.has(dice)) known.set(dice, countTotals(count, sides));
  return known.get(dice);
}

function countTotals(count: number, sides: number): [number, Fraction][] {
  let ways = new Map([[0, 1n]]);
  for (let die = 0; die < count; die++) {
    const next = new Map();
    for (const [total, n] of ways) {
      for (let face = 1; face <= sides; face++) next.set(total + face, (next.get(total + face) ?? 0n) + n);
    }
    ways = next;
  }
  return [...ways].map(([total, n]) => [total, new Fraction(n, BigInt(sides) ** BigInt(count))]);
}

/**
 * Every state that a command and then every save owed can lead to, or null if that takes over `most` decisions.
 * It gives up as soon as the dice of one run can fall in more ways than are left, and wastes no more on it.
 */
export function enumerate(table, command, { most = 600, from = table.dm, saves = true } = {}) {
  let [decisions, minted] = [0, 0];
  const rewind = table.rewind(command);

  function* outcomes(state, sent, actor, version) {
    for (const scripts = [[]]; scripts.length > 0; ) {
      if (++decisions > most) throw new TooMany();
      const script = scripts.pop();
      let [chance, used, ways] = [new Fraction(1), 0, 1];
      function roll(count, sides) {
        const totals = totalsOf(count, sides);
        if (used === script.length) {
          for (let other = 1; other < totals.length; other++) scripts.push([...script, other]);
          script.push(0);
          ways *= totals.length;
        }
        if (decisions + Math.max(scripts.length, ways) > most) throw new TooMany();
        const [total, odds] = totals[script[used++]];
        chance = chance.mul(odds);
        return { count, sides, faces: count === 1 ? [total] : [], total, typed: false };
      }
      const sending = { actor, version, at: "2030-01-01T00:00:00.000Z", mint: () => `new-${++minted}` };
      try {
        yield [decide(state, sent, sending, { roll }, rewind).state, chance];
      } catch (error) {
        if (!isRefusal(error)) throw error;
        yield [state, chance];
      }
    }
  }

  function* thenSaves(ways, version) {
    const same = new Map();
    for (const [state, chance] of ways) {
      const key = JSON.stringify([
        [...state.characters.values()],
        [...state.prompts.values()].map(({ id, ...all }) => all),
      ]);
      same.set(key, [state, chance.add(same.get(key)?.[1] ?? 0)]);
    }
    const owedIn = ({ prompts }) => (saves ? [...prompts.values()].filter(({ kind }) => kind === "save") : []);
    const d20s = [...same.values()].reduce((total, [state]) => total + owedIn(state).length, 0);
    if (decisions + 20 * d20s > most) throw new TooMany();
    for (const [state, chance] of same.values()) {
      const [owed] = owedIn(state).sort((a, b) => a.order - b.order);
      if (!owed) yield [state, chance];
      else {
        const answered = outcomes(state, { type: "answerSave", promptId: owed.id }, table.dm, version);
        for (const [end, odds] of thenSaves(answered, version + 1)) yield [end, chance.mul(odds)];
      }
    }
  }

  try {
    const actor = table.state.seats.get(from.id);
    return [...thenSaves(outcomes(table.state, command, actor, table.version + 1), table.version + 2)];
  } catch (error) {
    if (error instanceof TooMany) return null;
    throw error;
  }
}

export function meanIn(ends, id: string, value): Fraction {
  return ends.reduce((total, [{ characters }, chance]) => {
    const who = characters.get(id);
    return who ? total.add(chance.mul(Number(value(who)))) : total;
  }, new Fraction(0));
}

/** As `POST /preview` gives them. Whoever is Released counts as free from the start. */
export function risksIn(ends, { characters }, command) {
  const perils = {
    possession: (who) => who.possessed,
    death: (who) => who.dead,
    void: (who) => who.void >= who.maxIntegrity,
  };
  return [...characters.values()]
    .sort((a, b) => a.order - b.order)
    .flatMap((now) => {
      const was = command.type === "release" && command.characterId === now.id ? { ...now, possessed: false } : now;
      const chances = Object.entries(perils).map(([peril, holds]) => [
        peril,
        holds(was) ? 0 : meanIn(ends, now.id, holds).valueOf(),
      ]);
      return chances.some(([, chance]) => chance > 0) ? [{ characterId: now.id, ...Object.fromEntries(chances) }] : [];
    });
}
