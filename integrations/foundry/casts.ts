import type { Radiance } from "@/lib/rules/incarnum/holy";
import type { Activity, Item, UsageConfig } from "./dnd5e";

export interface Cast {
  spell: string;
  level: number;
  facts: { radiant: Radiance; school?: string; concentration: boolean };
  /** False where Foundry's data cannot tell a new cast from a later use of the last one. */
  certain: boolean;
}

function radianceOf({ system }: Item): Radiance {
  const parts = [...system.activities].flatMap(({ damage }) => damage?.parts ?? []);
  const radiant = parts.filter(({ types }) => types.has("radiant"));
  if (radiant.length === 0) return "never";
  return radiant.some(({ types }) => types.size === 1) ? "always" : "conditional";
}

/** It has a time of its own that is no action at all, as Hunter's Mark's damage has. */
function takesNoTime({ activation }: Activity): boolean {
  return !!activation?.override && ["", "none", "special"].includes(activation.type ?? "");
}

/** The activities that may begin a spell, in the sheet's order. The rest are its later damage, saves and moves. */
function waysToCast({ system }: Item): Activity[] {
  const all = [...system.activities].sort((a, b) => (a.sort ?? 0) - (b.sort ?? 0));
  const slotted = all.filter(({ consumption }) => consumption.spellSlot);
  return slotted.length > 0 ? slotted.filter((each, place) => place === 0 || !takesNoTime(each)) : all.slice(0, 1);
}

/** The types of activity that are one roll and nothing else. */
const ROLLS = ["damage", "save", "check"];

function spentSlot({ requiresSpellSlot, consumption }: Activity, { consume }: UsageConfig): boolean {
  return requiresSpellSlot && consumption.spellSlot && (consume === true || (!!consume && !!consume.spellSlot));
}

/**
 * The cast that one use of an activity was, if any. dnd5e reports every use alike, and some of its own spells mark a
 * follow-up as taking a slot, so a spent slot alone proves nothing.
 */
export function castOf(
  activity: Activity,
  usage: UsageConfig,
  wasConcentrating: boolean,
  schoolName: (key: string) => string,
): Cast | null {
  const { item } = activity;
  const { level: base = 0, school, duration, properties } = item.system;
  const isSpell = item.type === "spell";
  const level = isSpell ? base && base + (usage.scaling || 0) : (item.flags.dnd5e?.spellLevel?.value ?? 0);
  const ways = waysToCast(item);
  const place = ways.findIndex(({ id }) => id === activity.id);
  if (level === 0 || place < 0) return null;
  const isLikeFirst = activity.type === ways[0]?.type;
  // A roll during concentration is a follow-up, such as Flaming Sphere's save.
  if (wasConcentrating && !isLikeFirst && ROLLS.includes(activity.type)) return null;

  const concentration = !!properties?.has("concentration");
  // A later activity of the first's type is another way to cast, as Wall of Fire's ring is. But if the spell lasts without
  // concentration, nothing shows whether an earlier cast is still going, so it may be a follow-up.
  const begins = place === 0 || (isLikeFirst && (concentration || duration?.units === "inst"));
  const free =
    !activity.requiresSpellSlot ||
    !activity.consumption.spellSlot ||
    !!usage.cause?.activity ||
    !!properties?.has("ritual");
  return {
    // A scroll is named as in "Spell Scroll: Fireball".
    spell: isSpell ? item.name : item.name.replace(/^.*?: /, ""),
    level,
    facts: {
      radiant: radianceOf(item),
      concentration,
      ...(school && { school: schoolName(school) }),
    },
    certain: begins && !wasConcentrating && (free || spentSlot(activity, usage)),
  };
}
