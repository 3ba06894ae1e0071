import type { SetStateAction } from "react";
import { readBriefDraft, useBriefDraft } from "@/components/ui/use-draft";
import type { Typed } from "./typed-faces";

export type TypedDiceState = [typed: Typed, set: (next: SetStateAction<Typed>) => void];

const NONE: Typed = {};

/** What is typed for one roll, kept while its form is out of sight. */
export function useTypedDice(roll: string): TypedDiceState {
  const [typed, set] = useBriefDraft(`dice ${roll}`, NONE);
  return [typed, set];
}

export function readTypedDice(roll: string): Typed {
  return readBriefDraft(`dice ${roll}`) ?? NONE;
}
