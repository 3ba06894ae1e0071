import { z } from "zod";

// Schemas for other programs' files. None can fail: a missing or unfamiliar value reads as absent.

const MAX_STRING_LENGTH = 1000;
const MAX_PROSE_LENGTH = 20_000;
const MAX_VALUES = 30;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Older files keep whatever was typed into a form, so "16" is a number too. */
export function numberOf(value: unknown): number | undefined {
  const read = typeof value === "string" && value.trim() !== "" ? Number(value) : value;
  return typeof read === "number" && Number.isFinite(read) ? read : undefined;
}

function upTo(length: number): z.ZodType<string> {
  const cut = (value: unknown): string =>
    value === undefined || typeof value === "object" ? "" : String(value).slice(0, length);
  return z.preprocess(cut, z.string());
}

export const number = z.preprocess(numberOf, z.number().optional());
export const string = upTo(MAX_STRING_LENGTH);
/** A description, often in HTML. */
export const prose = upTo(MAX_PROSE_LENGTH);
export const flag = z.preprocess((value) => (typeof value === "boolean" ? value : undefined), z.boolean().optional());
export const record = z.preprocess((value) => (isRecord(value) ? value : {}), z.custom<Record<string, unknown>>());

/** A short array of plain values. */
export function values<Value extends z.ZodType>(value: Value): z.ZodType<z.output<Value>[]> {
  return z.preprocess((input) => (Array.isArray(input) ? input.slice(0, MAX_VALUES) : []), z.array(value));
}

export function group<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  return z.preprocess((value) => (isRecord(value) ? value : {}), z.object(shape));
}

/** The objects in an array, or in an object keyed by id. */
function entriesOf(value: unknown): Record<string, unknown>[] {
  return typeof value === "object" && value !== null ? Object.values(value).filter(isRecord) : [];
}

export function list<Entry extends z.ZodType>(entry: Entry): z.ZodType<z.output<Entry>[]> {
  return z.preprocess(entriesOf, z.array(entry));
}
