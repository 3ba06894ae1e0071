import { mapSteps, type Trigger } from "./pack";

/** In a pack of format 1 tags had no counts, so a step only put one on. */
export function triggerFromFormat1(trigger: Trigger): Trigger {
  const steps = mapSteps(trigger.do, (step) =>
    "tag" in step && step.count === undefined ? { ...step, once: true } : step,
  );
  return { ...trigger, do: steps };
}
