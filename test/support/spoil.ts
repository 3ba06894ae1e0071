import type { Random } from "./random";

const ODD_VALUES = [null, true, -1, 0, 0.5, 2 ** 31, 1e308, "", " ", "\0", "\ud83d", "__proto__", [], [[]], {}, [null]];

function placesIn(holder: object): [holder: object, key: string][] {
  return Object.entries(holder).flatMap(([key, value]) => [
    [holder, key],
    ...(value && typeof value === "object" ? placesIn(value) : []),
  ]);
}

/** Puts an odd value somewhere inside, and says what it did. */
export function spoil(target: object, random: Random): string {
  const [holder, key] = random.pick(placesIn(target));
  holder[key] = random.pick(ODD_VALUES);
  return `${key}: ${JSON.stringify(holder[key])}`;
}
