import { boundsOf } from "@/lib/dice/bounds";
import { MAX_AMOUNT } from "@/lib/dice/dice";
import { endOf, putOn } from "@/lib/rules/house/tags";
import { reaches } from "@/lib/rules/house/triggers";
import { parseFormula } from "@/lib/rules/pack/formula";
import { lookedUp } from "@/lib/rules/pack/names";
import { allSteps, findNamed, rulesOf, type Step, type Trigger } from "@/lib/rules/pack/pack";
import { sameName } from "@/lib/rules/pack/same-name";
import { reachesOthers, tagsInPlay, usesAmount } from "@/lib/rules/pack/uses";
import type { Day } from "./day";
import type { Companion, Subject } from "./outlook";

const firesByItself = ({ when }: Trigger): boolean => when !== "tapped";

/** Whether a trigger can fire in a forecast, where only these tags are ever on and only these steps are ever taken. */
function canFire({ when, if: test = 1 }: Trigger, tags: readonly string[], steps: readonly Step[]): boolean {
  if (when === "released" && !steps.some((step) => "release" in step)) return false;
  const { span, doubt } = boundsOf(parseFormula(test), (name) => {
    const tag = lookedUp(name, "count");
    return tag && !tags.some((each) => sameName(each, tag)) ? [0, 0] : [-MAX_AMOUNT, MAX_AMOUNT];
  });
  return doubt !== undefined || span.some((end) => end !== 0);
}

/** Leaves out the triggers that wait for something that never comes, since any of them could force slow sampling. */
export function withoutIdleTriggers(subject: Subject, named: readonly string[] = []): Subject {
  const { rules, character, others = [], tags: onTable = [] } = subject;
  const worn = [onTable, character.tags, ...others.map((other) => other.character.tags)].flat();
  const candidates = rules.triggers.filter(firesByItself);
  let triggers: Trigger[] = [];
  for (;;) {
    const steps = triggers.flatMap((trigger) => allSteps(trigger.do));
    const given = steps.flatMap((step) =>
      "table" in step ? (findNamed(rules.tables, step.table)?.rows ?? []) : "tag" in step ? step.tag : [],
    );
    const tags = [...named, ...worn.map(({ text }) => text), ...given];
    const able = candidates.filter((trigger) => triggers.includes(trigger) || canFire(trigger, tags, steps));
    if (able.length === candidates.length) return subject;
    if (able.length === triggers.length) return { ...subject, rules: { ...rules, triggers } };
    triggers = able;
  }
}

/** The subject with the tags that each day names put on for good, and alone unless steps pass between the party. */
export function underTagsOf(day: Day, given: Subject): Subject {
  const namedBy = (party: readonly Companion[]): string[] =>
    [day, ...party.map((other) => other.day)].flatMap(({ tags = [] }) => tags);
  const { others: party = [] } = given;
  const subject = withoutIdleTriggers(given, namedBy(party));
  const pack = subject.rules;
  const others = pack.triggers.filter(firesByItself).some(reachesOthers) ? party : [];
  const named = namedBy(others);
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
