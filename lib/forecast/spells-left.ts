import { Budget } from "@/lib/budget";
import { isRefusal } from "@/lib/refusal";
import { finish } from "@/lib/slices";
import { Chain } from "./chain";
import { fatesIn } from "./exact";
import type { Subject } from "./outlook";
import { fitsChain, withoutIdleTriggers } from "./tagged";

/** A run of spells is safe while it Possesses less often than this. */
const AT_RISK = 0.05;
export const MOST_SPELLS_LEFT = 20;
/** A phone works this out between two taps. */
const BUDGET = 160_000;

/** No rest or dawn comes between these spells, so no tag ends. */
function withNoEnds(subject: Subject): Subject {
  const tags = subject.rules.tags.map(({ until: _, ...tag }) => tag);
  return { ...subject, rules: { ...subject.rules, tags } };
}

/** The chance of Possession within 1, 2 and more Strained spells of one level, with no rest. Null where that is too large. */
export function possessionBySpell(given: Subject, level: number): number[] | null {
  const subject = withNoEnds(withoutIdleTriggers(given));
  if (!fitsChain(subject)) return null;
  const chain = new Chain(subject, new Budget(BUDGET));
  let spread = chain.start();
  try {
    return Array.from({ length: MOST_SPELLS_LEFT }, () => {
      spread = finish(chain.after(spread, [{ kind: "cast", level, holy: false, tagged: false, fumble: 0 }]));
      return fatesIn(chain, spread).possessed;
    });
  } catch (error) {
    if (isRefusal(error)) return null;
    throw error;
  }
}

/** How many more are safe. None is, if the next has any risk at all, since its odds are shown beside this. */
export function spellsLeft(subject: Subject, level: number): number | null {
  const chances = possessionBySpell(subject, level);
  if (!chances) return null;
  return chances[0] ? 0 : chances.filter((chance) => chance < AT_RISK).length;
}
