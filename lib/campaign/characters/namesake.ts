/** "Akra (Dragonborn Cleric)", as Foundry names her, is "akra". */
function nameKey(name: string): string {
  const plain = name.normalize("NFKD").replace(/\p{M}|(?<=\S\s*)\([^()]*\)\s*$/gu, "");
  return plain.toLowerCase().replace(/\s+/g, " ").trim();
}

/** Whoever has this name, whatever its case and accents. An exact match comes first. */
export function findNamesake<Someone extends { name: string }>(
  party: readonly Someone[],
  name: string,
): Someone | undefined {
  return party.find((other) => other.name === name) ?? party.find((other) => nameKey(other.name) === nameKey(name));
}
