import { type Caster, findClass } from "@/lib/campaign/characters/classes";
import { sum } from "@/lib/dice/dice";
import { casterNamed, unusualCaster } from "../caster";
import { classAt, fixedHitPoints, MAX_CLASSES, type WrittenClass } from "../draft";
import { fitList } from "../fit";
import { hitDieOf } from "../hit-dice";
import { numberOf } from "../lenient";
import { quote, wordsOf } from "../text";
import type { Warn } from "../warnings";
import type { Item } from "./schema";

const MAX_LEVELS = 40;

export interface ActorClass extends WrittenClass {
  item: Item;
  sides: number;
}

/** The actor's class items, the first one taken leading. The level stored on the actor can be stale. */
export function classesOf(items: readonly Item[], originalId: string, warn: Warn): ActorClass[] {
  const classItems = items.filter(({ type }) => type === "class");
  const classes = fitList(classItems, MAX_CLASSES, "classes", warn).map((item) => {
    const { identifier, levels, hd, hitDice } = item.system;
    // A translated module renames the class but keeps its identifier.
    const { name } = findClass(item.name) ?? findClass(identifier) ?? item;
    const sides = hitDieOf(name, numberOf(/d(\d+)/i.exec(hd.denomination || hitDice)?.[1]), warn);
    return { ...classAt(name, levels, warn), item, caster: casterOf(name, item, items), sides };
  });
  return classes.sort((a, b) => Number(b.item._id === originalId) - Number(a.item._id === originalId));
}

export function identifierOf(item: Item): string {
  return item.system.identifier || wordsOf(item.name).join("-");
}

/** A subclass that casts outranks its class, as in the dnd5e system. */
function casterOf(name: string, item: Item, items: readonly Item[]): Caster | undefined {
  const subclass = items.find(
    ({ type, system }) => type === "subclass" && system.classIdentifier === identifierOf(item),
  );
  const [ofSubclass, ofClass] = [subclass, item].map((each) =>
    casterNamed(each?.system.spellcasting.progression ?? ""),
  );
  return unusualCaster(name, subclass?.name ?? "", ofSubclass ?? ofClass);
}

/** What every level gave: "max", "avg" or a roll, with CON added, and never less than 1. */
export function levelHitPoints(classes: readonly ActorClass[], conModifier: number, warn: Warn): number {
  return sum(
    classes.flatMap(({ item, name, level, sides }, order) => {
      const taken = item.system.advancement.find(({ type }) => type === "HitPoints")?.value ?? {};
      return Array.from({ length: Math.min(level, MAX_LEVELS) }, (_, index) => {
        const choice = taken[index + 1];
        const gain = choice === "max" ? sides : choice === "avg" ? fixedHitPoints(sides) : numberOf(choice);
        if (gain === undefined) warn(`Some levels of ${quote(name)} have no hit points, so the average was used.`);
        const guess = order === 0 && index === 0 ? sides : fixedHitPoints(sides);
        return Math.max(1, (gain ?? guess) + conModifier);
      });
    }),
  );
}
