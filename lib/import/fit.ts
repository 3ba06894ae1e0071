import type { z } from "zod";
import { LIMITS } from "@/lib/campaign/limits";
import { shorten, tidy } from "./text";
import type { Warn } from "./warnings";

/** The nearest whole number that the schema takes, so that each range is written only there. */
export function fitNumber(value: number, schema: z.ZodNumber, label: string, warn: Warn): number {
  const whole = Math.floor(value) || 0;
  const fitted = Math.min(schema.maxValue ?? whole, Math.max(schema.minValue ?? whole, whole));
  if (fitted !== whole) warn(`${label} of ${value} is out of range, so it was set to ${fitted}.`);
  return fitted;
}

export function fitName(text: string, warn: Warn): string {
  const name = shorten(text, LIMITS.name);
  if (name !== tidy(text)) warn(`A name was cut to ${LIMITS.name} characters: "${name}".`);
  return name;
}

export function fitList<T>(list: readonly T[], limit: number, label: string, warn: Warn): T[] {
  if (list.length > limit) warn(`Only the first ${limit} of ${list.length} ${label} were kept.`);
  return list.slice(0, limit);
}
