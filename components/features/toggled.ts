/** The list with `item` added at its end, or taken out. */
export function toggled<Item>(list: readonly Item[], item: Item, on: boolean): Item[] {
  const others = list.filter((other) => other !== item);
  return on ? [...others, item] : others;
}
