import { endOf, putOn } from "@/lib/rules/house/tags";
import { reaches } from "@/lib/rules/house/triggers";
import { allSteps, findNamed, rulesOf, type Step, type Trigger } from "@/lib/rules/pack/pack";
import { sameName } from "@/lib/rules/pack/same-name";
import { reachesOthers, tagsInPlay, usesAmount } from "@/lib/rules/pack/uses";
import type { Day } from "./day";
import type { Companion, Subject } from "./outlook";

const firesByItself = ({ when }: Trigger): boolean => when !== "tapped";

/** The subject with the tags that each day names put on for good, and alone unless steps pass between the party. */
export function underTagsOf(day: Day, subject: Subject): Subject {
  const { rules: pack, others: party = [] } = subject;
  const others = pack.triggers.filter(firesByItself).some(reachesOthers) ? party : [];
  const named = [day, ...others.map((other) => other.day)].flatMap(({ tags = [] }) => tags);
  if (named.length === 0) return { ...subject, others };

  const tags = pack.tags.map((tag) =>
    named.some((name) => sameName(name, tag.name)) ? { ...tag, until: undefined } : tag,
  );
  function tagged(member: Companion): Companion {
    let { character } = member;
    for (const { name, chosen, secret } of tags) {
      if (!chosen && member.day.tags?.some((each) => sameName(each, name)))
        character = putOn(character, { text: name, secret }, pack).state;
    }
    return { ...member, character };
  }
  const { character } = tagged({ character: subject.character, day });
  return { ...subject, rules: { ...pack, tags }, character, others: others.map(tagged) };
}

/** Whether all that can move a number is what the chain remembers: no other soul, hit point, count or amount. */
export function fitsChain(subject: Subject): boolean {
  const rules = rulesOf(subject);
  const { character, tags = [], others = [] } = subject;
  const counts = (text: string): boolean => tagsInPlay(rules).has(text.toLowerCase());
  const triggers = rules.triggers.filter((trigger) => firesByItself(trigger) && reaches(trigger, character));
  function isForgotten(step: Step): boolean {
    if ("tag" in step) return counts(step.tag);
    if ("untag" in step) return counts(step.untag);
    if ("table" in step) return findNamed(rules.tables, step.table)?.rows.some(counts) ?? false;
    return "release" in step || ("damage" in step && triggers.some(({ when }) => when === "droppedToZeroHp"));
  }
  return (
    others.length === 0 &&
    ![...character.tags, ...tags].some((tag) => counts(tag.text) && endOf(tag, rules)) &&
    !triggers.some((trigger) => usesAmount(trigger) || allSteps(trigger.do).some(isForgotten))
  );
}
