import type { CharacterRisk } from "@/lib/campaign/schema/risk";
import type { CharacterView } from "@/lib/campaign/schema/view";
import { percent } from "@/lib/words/percent";
import { FATES, isolated } from "@/lib/words/terms";
import { PERILS, type Peril, type Risk } from "./count";
import type { Loss } from "./losses";
import type { Stakes } from "./risk";

/** One thing that a command could cost, which its sender is told before it is sent. */
export interface Warning {
  about: Peril | "uncounted" | Loss["about"];
  text: string;
  /** The chance as a fraction, where that is short enough to tell anyone anything. */
  exactly?: string;
  certain?: boolean;
}

const LONGEST_FRACTION = 13;

type Named = Pick<CharacterView, "name" | "magic">;

function perilsTo({ name: given, magic }: Named, risk: Risk | CharacterRisk): Warning[] {
  const name = isolated(given);
  const words: Record<Peril, [surely: string, maybe: string]> = {
    possession: ["will be Possessed", "Possession"],
    death: ["will die", "death"],
    void: [`will join the Void, and be ${FATES[magic]}. There is no way back`, "to join the Void"],
  };
  const warnings = PERILS.flatMap((about): Warning[] => {
    const [chance, [surely, maybe]] = [risk[about], words[about]];
    if (chance.valueOf() === 0) return [];
    if (chance.valueOf() === 1) return [{ about, text: `${name} ${surely}.`, certain: true }];
    const fraction = typeof chance === "number" ? "" : chance.toFraction();
    const exactly = fraction && fraction.length <= LONGEST_FRACTION && { exactly: `${name}: exactly ${fraction}.` };
    return [{ about, text: `${name}: ${percent(chance)} ${maybe}.`, ...exactly }];
  });
  const uncounted: Warning = { about: "uncounted", text: `${name}: the odds of this cannot be counted.` };
  return risk.partial ? [...warnings, uncounted] : warnings;
}

/** A save that is owed already is no reason to warn of a command that has no bearing on it. */
export function warningsOf({ risks, losses }: Stakes): Warning[] {
  const theirs = risks.filter(({ endangers, partial }) => endangers || partial);
  return [...theirs.flatMap((risk) => perilsTo(risk.before, risk)), ...losses];
}

/** The same, from the server's preview. */
export function warningsIn(risks: readonly CharacterRisk[], characters: readonly CharacterView[]): Warning[] {
  return risks.flatMap((risk) => {
    const who = characters.find(({ id }) => id === risk.characterId);
    return who && !risk.owedAlready ? perilsTo(who, risk) : [];
  });
}
