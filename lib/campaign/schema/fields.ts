import { z } from "zod";
import { LIMITS } from "../limits";

/** Any text that Postgres can store and a screen can show: no control codes but tabs and line ends, no broken pairs. */
export function text(max: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(max, `Use at most ${max} characters`)
    .refine((value) => value.isWellFormed() && !/[^\P{Cc}\t\n\r]/u.test(value), "Remove the control characters");
}

export const name = text(LIMITS.name).min(1, "Give a name");
export const line = text(LIMITS.line);
export const prose = text(LIMITS.prose);
export const id = z.string().regex(/^[\w-]{1,64}$/, "This is not an id");
export const ids = z.array(id).max(LIMITS.characters);
export const spellLevel = z.int().min(0, "Spell levels run from 0 to 9").max(9, "Spell levels run from 0 to 9");
export const version = z.int32().min(1);
