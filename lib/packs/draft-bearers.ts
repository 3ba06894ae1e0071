import { dequal } from "dequal";
import type { CommandOf } from "@/lib/campaign/schema/commands";
import { sameName } from "@/lib/rules/pack/same-name";
import { type Draft, type DraftTrigger, fileOfDraft } from "./draft";

interface Bearing {
  id: string;
  bears: readonly string[];
}

export function bearersOf({ was, bearers }: DraftTrigger, party: readonly Bearing[]): string[] {
  const bearsIt = ({ id, bears }: Bearing): boolean =>
    bearers ? bearers.includes(id) : was !== null && bears.some((name) => sameName(name, was));
  return party.filter(bearsIt).map(({ id }) => id);
}

/** The party bearing the triggers that the draft would give them. */
export function partyUnder<Who extends Bearing>(draft: Draft, party: readonly Who[]): Who[] {
  return party.map((who) => ({
    ...who,
    bears: draft.triggers.flatMap((each) => (bearersOf(each, [who]).length > 0 ? each.trigger.name.trim() : [])),
  }));
}

/** The triggers that the draft gives to other characters than have them now. */
export function newlyBorne(draft: Draft, party: readonly Bearing[]): DraftTrigger[] {
  return draft.triggers.filter(
    (each) =>
      each.trigger.for === "bearers" &&
      !dequal(bearersOf(each, party), bearersOf({ ...each, bearers: undefined }, party)),
  );
}

/** The one command that adopts a draft, bearers and all. */
export function adoptionOf(draft: Draft, party: readonly Bearing[]): CommandOf<"setRules"> {
  const named = draft.triggers.map((each) => ({ ...each, name: each.trigger.name.trim() }));
  return {
    type: "setRules",
    rules: fileOfDraft(draft),
    renamed: named.flatMap(({ was, name }) => (was !== null && was !== name ? { from: was, to: name } : [])),
    // Named outright, or a new trigger would inherit the bearers of a removed one of the same name.
    bearers: named.flatMap((each) =>
      each.trigger.for === "bearers" ? { trigger: each.name, characterIds: bearersOf(each, party) } : [],
    ),
  };
}
