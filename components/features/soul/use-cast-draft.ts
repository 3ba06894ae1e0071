import { useBriefDraft } from "@/components/ui/use-draft";
import type { Casting } from "./casting";
import type { Typed } from "./typed-faces";
import type { TypedDiceState } from "./use-typed-dice";

export interface CastDraft {
  casting: Casting | null;
  setCasting(casting: Casting | null): void;
  dice: TypedDiceState;
  name: string;
}

const BLANK: { casting: Casting | null; typed: Typed } = { casting: null, typed: {} };

/** The spell and its dice are one draft, so a cast that applies clears neither once the next has been begun. */
export function useCastDraft(characterId: string): CastDraft {
  const [{ casting, typed }, set, , name] = useBriefDraft(`cast ${characterId}`, BLANK);
  return {
    casting,
    setCasting: (next) => set((now) => ({ ...now, casting: next })),
    dice: [typed, (next) => set((now) => ({ ...now, typed: next instanceof Function ? next(now.typed) : next }))],
    name,
  };
}
