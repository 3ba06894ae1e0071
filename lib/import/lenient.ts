import { z } from "zod";

// Schemas for other programs' files. None can fail: a missing or unfamiliar value reads as absent.

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Older files keep whatever was typed into a form, so "16" is a number too. */
export const number = z
  .union([z.number(), z.string().trim().min(1).transform(Number).pipe(z.number())])
  .optional()
  .catch(undefined);

export const string = z.union([z.string(), z.number().transform(String), z.boolean().transform(String)]).catch("");

export const flag = z.boolean().optional().catch(undefined);

export const strings = z.array(string).max(100).catch([]);

export function group<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  return z.preprocess((value) => (isRecord(value) ? value : {}), z.object(shape));
}

/** The objects in an array, or in an object keyed by id. */
export function entriesOf(value: unknown): Record<string, unknown>[] {
  return typeof value === "object" && value !== null ? Object.values(value).filter(isRecord) : [];
}

export function list<Entry extends z.ZodType>(entry: Entry): z.ZodType<z.output<Entry>[]> {
  return z.preprocess(entriesOf, z.array(entry));
}
